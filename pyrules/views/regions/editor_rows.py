"""A grid's rows, as the editor shows them."""

from attrs import frozen

from pyrules.encounters.grid import cell_at, span
from pyrules.encounters.tables import find_table
from pyrules.encounters.wording import row_text
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Cell, Column, Region, Row, Table
from pyrules.prep.regions.advice import HINTS, Advice
from pyrules.prep.regions.cells import Heading, headings
from pyrules.prep.regions.references import local_warning
from pyrules.views.chances import Chance


@frozen
class Sign:
    heading: Heading
    cell: Cell  # as written
    repeats: str  # what plays in its place while it is unwritten (W11)
    advice: tuple[str, ...]
    hint: str


@frozen
class EditorRow:
    row: Row
    span: str
    contents: str  # what stands in its Monster cell
    monster: Monster | None
    others: tuple[Monster, ...]  # the rest of its group
    lead: str  # the name of the table that it leads to
    signs: tuple[Sign, ...]
    chance: Chance | None
    in_region: bool
    cleared: bool
    warning: str


def sign_headings(table: Table) -> list[Heading]:
    return [heading for heading in headings(table) if heading.face > 1]


def _sign(table: Table, row: Row, heading: Heading, advice: list[Advice]) -> Sign:
    column = Column(heading.column)
    cells, played = row.cells(column), cell_at(table, row, heading.face)
    written = cells[heading.index] if heading.index < len(cells) else Cell("")
    if column is Column.TRACKS and not heading.index and cells and not written.text:
        written = Cell("None")
    repeats = played.text if played and not written.text else ""
    said = tuple(each.text for each in advice if each.face == heading.face)
    return Sign(heading, written, repeats, said, HINTS[column])


def _chance(table: Table, row: Row) -> Chance | None:
    from pyrules.encounters.row_odds import span_odds  # icepool loads on first use

    try:
        return Chance(span_odds(table.dice, row.low, row.high))
    except Refusal:
        return None


def editor_row(campaign: Campaign, table: Table, row: Row, advice: list[Advice]) -> EditorRow:
    monsters, own = campaign.monsters, [each for each in advice if each.row == row.id]
    monster, lead = monsters.get(row.monster), find_table(campaign, row.table)
    return EditorRow(
        row=row,
        span=span(row),
        contents=row_text(campaign, row, first_number=False) if row.group or row.table else "",
        monster=monster,
        others=tuple(filter(None, map(monsters.get, row.monsters[1:]))),
        lead=lead.name if lead else "",
        signs=tuple(_sign(table, row, heading, own) for heading in sign_headings(table)),
        chance=_chance(table, row),
        in_region=isinstance(table, Region),
        cleared=row.id in campaign.cleared(table.id),
        warning=local_warning(campaign, monster) if monster else "",
    )
