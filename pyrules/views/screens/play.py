"""The GM's table."""

from attrs import frozen

from pyrules.encounters.drawing import drawn_before, line_heading
from pyrules.encounters.tables import find_row, table_faults
from pyrules.encounters.watch import current_table
from pyrules.engine.state import Campaign
from pyrules.lore.tokens import in_view
from pyrules.model.cards.encounter import EncounterCard
from pyrules.model.regions import Region
from pyrules.model.watch import Watch
from pyrules.views import outdated, setup, stream, tokens
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.party import talents
from pyrules.views.render import render
from pyrules.views.search import monster_name, monsters_named


@frozen
class Lair:
    row: str
    span: str
    name: str
    cleared: bool


def _lairs(campaign: Campaign, region: Region) -> list[Lair]:
    """The rows that can be cleared, or have been (W14). Of other tables, only those found here."""
    cleared, survey = campaign.cleared(region.id), campaign.surveys.get(region.id)
    own = (row.id for row in region.rows if row.clearable)
    lairs = []
    for key in dict.fromkeys((*own, *(mark.row for mark in (survey.marks if survey else ())), *cleared)):
        row = find_row(campaign, region, key)
        if row and (row.clearable or key in cleared) and (drawn := drawn_before(campaign, region, key)):
            name = monster_name(campaign, row.monster) or row.event
            lairs.append(Lair(key, line_heading(campaign, region, drawn), name, key in cleared))
    return lairs


def _last_cell(view: ViewContext, region: Region) -> tuple[str, int, bool] | None:
    """Where the last command's last roll landed, if it made one, and whether by night."""
    cards = reversed(view.records[-1].cards if view.records else ())
    rolled = (card for card in cards if isinstance(card, EncounterCard) and card.region == region.id)
    return next(((card.row_span, card.face, bool(card.time and card.time.night)) for card in rolled), None)


def _rota(watch: Watch) -> tuple[str, ...]:
    """Who guards each of today's watches."""
    rota, dawn = watch.rota or ("",), watch.watches_passed - watch.time.watch + 1
    return tuple(rota[(dawn + number) % len(rota)] for number in range(watch.clock.watches_per_day))


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    party, region = campaign.party, campaign.regions.get(campaign.watch.region)
    table = current_table(campaign, region) if region else None
    return render(
        "play.html",
        view=view,
        watch=campaign.watch,
        party=party,
        who=next((character.id for character in party if character.id == view.text("who")), ""),
        region=region,
        rota=_rota(campaign.watch),
        guards=tuple((character.id, character.name) for character in party),
        table_id=table.id if table else "",
        faults=table_faults(campaign, table) if table else [],
        grid=guard_grid(campaign, region) if region else None,
        last_cell=_last_cell(view, region) if region else None,
        lairs=_lairs(campaign, region) if region else [],
        tokens=[
            (tokens.seen(campaign, token), token, monster_name(campaign, token.monster))
            for token in in_view(campaign)
        ],
        matches=monsters_named(campaign, view.text("q")),
        questions=[*stream.waiting_questions(view), *outdated.waiting(view)],
        setup=setup.question(view),
        talents={character.id: talents(campaign, character) for character in party},
        groups=stream.latest(view),
    )
