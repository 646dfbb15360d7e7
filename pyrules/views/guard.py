"""The guard's copy of a grid: the cells that have been rolled, and no others (W2, W19)."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import frozen

from pyrules.encounters.drawing import THEN
from pyrules.encounters.grid import span
from pyrules.encounters.tables import row_key, table_at
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import known_name, label
from pyrules.model.regions import Column, Region, Table
from pyrules.model.watch import Mark
from pyrules.views.notes import portrait


@frozen
class MetMonster:
    label: str
    named: bool
    drawing: str


@frozen
class Filled:
    text: str
    met: tuple[MetMonster, ...] = ()

    @property
    def label(self) -> str:
        return " ".join(one.label for one in self.met)


@frozen
class GuardRow:
    span: str
    cells: tuple[Filled | None, ...]
    by_lead: bool = False  # an entry of another table, found by way of the row above
    fillable: bool = True  # a lead is not, nor a row that is all quiet


@frozen
class GuardGrid:
    region: str
    dice: str
    columns: tuple[Column, ...]
    rows: tuple[GuardRow, ...]
    night: "GuardGrid | None" = None

    @property
    def filled(self) -> int:
        own = sum(cell is not None for row in self.rows for cell in row.cells)
        return own + (self.night.filled if self.night else 0)

    @property
    def cells(self) -> int:
        """Those that a roll can fill."""
        own = sum(len(row.cells) if row.fillable else len([*filter(None, row.cells)]) for row in self.rows)
        return own + (self.night.cells if self.night else 0)


def _filled(campaign: Campaign, mark: Mark) -> Filled:
    met = (
        MetMonster(label(campaign, id), bool(known_name(campaign, id)), portrait(campaign, id))
        for id in filter(None, (mark.monster, *mark.others))
    )
    return Filled(mark.text, tuple(met))


def _rows(campaign: Campaign, region: Region, table: Table, marks: Sequence[Mark]) -> Iterator[GuardRow]:
    """Each row of the table, and under it a line for each entry that it has been found to lead to."""
    faces = range(1, len(region.columns) + 1)
    filled: defaultdict[str, dict[int, Filled]] = defaultdict(dict)
    found: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for mark in marks:
        filled[mark.row][mark.face] = _filled(campaign, mark)
        found[mark.lead][mark.row] = mark.rolls
    for row in sorted(table.rows, key=lambda row: row.low):
        key = row_key(region.id, table.id, row.id)
        yield GuardRow(span(row), tuple(map(filled[key].get, faces)), fillable=not (row.table or row.blank))
        for entry, rolls in sorted(
            found[key].items(), key=lambda line: [*map(int, re.findall(r"\d+", line[1]))]
        ):
            yield GuardRow(f"{span(row)}{THEN}{rolls}", tuple(map(filled[entry].get, faces)), by_lead=True)


def guard_grid(campaign: Campaign, region: Region, blank: bool = False) -> GuardGrid:
    survey = None if blank else campaign.surveys.get(region.id)

    def grid(table: Table, night: GuardGrid | None = None) -> GuardGrid:
        rows = tuple(_rows(campaign, region, table, survey.marks if survey else ()))
        return GuardGrid(region.name, table.dice, region.columns, rows, night)

    by_night = table_at(campaign, region, night=True)
    return grid(region, None if by_night is region else grid(by_night))
