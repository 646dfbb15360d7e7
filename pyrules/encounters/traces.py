"""Reading the traces on an encounter card (W9)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import ClassVar
from zlib import crc32

from attrs import frozen

from pyrules.encounters.tables import rows_of
from pyrules.encounters.watch import trace_cards
from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.rulesets import rules_of
from pyrules.lore.traces import read_trace
from pyrules.model.cards.encounter import EncounterCard, Found
from pyrules.model.party import Character
from pyrules.text.names import slug


def trace_id(card: EncounterCard) -> str:
    """One trace is one wording on one row, whichever column it came up in."""
    return f"{crc32(ascii((card.region, card.row, card.sign)).encode()):08x}"


def _key(character: Character, card: EncounterCard) -> str:
    return f"{character.id}/{trace_id(card)}"


def _others(context: Context, card: EncounterCard) -> Iterator[str]:
    """Monsters that share the trace, then the region's others, then any."""
    region, trace = context.campaign.regions.get(card.region), slug(card.sign)
    rows = [row for _key, row in rows_of(context.campaign, region) if row.group] if region else []
    sharing = [row for row in rows if any(slug(cell.text) == trace for cell in row.traces)]
    for group in (sharing, rows):
        yield from context.dice.sample([row.monster for row in group], len(group))
    yield from islice(context.campaign.monsters, 50)


def readers(campaign: Campaign, card: EncounterCard, characters: Iterable[Character]) -> list[Character]:
    """Those of them who may read the card's traces now."""
    rules = rules_of(campaign)
    tried = ((one, campaign.readings.get(_key(one, card))) for one in characters if rules.may_try(one))
    fresh = _is_fresh(campaign, card)
    return [one for one, last in tried if last is None or one.level > last.level] if fresh else []


def _is_fresh(campaign: Campaign, card: EncounterCard) -> bool:
    here = card.region == campaign.watch.region
    return card.found is Found.TRACES and here and card.monster in campaign.monsters


@frozen
class ReadTraces(Command):
    """For one character or, with none given, for each that the sender owns."""

    for_players: ClassVar[bool] = True
    card: str
    character: str = ""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        card, withdrawn = context.journal.find_card(self.card) or (None, True)
        if withdrawn or not isinstance(card, EncounterCard) or not _is_fresh(campaign, card):
            raise Refusal(_("Those traces are long gone."))
        characters = [context.own_character(self.character)] if self.character else campaign.party
        holders = [
            one for one in characters if rules_of(campaign).may_try(one) and context.sender.owns(one.id)
        ]
        if not holders:
            raise Refusal(_("Reading traces takes Monster Lore."))
        if not (reading := readers(campaign, card, holders)):
            raise Refusal(_("This trace has been read already. Try again at the next level."))
        by_key = {_key(one, card): one for one in reading}
        read_trace(
            context, by_key, card.sign, campaign.monsters[card.monster], lambda: _others(context, card)
        )
        for other in trace_cards(context, card.region):
            if other.sign == card.sign:
                context.redraw(other.id)
        who_read = ", ".join(one.name for one in reading)
        context.summary = _("{who}: traces of {monster}", who=who_read, monster=card.name)
