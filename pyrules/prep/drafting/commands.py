"""The GM asks for drafts, or for different ones."""

from typing import Any

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.regions import Cell, Column, Row
from pyrules.prep.drafting.signs import SIGNS, Drafter, draft_region


def _with_cells(row: Row, column: Column, cells: list[Cell]) -> Row:
    field: dict[str, Any] = {column.lower(): tuple(cells)}
    return evolve(row, **field)


def without_drafts(row: Row) -> Row:
    for column in SIGNS:
        cells = row.cells(column)
        kept = [Cell("") if cell.draft else cell for cell in cells]
        if column is Column.TRACKS and cells and cells[0].draft:
            kept = [cell for cell in cells if not cell.draft]  # a blank here would mean no trail (W8)
        row = _with_cells(row, column, kept)
    return row


@frozen
class DraftRegion(Command):
    """Draft the unwritten signs and, if `again`, those that are still drafts."""

    region: str
    again: bool = False

    def run(self, context: Context) -> None:
        old = context.campaign.regions.need(self.region)
        region = evolve(old, rows=tuple(map(without_drafts, old.rows))) if self.again else old
        region = context.campaign.regions[old.id] = draft_region(context.campaign, region, context.dice)
        if region == old:
            context.notice = _("Every sign is written already.")
        context.summary = _("Drafted signs for {region}", region=region.name)


@frozen
class RedrawCell(Command):
    """A different draft for one cell. `index` counts from 0 among the columns of its kind."""

    region: str
    row: str
    column: Column
    index: int = 0

    def run(self, context: Context) -> None:
        region = context.campaign.regions.need(self.region)
        row = region.row(self.row)
        in_grid = self.column in SIGNS and 0 <= self.index < region.columns.count(self.column)
        if row is None or not row.monster or not in_grid:
            raise Refusal(_("Only a monster's signs can be drafted."))
        drafter = Drafter(context.campaign, region, context.dice)
        monster, cells = drafter.monster(row), list(row.cells(self.column))
        while len(cells) < self.index:
            cells.append(drafter.cell(monster, self.column, len(cells), cells))
        cells[self.index : self.index + 1] = [drafter.cell(monster, self.column, self.index, cells)]
        rows = tuple(_with_cells(row, self.column, cells) if other is row else other for other in region.rows)
        context.campaign.regions[region.id] = evolve(region, rows=rows)
        context.summary = _("Redrew a sign in {region}", region=region.name)
