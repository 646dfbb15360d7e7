"""The sheets in a grid of cells that may have titles, blank rows and several rows of headings."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from pyrules.content import classics
from pyrules.i18n import _
from pyrules.importers.contents import Cells, Contents, sheet_of
from pyrules.importers.fields import Field, field_of
from pyrules.importers.formats.stat_blocks import add_side_by_side
from pyrules.importers.known import is_creature
from pyrules.importers.limits import check_columns, check_rows
from pyrules.importers.reading import LeftOut, Place
from pyrules.importers.rolls import read_roll
from pyrules.steps import Steps
from pyrules.text.amounts import dice_in, is_dice
from pyrules.text.cells import blank, tidy
from pyrules.text.rows import read_name

_NO_TITLE = re.compile(
    r"sep=|(?:exported|generated|created|updated|date|source|author|version)\b.*[:\d]", re.I
)


def add_grid(
    contents: Contents, place: Place, grid: Iterable[Iterable[str]], headed: bool = False, size: int = 0
) -> Steps[None]:
    """`headed` says that the format marks the first row as headings. `size` is about how many rows come."""
    rows: list[Cells] = []
    for raw in grid:
        if row := filled(raw):
            rows.append(row)
            check_rows(len(rows) - 1)
        yield min(len(rows) / (size or 1), 1) / 2
    if not rows or add_side_by_side(contents, place, rows):
        return
    if _rolls_run_across(rows):
        rows, headed = list(zip_longest(*rows, fillvalue="")), True
    whole = place
    headings: Cells = ()
    body: list[Cells] = []
    for at, row in enumerate(rows):
        yield 0.5 + at / len(rows) / 2
        if not _is_heading(row, rows[at + 1 : at + 3], headings, first=at == 0):
            body.append(row)
            continue
        titles = _take_titles(body, most=1 if len(headings) == 1 else len(body))
        if row == headings and not titles:  # repeated atop a new page
            continue
        if body and (headings or sum(map(_has_numbers, body)) > 3):
            _add_sheet(contents, place, headings, body)
        else:
            contents.leave_text(place, (cell for above in (headings, *body) for cell in above))
        headings, body = row, []
        place = _titled(contents, whole if titles else place, titles if at > len(titles) else titles[::-1])
    if not headings and body:
        count = next((at for at, row in enumerate(body) if not _lone(row)), 0)
        place = _titled(contents, place, _take_titles(body[:count], count)[::-1])
        body = body[count:]
        if (headed or _heads_creatures(body)) and not _has_numbers(body[0]):
            headings = body.pop(0)
    _add_sheet(contents, place, headings, body)


def filled(raw: Iterable[str]) -> Cells:
    """A row's tidied cells, up to the last that isn't empty."""
    cells = [tidy(cell) if cell else "" for cell in raw]
    while cells and not cells[-1]:
        cells.pop()
    check_columns(len(cells))
    return tuple(cells)


def is_heading_cell(cell: str) -> bool:
    return len(cell) < 40 and (field_of(cell) is not Field.NOTHING or is_dice(cell))


def _add_sheet(contents: Contents, place: Place, headings: Cells, body: list[Cells]) -> None:
    """Headings that we don't know may be a row of data, so they are listed too."""
    headings = tuple(map(read_name, headings))
    if any(headings) and not any(map(is_heading_cell, headings)):
        why = _("“{row}” was taken for headings.", row=" ".join(headings).strip()[:60])
        like_a_row = body and _is_monster_above(headings[0], body[0][0])
        contents.left_out.append(LeftOut(place, why, headings, minor=not like_a_row))
    contents.add(sheet_of(place, headings, body))


def _is_monster_above(cell: str, below: str) -> bool:
    """Whether a cell names a monster as the one below it does, and so is no heading."""
    return is_creature(below) and classics.find(cell[:80]) is not None


def _heads_creatures(rows: list[Cells]) -> bool:
    """Whether the first row names places, say, above a list of creatures for each."""
    return len(rows) > 2 and not any(map(is_creature, rows[0])) and all(map(is_creature, rows[1]))


def _rolls_run_across(rows: list[Cells]) -> bool:
    rolls = [read_roll(cell.strip("*")) for cell in rows[0][1:]]
    follow_on = all(before and after and after[0] == before[1] + 1 for before, after in pairwise(rolls))
    return (
        len(rolls) > 2
        and follow_on
        and len(rows) > 1
        and not any(map(_has_numbers, (r[1:] for r in rows[1:])))
    )


def _titled(contents: Contents, place: Place, lines: list[str]) -> Place:
    """The place under the first of the lines that could be a title. The others are left out."""
    title = next((line for line in lines if len(line) <= 200 and not _NO_TITLE.match(line)), "")
    contents.leave_text(place, (line for line in lines if line != title))
    return place.under(title.strip("#*: "))


def _lone(row: Cells) -> bool:
    """One cell, or one merged across the row."""
    return len(set(filter(None, row))) == 1


def _take_titles(rows: list[Cells], most: int) -> list[str]:
    """Remove the lone cells that end `rows`, and return them, nearest first."""
    lone: list[str] = []
    while rows and len(lone) < most and _lone(rows[-1]) and not read_roll(rows[-1][-1]):
        lone.append(rows.pop()[-1])
    return lone


def _has_numbers(row: Cells) -> bool:
    return any(cell[:1].isdigit() and (read_roll(cell) or re.fullmatch(r"[\d\W]+", cell)) for cell in row)


def _is_heading(row: Cells, below: Sequence[Cells], above: Cells, first: bool) -> bool:
    """`above` is the row of headings in force."""
    lead = next((at for at, cell in enumerate(row) if cell), 0)
    if not below or row == above:
        return row == above or (first and all(map(is_heading_cell, row[:2])) and not dice_in(row[-1]))
    counted = field_of("".join(above[lead : lead + 1])) in (Field.NUMBER, Field.THREAT, Field.STATS)
    if len(row[lead]) < 30 and dice_in(row[lead]) and not counted and not _lone(row):
        rolls = [read_roll("".join(its[lead : lead + 1])) for its in below]
        if rolls[0] and (rolls[-1] or above or rolls[0][1] > rolls[0][0] or not dice_in(below[-1][0])):
            return True
    if above and _has_numbers(row):
        return False
    fields = {field_of(cell) for cell in row if len(cell) < 40}
    if _has_numbers(row):  # unless some columns are headed by numbers, such as levels
        return {Field.NAME, Field.THREAT} <= fields
    fields |= {Field.ROLL for cell in row if len(cell) < 12 and dice_in(cell) and not above}
    fields -= {Field.NOTHING}
    if fields & {Field.NAME, Field.MONSTER, Field.ROLL} and len(fields) > 1:
        return not _lone(row) and (not above or len(fields) * 3 >= min(len(row), 12))
    named = fields & {Field.NAME, Field.MONSTER} or field_of(row[lead]) is Field.ROLL
    if _lone(row):
        return bool(named) and first and _lone(below[0])
    if above:
        return bool(named) and _has_numbers(below[0]) and len(fields) * 3 >= len(row)
    worded = not any(dice_in(cell[:30]) or blank(cell) for cell in row[lead:]) and len(row) >= len(below[0])
    worded = worded and not _is_monster_above(row[lead], below[0][0])
    return bool(named and first) or (_has_numbers(below[0]) and bool(named or worded))
