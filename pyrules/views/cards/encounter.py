"""A wandering monster check, as the table sees it and as the GM does (W2)."""

from attrs import frozen

from pyrules.dice import Roll
from pyrules.encounters.lairs import Choice
from pyrules.encounters.tables import find_row
from pyrules.encounters.traces import readers
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.knowledge import as_known_now
from pyrules.model.bestiary import Monster
from pyrules.model.cards.encounter import EncounterCard, Found, Met
from pyrules.model.cards.parts import Subject
from pyrules.model.regions import Column
from pyrules.views.notes import portrait


@frozen
class Thrown:
    """A roll made in the open."""

    purpose: str
    roll: Roll
    distinct: bool = False
    minor: bool = False  # surprise and distance, whose results the card gives in words


@frozen
class Sighting:
    label: str
    named: bool
    looks: str  # beside a name
    drawing: str
    number: int


@frozen
class ShownMeeting:
    party_surprised: bool
    monsters_surprised: bool
    surprise_rolled: bool
    distance: str
    sightings: tuple[Sighting, ...]  # none in an empty lair


@frozen
class ShownEncounter:
    found: Found
    region: str
    guard: str
    time: str
    hunt: bool
    dice: tuple[Thrown, ...]
    modifier: int
    cause: Column | None
    was_misread: bool
    face: int
    text: str
    events: tuple[str, ...]
    meeting: ShownMeeting | None
    next_modifier: int
    # The choices that are still open:
    at_tracks: bool
    may_follow: bool
    lair_choices: tuple[Choice, ...]
    may_read: bool


@frozen
class Present:
    """A monster that was met, for the GM."""

    name: str
    number: int
    dice: str  # blank for a fixed number
    monster: Monster | None  # unless it has been removed since


@frozen
class EncounterSecrets:
    card: EncounterCard
    group: tuple[Present, ...]
    may_clear: bool

    @property
    def to_place(self) -> list[dict[str, object]]:
        """What a host with scenes needs to place the group's tokens."""
        return [{"monster": one.monster.id, "number": one.number} for one in self.group if one.monster]


def open_dice(card: EncounterCard) -> tuple[Thrown, ...]:
    dice = [
        card.chance_roll and Thrown(_("Chance"), card.chance_roll),
        card.row_roll and Thrown(_("Row"), card.row_roll),
        *(Thrown(_("Then"), roll) for roll in card.lead_rolls),
        card.die and Thrown(_("Column"), card.die, distinct=True),
        card.age_roll and Thrown(_("Age"), card.age_roll),
    ]
    if met := card.met:
        dice += [
            met.party_surprise and Thrown(_("Party"), met.party_surprise, minor=True),
            met.monster_surprise and Thrown(_("Monsters"), met.monster_surprise, minor=True),
            Thrown(_("Distance"), met.distance, minor=True),
        ]
    return tuple(thrown for thrown in dice if thrown)


def _sighting(campaign: Campaign, seen: Subject, number: int) -> Sighting:
    acquaintance = campaign.acquaintances.get(seen.monster)
    looks = acquaintance.looks if acquaintance and seen.named else ""
    return Sighting(seen.label, seen.named, looks, portrait(campaign, seen.monster), number)


def _meeting(campaign: Campaign, met: Met) -> ShownMeeting:
    sightings = tuple(
        _sighting(campaign, as_known_now(campaign, one.subject), one.number) for one in met.group
    )
    rolled = met.party_surprise is not None
    return ShownMeeting(met.party_surprised, met.monsters_surprised, rolled, met.how_far, sightings)


def told(campaign: Campaign, card: EncounterCard) -> ShownEncounter:
    watch = campaign.watch
    at_tracks = watch.trail is not None and watch.trail.card == card.id
    return ShownEncounter(
        found=card.found,
        region=card.region_name,
        guard=card.guard,
        time=str(card.time or _("Turn {turn}", turn=card.turn)),
        hunt=card.hunt,
        dice=open_dice(card),
        modifier=card.modifier,
        cause=card.cause,
        was_misread=card.was_misread,
        face=card.face,
        text=card.words,
        events=card.events,
        meeting=_meeting(campaign, card.met) if card.met else None,
        next_modifier=card.next_modifier,
        at_tracks=at_tracks,
        may_follow=at_tracks and any(character.can_track for character in campaign.party),
        lair_choices=tuple(Choice) if watch.lair and watch.lair.card == card.id else (),
        may_read=bool(readers(campaign, card, campaign.party)),
    )


def _may_clear(campaign: Campaign, card: EncounterCard) -> bool:
    region, survey = campaign.regions.get(card.region), campaign.surveys.get(card.region)
    row = find_row(campaign, region, card.row) if region else None
    return bool(row and row.clearable and survey and card.row not in survey.cleared)


def secrets(campaign: Campaign, card: EncounterCard) -> EncounterSecrets:
    group = tuple(
        Present(
            one.subject.name,
            one.number,
            one.roll.dice if one.roll.results else "",
            campaign.monsters.get(one.subject.monster),
        )
        for one in (card.met.group if card.met else ())
    )
    return EncounterSecrets(card, group, card.found is Found.LAIR and _may_clear(campaign, card))
