"""Naming candidates from a trace (W9)."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar
from zlib import crc32

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import who
from pyrules.lore.study import DIFFICULTY
from pyrules.model.bestiary import Monster, slug
from pyrules.model.cards.encounter import EncounterCard, Found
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
    region = context.campaign.regions.get(card.region)
    rows = region.rows if region else ()
    sharing = [row for row in rows if any(slug(cell.text) == slug(card.sign) for cell in row.traces)]
    for group in (sharing, rows):
        yield from context.dice.sample([row.monster for row in group], len(group))
    yield from islice(context.campaign.monsters, 50)


def candidates(context: Context, card: EncounterCard, monster: Monster, count: int) -> tuple[str, ...]:
    names = {monster.name}
    for id in _others(context, card):
        if len(names) >= count:
            break
        if other := context.campaign.monsters.get(id):
            names.add(other.name)
    return tuple(sorted(names, key=str.casefold))


@frozen
class ReadTraces(Command):
    """For one holder of Monster Lore or, with none given, for each that the sender owns."""

    for_players: ClassVar[bool] = True
    card: str
    character: str = ""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        card, withdrawn = context.journal.find_card(self.card) or (None, True)
        fresh = (
            isinstance(card, EncounterCard)
            and card.found is Found.TRACES
            and card.monster in campaign.monsters
            and card.region == campaign.watch.region
        )
        if withdrawn or not fresh or not isinstance(card, EncounterCard):
            raise Refusal(_("Those traces are long gone."))
        characters = [context.own_character(self.character)] if self.character else campaign.party
        holders = [one for one in characters if one.monster_lore and context.sender.owns(one.id)]
        if not holders:
            raise Refusal(_("Reading traces takes Monster Lore."))
        tried = {one.id: campaign.readings.get(_key(one, card)) for one in holders}
        readers = [one for one in holders if (last := tried[one.id]) is None or one.level > last.level]
        if not readers:
            raise Refusal(_("This trace has been read already. Try again at the next level."))
        for reader in readers:
            _read(context, reader, card, campaign.monsters[card.monster])
        context.summary = _(
            "{who}: traces of {monster}", who=", ".join(one.name for one in readers), monster=card.name
        )


def _read(context: Context, reader: Character, card: EncounterCard, monster: Monster) -> None:
    campaign, key = context.campaign, _key(reader, card)
    purpose = _("{name} reads the traces", name=reader.name)
    check = campaign.settings.ruleset.check(
        context.dice, purpose, reader.int_modifier, DIFFICULTY[monster.frequency]
    )
    context.cards.append(CheckCard(context.new_id(), Test.TRACES, who(reader), check))
    names = campaign.readings[key].candidates if key in campaign.readings else ()
    if check.outcome.succeeded:
        found = candidates(context, card, monster, CANDIDATES[check.outcome])
        names = min(found, names or found, key=len)
        context.cards.append(CandidatesCard(context.new_id(), who(reader), card.sign, names, monster.name))
    campaign.readings[key] = TraceReading(card.sign, reader.level, names)
