"""Writing in a grid, by the cell or by the pasted block."""

import csv
from io import StringIO

from attrs import frozen

from pyrules.dice import parse
from pyrules.encounters.grid import shows_trail, sign_index
from pyrules.encounters.tables import need_table
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import N_, _, ngettext
from pyrules.model.regions import Cell, Column, Row, Table
from pyrules.prep import forms
from pyrules.prep.limits import LONGEST_BLOCK
from pyrules.prep.merge import claim, edit
from pyrules.prep.regions.contents import write_contents
from pyrules.prep.regions.grid import save_edit
from pyrules.prep.regions.layout import spread, with_contents, with_rows
from pyrules.text.ranges import read_range

ROLL, NUMBER, IN_LAIR = N_("Roll"), N_("Number"), N_("Number in lair")
EVENT, WORDS = N_("Event"), N_("Words")  # in place of the row's monsters, and beside them


@frozen
class Heading:
    """One of the editor's columns. Signs have a face of the distinct die, and a place among their kind."""

    column: str
    index: int = 0
    face: int = 0


def headings(region: Table) -> list[Heading]:
    """Left to right. However many Monster columns the die has, a row has one monster."""
    signs = [
        Heading(column, sign_index(region, face), face)
        for face, column in enumerate(region.columns, 1)
        if column is not Column.MONSTER
    ]
    return [Heading(ROLL), Heading(Column.MONSTER, face=1), *signs, Heading(NUMBER), Heading(IN_LAIR)]


@frozen
class _AtCell(Command):
    region: str
    row: str
    column: str
    text: str
    index: int = 0

    def place_in(self, region: Table) -> int:
        """Which of the headings it is under. An event stands where the signs would."""
        places = [(heading.column, heading.index) for heading in headings(region)]
        if self.column in (EVENT, WORDS):
            return 2
        if (self.column, self.index) not in places:
            raise Refusal(_("{region} has no such column.", region=region.name))
        return places.index((self.column, self.index))


@frozen
class SetCell(_AtCell):
    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        row = region.need_row(self.row)
        heading = (
            Heading(self.column) if self.column in (EVENT, WORDS) else headings(region)[self.place_in(region)]
        )
        save_edit(context, with_rows(region, [_write(context, region, row, heading, self.text)]))


@frozen
class PasteCells(_AtCell):
    """A block from a spreadsheet, with its top left corner at this cell. Rows are added as needed."""

    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        across = headings(region)[self.place_in(region) :]
        block = _block(self.text, across)
        start = region.rows.index(region.need_row(self.row))
        if (more := start + len(block) - len(region.rows)) > 0:
            region = _longer(context, region, more)
        written = []
        for number, (row, cells) in enumerate(
            zip(region.rows[start:], _cells(across, block), strict=False), 1
        ):
            try:
                for heading, text in cells:
                    row = _write(context, region, row, heading, text)
            except Refusal as refusal:
                raise Refusal(
                    _("Line {number} of the block: {cause}", number=number, cause=refusal)
                ) from None
            written.append(row)
        if len(block) > 1:
            context.notice = ngettext("Pasted into {count} row.", "Pasted into {count} rows.", len(block))
        save_edit(context, with_rows(region, written))


def _longer(context: Context, region: Table, more: int) -> Table:
    """With blank rows at the end. Even rows stay even; weighted ones keep their rolls, but for the last."""
    even = [(row.low, row.high) for row in region.rows] == [(r.low, r.high) for r in spread(region).rows]
    first = 0 if even else len(region.rows) - 1
    totals = parse(region.dice).totals
    last = max(row.high for row in region.rows)
    rolls = (last + totals.step * number for number in range(1, more + 1))
    region = with_rows(region, (Row(context.new_id(), roll, roll) for roll in rolls))
    return (
        spread(region, first)
        if region.rows[-1].low > totals[-1] and len(region.rows) <= len(totals)
        else region
    )


def _block(text: str, across: list[Heading]) -> list[list[str]]:
    if len(text) > LONGEST_BLOCK:
        raise Refusal(_("That block is too large to paste. Import it as a file."))
    try:
        lines = list(csv.reader(StringIO(text.rstrip("\r\n"), newline=""), csv.excel_tab, strict=True))
    except csv.Error:  # its quotation marks are the text's own
        lines = [line.split("\t") for line in text.splitlines()]
    if lines and any(cell.strip().casefold() == _(Column.MONSTER).casefold() for cell in lines[0]):
        del lines[0]
    if any(cell.strip() for line in lines for cell in line[len(across) :]):
        raise Refusal(
            ngettext(
                "The block is wider than the {count} column from that cell on.",
                "The block is wider than the {count} columns from that cell on.",
                len(across),
            )
        )
    return lines


def _cells(across: list[Heading], block: list[list[str]]) -> list[list[tuple[Heading, str]]]:
    """Each line's cells to write. Beside pasted monsters a blank cell is left to be drafted or kept,
    except that blank Tracks leave no trail where the line has other signs and the column has tracks (W8)."""
    lines = [list(zip(across, texts, strict=False)) for texts in block]
    if not any(heading.column == Column.MONSTER for heading in across):
        return lines
    tracked = any(
        heading.column == Column.TRACKS and text.strip() for line in lines for heading, text in line
    )

    def to_write(line: list[tuple[Heading, str]]) -> list[tuple[Heading, str]]:
        has_signs = any(heading.face > 1 and text.strip() for heading, text in line)
        blanks = (Column.MONSTER, ROLL, *([Column.TRACKS] if tracked and has_signs else []))
        return [(heading, text) for heading, text in line if text.strip() or heading.column in blanks]

    return list(map(to_write, lines))


def _write(context: Context, region: Table, row: Row, heading: Heading, text: str) -> Row:
    text = forms.line(text, _(heading.column))
    if heading.column == Column.MONSTER:
        return write_contents(context, region, row, text)
    if heading.face:
        return _write_sign(row, Column(heading.column), heading.index, text)
    if heading.column == ROLL:
        return _write_range(region, row, text)
    if heading.column == EVENT:
        return with_contents(row, event=text)
    if heading.column == WORDS:
        return edit(row, event=text)
    return _write_number(row, "number" if heading.column == NUMBER else "number_in_lair", text)


def _write_range(region: Table, row: Row, text: str) -> Row:
    span = read_range(text, parse(region.dice).totals[-1])
    if span is None:
        raise Refusal(_("“{text}” is not a roll. Write something like 7 or 2-4.", text=text[:60]))
    return edit(row, low=span[0], high=span[1])


def _write_number(row: Row, name: str, text: str) -> Row:
    number = forms.number(text)
    if number and not row.group:
        raise Refusal(_("Name the row's monster before its number."))
    return row if number == getattr(row, name) else claim(row.with_first(**{name: number}), name)


def _write_sign(row: Row, column: Column, index: int, text: str) -> Row:
    """A blank cell is unwritten, except the first Tracks, which then leaves no trail (W8, W11)."""
    cells = list(row.cells(column))
    cells += [Cell("")] * (index + 1 - len(cells))
    cells[index] = Cell(text)
    if column is Column.TRACKS and not index and not shows_trail(cells[0]):
        cells = [cell for cell in cells if not cell.draft]
    while len(cells) > (column is Column.TRACKS) and not cells[-1].text:
        cells.pop()
    return edit(row, **{column.lower(): tuple(cells)})
