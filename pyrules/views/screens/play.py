"""The GM's table."""

from attrs import frozen

from pyrules.encounters.grid import range_faults, span
from pyrules.engine.state import Campaign
from pyrules.lore.tokens import in_view
from pyrules.model.cards.encounter import EncounterCard
from pyrules.model.regions import Region
from pyrules.views import stream, tokens
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.render import render
from pyrules.views.search import monster_name, monsters_named


@frozen
class Lair:
    row: str
    span: str
    name: str
    cleared: bool


def _lairs(campaign: Campaign, region: Region) -> list[Lair]:
    """The rows that can be cleared, or have been (W14)."""
    cleared = campaign.cleared(region.id)
    return [
        Lair(row.id, span(row), monster_name(campaign, row.monster) or row.event, row.id in cleared)
        for row in region.rows
        if row.clearable or row.id in cleared
    ]


def _last_cell(view: ViewContext, region: Region) -> tuple[str, int] | None:
    """Where the last command's roll landed, if it made one."""
    cards = view.records[-1].cards if view.records else ()
    rolled = (card for card in cards if isinstance(card, EncounterCard) and card.region == region.id)
    return next(((card.row_span, card.face) for card in rolled), None)


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    party, region = campaign.party, campaign.regions.get(campaign.watch.region)
    return render(
        "play.html",
        view=view,
        watch=campaign.watch,
        party=party,
        who=next((character.id for character in party if character.id == view.text("who")), ""),
        region=region,
        faults=range_faults(region) if region else [],
        grid=guard_grid(campaign, region) if region else None,
        last_cell=_last_cell(view, region) if region else None,
        lairs=_lairs(campaign, region) if region else [],
        tokens=[
            (tokens.seen(campaign, token), token, monster_name(campaign, token.monster))
            for token in in_view(campaign)
        ],
        matches=monsters_named(campaign, view.text("q")),
        questions=stream.waiting_questions(view),
        deals=stream.latest(view),
    )
