"""Reading and changing where play stands."""

from typing import Any

from attrs import evolve

from pyrules.encounters.tables import table_at
from pyrules.engine.codec import key_of
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.tokens import HideToken
from pyrules.model.cards.encounter import EncounterCard, Found
from pyrules.model.regions import Region, Table
from pyrules.model.watch import Survey, Waiting


def current_region(campaign: Campaign) -> Region:
    region = campaign.regions.get(campaign.watch.region)
    if region is None:
        raise Refusal(_("Choose a region first."))
    return region


def current_table(campaign: Campaign, region: Region) -> Table:
    """The region's table for this time of day."""
    return table_at(campaign, region, campaign.watch.time.night)


def survey_of(context: Context, region: str) -> Survey:
    return context.campaign.surveys.get(region) or Survey(context.new_id())


def change_watch(context: Context, **changes: Any) -> None:
    """Change the watch, and redraw the cards whose buttons that ends."""
    old = context.campaign.watch
    new = context.campaign.watch = evolve(old, **changes)
    for before, after in ((old.trail, new.trail), (old.lair, new.lair)):
        if before and before != after:
            context.redraw(before.card)
    if old.called != new.called:
        context.redraw(old.called)


def trace_cards(context: Context, region: str) -> list[EncounterCard]:
    """The latest cards of traces in a region, which may still offer to be read."""
    found = f'"found":"{key_of(Found.TRACES)}"'  # no other record is decoded
    cards = (
        card for record in context.journal.records if found in record.cards_text for card in record.cards
    )
    checks = (card for card in cards if isinstance(card, EncounterCard))
    return [card for card in checks if card.found is Found.TRACES and card.region == region]


def leave_region(context: Context, to: str = "") -> None:
    """Leaving drops all that waited there (W15), and its tokens go out of view."""
    HideToken().run(context)
    for card in trace_cards(context, context.campaign.watch.region):
        context.redraw(card.id)
    turn = context.campaign.watch.turn
    change_watch(
        context, region=to, waiting=Waiting(), trail=None, lair=None, called="", checked_turn=turn, until=0
    )
