"""A wandering monster check, as the table sees it and as the GM does (W2)."""

from attrs import frozen

from pyrules.dice import Roll
from pyrules.encounters.lairs import Choice
from pyrules.engine.state import Campaign
from pyrules.i18n import _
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
class Meeting:
    party_surprised: bool
    monsters_surprised: bool
    distance: int
    unit: str
    sighting: Sighting | None  # None in an empty lair


@frozen
class Told:
    found: Found
    region: str
    guard: str
    turn: int
    hunt: bool
    dice: tuple[Thrown, ...]
    modifier: int
    cause: Column | None
    was_misread: bool
    face: int
    text: str
    meeting: Meeting | None
    next_modifier: int
    # The choices that are still open:
    at_tracks: bool
    may_follow: bool
    lair_choices: tuple[Choice, ...]
    may_read: bool


@frozen
class Secrets:
    card: EncounterCard
    actor: str
    may_clear: bool


def open_dice(card: EncounterCard) -> tuple[Thrown, ...]:
    dice = [
        card.chance_roll and Thrown(_("Chance"), card.chance_roll),
        card.row_roll and Thrown(_("Row"), card.row_roll),
        card.die and Thrown(_("Column"), card.die, distinct=True),
        card.age_roll and Thrown(_("Age"), card.age_roll),
    ]
    if met := card.met:
        dice += [
            Thrown(_("Party"), met.party_surprise, minor=True),
            Thrown(_("Monsters"), met.monster_surprise, minor=True),
            Thrown(_("Distance"), met.distance, minor=True),
        ]
    return tuple(thrown for thrown in dice if thrown)


def _sighting(campaign: Campaign, seen: Subject, number: int) -> Sighting:
    acquaintance = campaign.acquaintances.get(seen.monster)
    looks = acquaintance.looks if acquaintance and seen.named else ""
    return Sighting(seen.label, seen.named, looks, portrait(campaign, seen.monster), number)


def _meeting(campaign: Campaign, met: Met) -> Meeting:
    sighting = _sighting(campaign, met.subject, met.number) if met.subject else None
    return Meeting(met.party_surprised, met.monsters_surprised, met.distance.total, met.unit, sighting)


def told(campaign: Campaign, card: EncounterCard) -> Told:
    watch = campaign.watch
    at_tracks = watch.trail is not None and watch.trail.card == card.id
    return Told(
        found=card.found,
        region=card.region_name,
        guard=card.guard,
        turn=card.turn,
        hunt=card.hunt,
        dice=open_dice(card),
        modifier=card.modifier,
        cause=card.cause,
        was_misread=card.was_misread,
        face=card.face,
        text=card.sign,
        meeting=_meeting(campaign, card.met) if card.met else None,
        next_modifier=card.next_modifier,
        at_tracks=at_tracks,
        may_follow=at_tracks and any(character.can_track for character in campaign.party),
        lair_choices=tuple(Choice) if watch.lair and watch.lair.card == card.id else (),
        may_read=card.found is Found.TRACES and any(character.monster_lore for character in campaign.party),
    )


def _may_clear(campaign: Campaign, card: EncounterCard) -> bool:
    region, survey = campaign.regions.get(card.region), campaign.surveys.get(card.region)
    row = region.row(card.row) if region else None
    return bool(row and row.clearable and survey and row.id not in survey.cleared)


def secrets(campaign: Campaign, card: EncounterCard) -> Secrets:
    monster = campaign.monsters.get(card.monster) if card.met else None
    return Secrets(
        card, monster.actor if monster else "", card.found is Found.LAIR and _may_clear(campaign, card)
    )
