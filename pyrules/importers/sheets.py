"""Rows of text under headings: the shape that every format is brought to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

from attrs import Factory, frozen

from pyrules.importers.fields import Field, field_named
from pyrules.importers.limits import MOST_COLUMNS, check_columns, check_rows
from pyrules.importers.old_cells import SIZED, blank, dice_in, span, tidy
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character

Cells = tuple[str, ...]

_NO_TITLE = re.compile(
    r"sep=|(?:exported|generated|created|updated|date|source|author|version)\b.*[:\d]", re.I
)
_OF_STATS = re.compile(r" (?:\w+ characteristics|characteristics|statistics|stats|stat block)$", re.I)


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
    if block := _stat_block(title, rows):
        yield block
        return
    if sum(map(_is_detail, rows)) * 2 > len(rows):
        return
    headings: Cells = ()
    body: list[Cells] = []
    for at, row in enumerate(rows):
        if not _is_heading(row, rows[at + 1 : at + 3], headings, first=at == 0):
            body.append(row)
            continue
        titles = _take_titles(body, most=1 if len(headings) == 1 else len(body))
        if row == headings and not titles:  # repeated atop a new page
            continue
        if body and (headings or sum(map(_has_numbers, body)) > 3):
            yield sheet_of(title, headings, body, stressed)
        headings, body = row, []
        title = next(iter(titles if at > len(titles) else titles[::-1]), title)
    if not headings and body:
        count = next((at for at, row in enumerate(body) if not _lone(row)), 0)
        title = [title, *_take_titles(body[:count], count)][-1]
        body = body[count:]
        if headed and not _has_numbers(body[0]):
            headings = body.pop(0)
    if body or (headings and len(rows) == 1):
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


def _stat_block(title: str, rows: list[Cells]) -> Sheet | None:
    """A table on its side: the headings run down the first column, and each other column is a monster."""
    fields = [field_named(row[0])[0] for row in rows[:MOST_COLUMNS] if len(row[0]) < 40]
    if Field.THREAT not in fields[1:] or len(set(fields) - {Field.NOTHING}) < 3 or len(rows) > MOST_COLUMNS:
        return None
    if len(rows[0]) == 1 and fields[0] is Field.NOTHING:
        title, rows = _OF_STATS.sub("", rows[0][0]), rows[1:]
    headings = [row[0] for row in rows]
    columns = list(zip_longest(*(row[1:] for row in rows), fillvalue=""))
    if not columns:
        return None
    if Field.NAME not in fields:
        named = (not headings[0] or len(columns) > 1) and not SIZED.match(columns[0][0])
        names = [column[0] if named else title for column in columns]
        headings = ["Name", *headings]
        columns = [(name, *column) for name, column in zip(names, columns, strict=True)]
    return sheet_of(title, tuple(headings), columns)


def _is_detail(row: Cells) -> bool:
    """Such as "Alignment:" and "Chaotic"."""
    return len(row) == 2 and row[0].endswith(":") and row[0][0].isalpha() and not dice_in(row[1][:4])


def _lone(row: Cells) -> bool:
    """One cell, or one merged across the row."""
    return len(set(filter(None, row))) == 1


def _take_titles(rows: list[Cells], most: int) -> list[str]:
    """Remove the lone cells that end `rows`, and return those that could be a title, nearest first."""
    lone: list[str] = []
    while rows and len(lone) < most and _lone(rows[-1]):
        lone.append(rows.pop()[-1].strip("#: "))
    return [text for text in lone if len(text) <= 80 and not _NO_TITLE.match(text)]


def _has_numbers(row: Cells) -> bool:
    return any(cell[:1].isdigit() and (span(cell) or re.fullmatch(r"[\d\W]+", cell)) for cell in row)


def is_heading_cell(cell: str) -> bool:
    return len(cell) < 40 and (field_named(cell)[0] is not Field.NOTHING or dice_in(cell) == cell != "")


def _is_heading(row: Cells, below: Sequence[Cells], above: Cells, first: bool) -> bool:
    """`above` is the row of headings in force."""
    lead = next(at for at, cell in enumerate(row) if cell)
    if not below or row == above:
        return row == above or (first and all(map(is_heading_cell, row[:2])) and not dice_in(row[-1]))
    counted = field_named("".join(above[lead : lead + 1]))[0] in (Field.NUMBER, Field.THREAT)
    if len(row[lead]) < 30 and dice_in(row[lead]) and not counted and not _lone(row):
        rolls = [span("".join(its[lead : lead + 1])) for its in below]
        if rolls[0] and (rolls[-1] or above or rolls[0][1] > rolls[0][0] or not dice_in(below[-1][0])):
            return True
    fields = {field_named(cell)[0] for cell in row if len(cell) < 40}
    if _has_numbers(row):  # unless some columns are headed by numbers, such as levels
        return not above and {Field.NAME, Field.THREAT} <= fields
    fields |= {Field.ROLL for cell in row if len(cell) < 12 and dice_in(cell) and not above}
    fields -= {Field.NOTHING}
    if fields & {Field.NAME, Field.MONSTER, Field.ROLL} and len(fields) > 1:
        return not _lone(row) and (not above or len(fields) * 3 >= min(len(row), 12))
    named = fields & {Field.NAME, Field.MONSTER} or field_named(row[lead])[0] is Field.ROLL
    if _lone(row):
        return bool(named) and first and _lone(below[0])
    if above:
        return bool(named) and _has_numbers(below[0]) and len(fields) * 3 >= len(row)
    worded = not any(dice_in(cell[:30]) or blank(cell) for cell in row[lead:]) and len(row) >= len(below[0])
    return bool(named and first) or (_has_numbers(below[0]) and bool(named or worded))
