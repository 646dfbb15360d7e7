"""The guard's copy of a grid: the cells that have been rolled, and no others (W2)."""

from attrs import frozen

from pyrules.encounters.grid import span
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import known_name, label
from pyrules.model.regions import Column, Region
from pyrules.model.watch import Mark
from pyrules.views.notes import portrait


@frozen
class Filled:
    text: str
    label: str = ""  # of the monster, if it was met there
    named: bool = False
    drawing: str = ""


@frozen
class GuardRow:
    span: str
    cells: tuple[Filled | None, ...]


@frozen
class GuardGrid:
    region: str
    dice: str
    columns: tuple[Column, ...]
    rows: tuple[GuardRow, ...]
    filled: int


def _filled(campaign: Campaign, mark: Mark) -> Filled:
    if not mark.monster:
        return Filled(mark.text)
    named = bool(known_name(campaign, mark.monster))
    return Filled(mark.text, label(campaign, mark.monster), named, portrait(campaign, mark.monster))


def guard_grid(campaign: Campaign, region: Region, blank: bool = False) -> GuardGrid:
    survey = None if blank else campaign.surveys.get(region.id)
    marks = {(mark.row, mark.face): _filled(campaign, mark) for mark in (survey.marks if survey else ())}
    faces = range(1, len(region.columns) + 1)
    rows = tuple(
        GuardRow(span(row), tuple(marks.get((row.id, face)) for face in faces))
        for row in sorted(region.rows, key=lambda row: row.low)
    )
    filled = sum(cell is not None for row in rows for cell in row.cells)
    return GuardGrid(region.name, region.dice, region.columns, rows, filled)
