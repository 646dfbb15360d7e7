"""Naming candidates from a trace (W9)."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import ClassVar
from zlib import crc32

from attrs import frozen

from pyrules.encounters.tables import rows_of
from pyrules.encounters.watch import trace_cards
from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import who
from pyrules.lore.study import DIFFICULTY, can_be_studied
from pyrules.model.bestiary import Monster, slug
from pyrules.model.cards.encounter import EncounterCard, Found, NewsCard
from pyrules.model.cards.lore import CandidatesCard, CheckCard, Test
from pyrules.model.checks import Outcome
from pyrules.model.notes import TraceReading
from pyrules.model.party import Character

CANDIDATES = {Outcome.SUCCESS: 3, Outcome.CRITICAL_SUCCESS: 2, Outcome.LEGENDARY_SUCCESS: 1}


def _key(character: Character, card: EncounterCard) -> str:
    """One trace is one wording on one row, whichever column it came up in."""
    return f"{character.id}/{crc32(ascii((card.region, card.row, card.sign)).encode()):08x}"


def _others(context: Context, card: EncounterCard) -> Iterator[str]:
    """Monsters that share the trace, then the region's others, then any."""
    region, trace = context.campaign.regions.get(card.region), slug(card.sign)
    rows = [row for _key, row in rows_of(context.campaign, region) if row.group] if region else []
    sharing = [row for row in rows if any(slug(cell.text) == trace for cell in row.traces)]
    for group in (sharing, rows):
        yield from context.dice.sample([row.monster for row in group], len(group))
    yield from islice(context.campaign.monsters, 50)


def candidates(context: Context, card: EncounterCard, monster: Monster, count: int) -> tuple[str, ...]:
    """The monster and others like it, but never an NPC or a secret Unique monster (L10)."""
    others = filter(None, map(context.campaign.monsters.get, _others(context, card)))
    names: set[str] = set()
    for one in filter(can_be_studied, chain([monster], others)):
        names.add(one.name)
        if len(names) == count:
            break
    return tuple(sorted(names, key=str.casefold))


def readers(campaign: Campaign, card: EncounterCard, characters: Iterable[Character]) -> list[Character]:
    """Those of them who may read the card's traces now."""
    tried = ((one, campaign.readings.get(_key(one, card))) for one in characters if _may_read(campaign, one))
    fresh = _is_fresh(campaign, card)
    return [one for one, last in tried if last is None or one.level > last.level] if fresh else []


def _may_read(campaign: Campaign, character: Character) -> bool:
    return bool(character.monster_lore)


def _is_fresh(campaign: Campaign, card: EncounterCard) -> bool:
    here = card.region == campaign.watch.region
    return card.found is Found.TRACES and here and card.monster in campaign.monsters


@frozen
class ReadTraces(Command):
    """For one holder of Monster Lore or, with none given, for each that the sender owns."""

    for_players: ClassVar[bool] = True
    card: str
    character: str = ""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        card, withdrawn = context.journal.find_card(self.card) or (None, True)
        if withdrawn or not isinstance(card, EncounterCard) or not _is_fresh(campaign, card):
            raise Refusal(_("Those traces are long gone."))
        characters = [context.own_character(self.character)] if self.character else campaign.party
        holders = [one for one in characters if _may_read(campaign, one) and context.sender.owns(one.id)]
        if not holders:
            raise Refusal(_("Reading traces takes Monster Lore."))
        if not (reading := readers(campaign, card, holders)):
            raise Refusal(_("This trace has been read already. Try again at the next level."))
        for reader in reading:
            _read(context, reader, card, campaign.monsters[card.monster])
        for other in trace_cards(context, card.region):
            if other.sign == card.sign:
                context.redraw(other.id)
        who_read = ", ".join(one.name for one in reading)
        context.summary = _("{who}: traces of {monster}", who=who_read, monster=card.name)


def _read(context: Context, reader: Character, card: EncounterCard, monster: Monster) -> None:
    campaign, key = context.campaign, _key(reader, card)
    purpose = _("{name} reads the traces", name=reader.name)
    check = campaign.settings.ruleset.check(
        context.dice, purpose, reader.int_modifier, DIFFICULTY[monster.frequency]
    )
    context.cards.append(CheckCard(context.new_id(), Test.TRACES, who(reader), check))
    names = campaign.readings[key].candidates if key in campaign.readings else ()
    if check.outcome.succeeded and not can_be_studied(monster):
        context.cards.append(NewsCard(context.new_id(), _("No lore tells of whatever left this.")))
    elif check.outcome.succeeded:
        found = candidates(context, card, monster, CANDIDATES[check.outcome])
        names = min(found, names or found, key=len)
        context.cards.append(CandidatesCard(context.new_id(), who(reader), card.sign, names, monster.name))
    campaign.readings[key] = TraceReading(card.sign, reader.level, names)
