"""A region's grids on paper: on one sheet where they fit in readable type, and else on several."""

from textwrap import wrap

from attrs import frozen

from pyrules.encounters.grid import sign_text, span
from pyrules.encounters.tables import table_at, tables_from
from pyrules.encounters.wording import lead_text
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Member, Region, Row, Table
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.render import render

# In points: what a grid has of a sheet on its side, be it A4 or Letter.
SHEET_WIDTH, SHEET_HEIGHT = 740, 470
TYPE_SIZES = (11, 10, 9, 8.5, 8, 7.5, 7)
SIZE_ON_SEVERAL_SHEETS = 9
MOST_ROWS_A_SHEET = 55  # of one line each, in the smallest type


@frozen
class SheetRow:
    span: str
    row: Row
    group: list[tuple[Member, Monster]]
    lead: str
    signs: list[str]  # by column

    def texts(self, looks: bool) -> list[str]:
        """About as long as what is printed in each column."""
        names = (
            f"{one.name} 1d6, Uncommon, Famous. {one.looks if looks else ''}" for _member, one in self.group
        )
        first = " ".join([*names, self.row.event if self.group else ""])
        return [first, *(f"{sign} (1d6) cleared" for sign in self.signs[1:2]), *self.signs[2:]]


def _height(rows: list[list[str]], size: float) -> float:
    """Roughly how many points tall a grid of these texts is, set in type of this size."""
    letters = max(1, int((SHEET_WIDTH - 4 * size) / len(rows[0]) / (0.42 * size) - 2))  # on a line of a cell
    return sum((1.1 * max(1, *(len(wrap(text, letters)) for text in row)) + 0.5) * size + 1 for row in rows)


def _size_for_one_sheet(rows: list[list[str]]) -> float | None:
    """The largest readable size at which the rows fit, if any."""
    sizes = TYPE_SIZES if len(rows) <= MOST_ROWS_A_SHEET else ()
    return next((size for size in sizes if not rows or _height(rows, size) <= SHEET_HEIGHT), None)


def _sheet_rows(campaign: Campaign, region: Region, table: Table) -> list[SheetRow]:
    monsters, faces = campaign.monsters, range(1, len(region.columns) + 1)
    return [
        SheetRow(
            span(row),
            row,
            [(member, monsters[member.monster]) for member in row.group if member.monster in monsters],
            lead_text(campaign, row) if row.table else "",
            [sign_text(region, row, face) for face in faces],
        )
        for row in sorted(table.rows, key=lambda row: row.low)
    ]


def gm_sheet(view: ViewContext, region: Region) -> str:
    """The region's table, then its night table and those that they lead to."""
    campaign = view.campaign
    night = table_at(campaign, region, night=True)
    tables = [(one, _sheet_rows(campaign, region, one)) for one in tables_from(campaign, region, night)]
    rows = [row for _table, rows in tables for row in rows]
    with_looks, without = (_size_for_one_sheet([row.texts(looks) for row in rows]) for looks in (True, False))
    return render(
        "print/gm-grid.html",
        view=view,
        region=region,
        tables=tables,
        size=with_looks or without or SIZE_ON_SEVERAL_SHEETS,
        looks=bool(with_looks or not without),
    )


def guard_sheet(view: ViewContext, region: Region, blank: bool) -> str:
    grid = guard_grid(view.campaign, region, blank)
    rows = (*grid.rows, *(grid.night.rows if grid.night else ()))
    size = _size_for_one_sheet(
        [[cell.text + cell.label if cell else "" for cell in row.cells] for row in rows]
    )
    return render(
        "print/guard-grid.html", view=view, grid=grid, rows=len(rows), size=size or SIZE_ON_SEVERAL_SHEETS
    )
