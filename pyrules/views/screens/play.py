"""The GM's table."""

from attrs import frozen

from pyrules.campaign.state import Campaign
from pyrules.encounters.grid import range_faults, span
from pyrules.lore.tokens import in_view
from pyrules.model.cards import EncounterCard
from pyrules.model.regions import Region
from pyrules.views import stream, tokens
from pyrules.views.guard import guard_grid
from pyrules.views.look import Look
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


def _last_cell(look: Look, region: Region) -> tuple[str, int] | None:
    """Where the last command's roll landed, if it made one."""
    cards = look.records[-1].cards if look.records else ()
    rolled = (card for card in cards if isinstance(card, EncounterCard) and card.region == region.id)
    return next(((card.row_span, card.face) for card in rolled), None)


def draw(look: Look) -> str:
    campaign = look.campaign
    party, region = campaign.party, campaign.regions.get(campaign.watch.region)
    return render(
        "play.html",
        look=look,
        watch=campaign.watch,
        party=party,
        who=next((character.id for character in party if character.id == look.text("who")), ""),
        region=region,
        faults=range_faults(region) if region else [],
        grid=guard_grid(campaign, region) if region else None,
        last_cell=_last_cell(look, region) if region else None,
        lairs=_lairs(campaign, region) if region else [],
        tokens=[
            (tokens.seen(campaign, token), token, monster_name(campaign, token.monster))
            for token in in_view(campaign)
        ],
        matches=monsters_named(campaign, look.text("q")),
        questions=stream.waiting_questions(look),
        deals=stream.latest(look),
    )
