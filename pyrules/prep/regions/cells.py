"""Writing in a grid, by the cell or by the pasted block."""

import csv
from io import StringIO

from attrs import frozen

from pyrules.dice import parse
from pyrules.encounters.grid import shows_trail, sign_index
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.regions import Cell, Column, Region, Row
from pyrules.prep import forms
from pyrules.prep.bestiary.monsters import new_monster
from pyrules.prep.bestiary.search import named
from pyrules.prep.limits import LONGEST_BLOCK
from pyrules.prep.merge import edit
from pyrules.prep.regions.grid import save_edit
from pyrules.prep.regions.layout import spread, with_contents, with_monster, with_rows
from pyrules.text.ranges import read_range

ROLL, NUMBER, IN_LAIR, EVENT = N_("Roll"), N_("Number"), N_("Number in lair"), N_("Event")


@frozen
class Heading:
    """One of the editor's columns. Signs have a face of the distinct die, and a place among their kind."""

    column: str
    index: int = 0
    face: int = 0


def headings(region: Region) -> list[Heading]:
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

    def place_in(self, region: Region) -> int:
        """Which of the headings it is under. An event stands where the signs would."""
        places = [(heading.column, heading.index) for heading in headings(region)]
        if self.column == EVENT:
            return 2
        if (self.column, self.index) not in places:
            raise Refusal(_("{region} has no such column.", region=region.name))
        return places.index((self.column, self.index))


@frozen
class SetCell(_AtCell):
    def run(self, context: Context) -> None:
        region = context.campaign.regions.need(self.region)
        row = region.need_row(self.row)
        heading = Heading(EVENT) if self.column == EVENT else headings(region)[self.place_in(region)]
        save_edit(context, with_rows(region, [_write(context, region, row, heading, self.text)]))


@frozen
class PasteCells(_AtCell):
    """A block from a spreadsheet, with its top left corner at this cell. Rows are added as needed."""

    def run(self, context: Context) -> None:
        region = context.campaign.regions.need(self.region)
        across = headings(region)[self.place_in(region) :]
        block = _block(self.text, across)
        start = region.rows.index(region.need_row(self.row))
        if (more := start + len(block) - len(region.rows)) > 0:
            region = _longer(context, region, more)
        written = []
        for number, (row, texts) in enumerate(zip(region.rows[start:], block, strict=False), 1):
            try:
                written.append(_write_across(context, region, row, across, texts))
            except Refusal as refusal:
                raise Refusal(
                    _("Line {number} of the block: {cause}", number=number, cause=refusal)
                ) from None
        if len(block) > 1:
            context.notice = _("Pasted into {count} rows.", count=len(block))
        save_edit(context, with_rows(region, written))


def _longer(context: Context, region: Region, more: int) -> Region:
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
        raise Refusal(_("The block is wider than the {count} columns from that cell on.", count=len(across)))
    return lines


def _write_across(context: Context, region: Region, row: Row, across: list[Heading], texts: list[str]) -> Row:
    for heading, text in zip(across, texts, strict=False):
        row = _write(context, region, row, heading, text)
    return row


def _write(context: Context, region: Region, row: Row, heading: Heading, text: str) -> Row:
    text = forms.line(text, _(heading.column))
    if heading.column == Column.MONSTER:
        return _write_monster(context, region, row, text)
    if heading.face:
        return _write_sign(row, Column(heading.column), heading.index, text)
    if heading.column == ROLL:
        return _write_range(region, row, text)
    if heading.column == EVENT:
        return with_contents(row, event=text)
    return edit(row, **{"number" if heading.column == NUMBER else "number_in_lair": forms.number(text)})


def _write_range(region: Region, row: Row, text: str) -> Row:
    span = read_range(text, parse(region.dice).totals[-1])
    if span is None:
        raise Refusal(_("“{text}” is not a roll. Write something like 7 or 2-4.", text=text[:60]))
    return edit(row, low=span[0], high=span[1])


def _write_monster(context: Context, region: Region, row: Row, name: str) -> Row:
    """A name that the bestiary lacks becomes a new monster."""
    monsters = context.campaign.monsters
    if not name:
        return with_contents(row, event="")
    if row.monster in monsters and monsters[row.monster].name == name:
        return row
    if id := named(context.campaign, forms.name(name)):
        return with_monster(row, monsters[id])
    context.notice = _("{name} is new to the bestiary.", name=name)
    return with_monster(row, new_monster(context, name))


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
