"""One region: the editor of its grid, and its options."""

from collections.abc import Sequence

from attrs import frozen

from pyrules.encounters.grid import cell_at, range_faults, span
from pyrules.errors import Refusal
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Cell, Column, Region, Row
from pyrules.prep.bestiary.search import index
from pyrules.prep.regions.advice import HINTS, Advice, advice_on
from pyrules.prep.regions.cells import Heading, headings
from pyrules.prep.regions.commands import MEETINGS
from pyrules.prep.regions.references import local_warning
from pyrules.views.chances import Chance
from pyrules.views.choices import choices
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render
from pyrules.views.screens import regions
from pyrules.views.regions.odds_panel import POLICIES

ROWS_A_PAGE = 25
MOST_SUGGESTIONS = 600  # a larger bestiary is searched on its own screen


@frozen
class Sign:
    heading: Heading
    cell: Cell  # as written
    repeats: str  # what plays in its place while it is unwritten (W11)
    advice: list[str]


@frozen
class EditorRow:
    """A row, as the editor shows it."""

    row: Row
    span: str
    monster: Monster | None
    signs: list[Sign]
    chance: Chance | None
    cleared: bool
    warning: str


@frozen
class Odds:
    rows: dict[str, Chance]
    first_roll: Chance | None = None
    long_run: Sequence[tuple[str, Chance]] = ()
    why_not: str = ""


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    region = campaign.regions.get(view.text("id") or view.text("region"))
    if region is None:
        return regions.draw(view)
    cleared = campaign.cleared(region.id)
    faults, advice = range_faults(region), advice_on(campaign, region)
    odds = _odds(campaign, region, cleared)
    page = paged(region.rows, view, ROWS_A_PAGE)
    return render(
        "region.html",
        view=view,
        region=region,
        page=page,
        lines=[_line(view, region, row, advice, odds, row.id in cleared) for row in page.items],
        signs=_sign_headings(region),
        faults=faults,
        advice=[each.text for each in advice if not each.row],
        odds=odds,
        hints=HINTS,
        names=[entry.name for entry in index(campaign)] if len(campaign.monsters) <= MOST_SUGGESTIONS else [],
        drafts=sum(cell.draft for row in region.rows for column in Column for cell in row.cells(column)),
        dice=regions.DISTINCT_DICE,
        kinds=choices(Column),
        meetings=MEETINGS,
    )


def _sign_headings(region: Region) -> list[Heading]:
    return [heading for heading in headings(region) if heading.face > 1]


def _odds(campaign, region: Region, cleared: tuple[str, ...]) -> Odds:
    from pyrules.encounters.odds import region_odds, row_odds  # icepool loads on first use

    rows = {}
    try:
        rows = {id: Chance(exact) for id, exact in row_odds(region).items()}
        by_policy = [
            (label, region_odds(region, policy, cleared, campaign)) for policy, label in POLICIES.items()
        ]
    except Refusal as refusal:
        return Odds(rows, why_not=str(refusal))
    long_run = [(label, Chance(odds.long_run)) for label, odds in by_policy]
    return Odds(rows, Chance(by_policy[0][1].first_roll), long_run)


def _line(
    view: ViewContext, region: Region, row: Row, advice: list[Advice], odds: Odds, cleared: bool
) -> EditorRow:
    monster = view.campaign.monsters.get(row.monster)
    own = [each for each in advice if each.row == row.id]
    signs = [_sign(region, row, heading, own) for heading in _sign_headings(region)]
    warning = local_warning(view.campaign, monster) if monster else ""
    return EditorRow(row, span(row), monster, signs, odds.rows.get(row.id), cleared, warning)


def _sign(region: Region, row: Row, heading: Heading, advice: list[Advice]) -> Sign:
    cells = row.cells(Column(heading.column))
    written = cells[heading.index] if heading.index < len(cells) else Cell("")
    played = cell_at(region, row, heading.face)
    if heading.column == Column.TRACKS and not heading.index and cells and not written.text:
        written = Cell("None")
    repeats = played.text if played and not written.text else ""
    return Sign(heading, written, repeats, [each.text for each in advice if each.face == heading.face])
