"""One region or sub-table: the editor of its grid, and its options."""

from collections.abc import Sequence

from attrs import frozen

from pyrules.encounters.tables import find_table, table_faults, tables_leading_to
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.meetings import ReactionScale
from pyrules.model.regions import Column, Region, Table
from pyrules.prep.bestiary.search import index
from pyrules.prep.regions.advice import HINTS, advice_on
from pyrules.prep.regions.commands import MEETINGS
from pyrules.views.chances import Chance
from pyrules.views.choices import choices
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.regions.editor_rows import editor_row, sign_headings
from pyrules.views.regions.odds_panel import POLICIES
from pyrules.views.render import render
from pyrules.views.screens import regions

ROWS_A_PAGE = 20
MOST_SUGGESTIONS = 600  # a larger bestiary is searched on its own screen


@frozen
class LiveOdds:
    first_roll: Chance | None = None
    long_run: Sequence[tuple[str, Chance]] = ()
    why_not: str = ""


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    table = find_table(campaign, view.text("id") or view.text("region"))
    if table is None:
        return regions.draw(view)
    page = paged(table.rows, view, ROWS_A_PAGE)
    advice = advice_on(campaign, table, page.items)
    return render(
        "region.html",
        view=view,
        region=table,
        is_region=isinstance(table, Region),
        users=tables_leading_to(campaign, table.id),
        page=page,
        lines=[editor_row(campaign, table, row, advice) for row in page.items],
        signs=sign_headings(table),
        faults=table_faults(campaign, table),
        advice=[each.text for each in advice if not each.row],
        odds=_live_odds(campaign, table) if isinstance(table, Region) else LiveOdds(),
        hints=HINTS,
        names=[entry.name for entry in index(campaign)] if len(campaign.monsters) <= MOST_SUGGESTIONS else [],
        drafts=page.count > 1
        or any(cell.draft for row in page.items for kind in Column for cell in row.cells(kind)),
        dice=regions.DISTINCT_DICE,
        kinds=choices(Column),
        meetings=MEETINGS,
        scales=choices(ReactionScale),
        nights=_nights(campaign, table) if isinstance(table, Region) else [],
    )


def _nights(campaign: Campaign, region: Table) -> list[tuple[str, str]]:
    """The tables that a region could use by night: the sub-tables, and the regions of its folder."""
    night = getattr(region, "night", "")
    near = (one for one in campaign.regions.values() if one.folder == region.folder or one.id == night)
    others = ((one.id, one.name) for one in (*campaign.tables.values(), *near) if one.id != region.id)
    return [("", _("This table")), *sorted(others, key=lambda pair: pair[1].casefold())]


def _live_odds(campaign: Campaign, region: Region) -> LiveOdds:
    from pyrules.encounters.odds import region_odds  # icepool loads on first use

    cleared = campaign.cleared(region.id)
    try:
        by_policy = [(label, region_odds(region, one, cleared, campaign)) for one, label in POLICIES.items()]
    except Refusal as refusal:
        return LiveOdds(why_not=str(refusal))
    long_run = [(label, Chance(odds.long_run)) for label, odds in by_policy]
    return LiveOdds(Chance(by_policy[0][1].first_roll), long_run)
