"""Rows of text under headings: the shape that every format is brought to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import Factory, frozen

from pyrules.importers.cells import dice_in, span, tidy
from pyrules.importers.fields import Field, field_named
from pyrules.importers.limits import check_columns, check_rows
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character

Cells = tuple[str, ...]


@frozen
class Sheet:
    title: str
    headings: Cells  # blank where the file gives none
    rows: Sequence[Cells]  # each as wide as the headings
    stressed: Mapping[str, str] = Factory(dict)  # a cell's text, to the part of it that is bold or a link
    source: str = ""  # a RollTable's UUID

    def column(self, index: int, most: int = 200) -> list[str]:
        """Enough of a column to judge it by."""
        return [row[index] for row in self.rows[:: len(self.rows) // most + 1]]


@frozen
class Contents:
    """A file, opened."""

    sheets: Sequence[Sheet] = ()
    actors: Sequence[Monster | Character] = ()
    warnings: Sequence[str] = ()


def sheet_of(
    title: str, headings: Cells, rows: Sequence[Cells], stressed: Mapping[str, str] | None = None
) -> Sheet:
    """Rows of any width, squared off and without their empty columns."""
    width = max(map(len, (headings, *rows)))
    padded = [row + ("",) * (width - len(row)) for row in (headings, *rows)]
    used = [index for index in range(width) if any(row[index] for row in padded)]
    if len(used) < width:
        padded = [tuple(row[index] for index in used) for row in padded]
    return Sheet(title, padded[0], padded[1:], stressed or {})


def find_sheets(
    title: str, grid: Iterable[Iterable[str]], stressed: Mapping[str, str] | None = None, headed: bool = False
) -> Iterator[Sheet]:
    """The tables in a grid that may have titles, blank rows and several rows of headings.

    `headed` says that the format marks its first row as headings.
    """
    rows = _filled_rows(grid)
    starts = [at for at in range(len(rows) - 1) if _is_heading(rows[at], rows[at + 1], at == 0)]
    if headed and not starts and rows and not _has_numbers(rows[0]):
        starts = [0]
    headings: Cells = ()
    body: list[Cells] = []
    begin = 0
    for start in (*starts, len(rows)):
        block, next_title = rows[begin:start], title
        if start < len(rows) or not starts:
            block, next_title = _without_titles(block, title, headings, last=start == len(rows))
        body += block
        if start == len(rows):
            title = title if starts else next_title
            break
        if rows[start] != headings or next_title != title:  # or else they are repeated atop a new page
            if body and (headings or (any(map(_has_numbers, body)) and len(body) > 3)):
                yield sheet_of(title, headings, body, stressed)
            body = []
        headings, title, begin = rows[start], next_title, start + 1
    if body:
        yield sheet_of(title, headings, body, stressed)


def _filled_rows(grid: Iterable[Iterable[str]]) -> list[Cells]:
    rows = []
    for raw in grid:
        cells = [tidy(cell) if cell else "" for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(tuple(cells))
            check_rows(len(rows) - 1)
            check_columns(len(cells))
    return rows


def _lone(row: Cells) -> bool:
    """One cell, or one merged across the row."""
    return len(set(filter(None, row))) == 1


def _without_titles(block: list[Cells], title: str, headings: Cells, last: bool) -> tuple[list[Cells], str]:
    """Lone cells just above a row of headings, or atop a table that has none, are titles."""
    if last:
        count = next((at for at, row in enumerate(block) if not _lone(row)), 0)
        titles, block = block[:count], block[count:]
    else:
        most = 1 if len(headings) == 1 else len(block)
        count = next((at for at, row in enumerate(block[::-1][:most]) if not _lone(row)), most)
        count = min(count, len(block))
        titles, block = block[len(block) - count :], block[: len(block) - count]
    names = [row[-1].strip("#: ") for row in titles if len(row[-1]) <= 80 and not row[-1].startswith("sep=")]
    return block, (names[-1 if headings else 0] if names else title)


def _has_numbers(row: Cells) -> bool:
    return any(re.fullmatch(r"[\d\W]*\d[\d\W]*", cell[:40]) for cell in row)


def _is_heading(row: Cells, below: Cells, first: bool) -> bool:
    lead = next(at for at, cell in enumerate(row) if cell)
    if (
        dice_in(row[lead])
        and len(row[lead]) < 30
        and not _lone(row)
        and span("".join(below[lead : lead + 1]))
    ):
        return not span(row[lead])
    if _has_numbers(row):
        return False
    fields = {field_named(cell)[0] for cell in row if len(cell) < 40}
    fields |= {Field.ROLL for cell in row if len(cell) < 12 and dice_in(cell)}
    fields -= {Field.NOTHING}
    if fields & {Field.NAME, Field.MONSTER, Field.ROLL} and len(fields) > 1:
        return not _lone(row) and (first or len(fields) * 3 >= min(len(row), 12))
    named = fields & {Field.NAME, Field.MONSTER} or field_named(row[lead])[0] is Field.ROLL
    return bool(named) and (_lone(below) and first if _lone(row) else first or _has_numbers(below))
