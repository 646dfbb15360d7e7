"""Reading a region's grid (W1, W3, W8, W11)."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from pyrules.dice import parse
from pyrules.i18n import _
from pyrules.model.regions import Cell, Column, Row, Table

MOST_TOTALS = 10_000


def span(row: Row) -> str:
    return range_text(row.low, row.high)


def range_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _spans(numbers: Iterable[int]) -> str:
    runs = [
        [n for _at, n in run] for _gap, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(range_text(run[0], run[-1]) for run in runs[:20]) + ("…" if len(runs) > 20 else "")


@lru_cache(256)
def range_faults(table: Table) -> list[str]:
    """Why some total of the row dice has no row, or several. Play waits until there is none."""
    return _range_faults(table.dice, tuple([(row.low, row.high) for row in table.rows]))


@lru_cache(8)
def _range_faults(dice: str, spans: tuple[tuple[int, int], ...]) -> list[str]:
    totals = parse(dice).totals
    if len(totals) > MOST_TOTALS:
        return [_("{dice} has more than {most} totals.", dice=dice, most=MOST_TOTALS)]
    rows = Counter(n for low, high in spans for n in range(max(low, totals[0]), min(high, totals[-1]) + 1))
    faults = []
    if gaps := [total for total in totals if not rows[total]]:
        faults.append(_("No row covers {numbers} on {dice}.", numbers=_spans(gaps), dice=dice))
    if overlaps := [total for total in totals if rows[total] > 1]:
        faults.append(_("More than one row covers {numbers}.", numbers=_spans(overlaps)))
    return faults


def rollable(table: Table) -> list[Row]:
    """The rows that the dice can give."""
    totals = parse(table.dice).totals
    return [row for row in table.rows if bisect_left(totals, row.low) < bisect_right(totals, row.high)]


def row_at(table: Table, total: int) -> Row:
    return next(row for row in table.rows if row.low <= total <= row.high)


def sign_index(table: Table, face: int) -> int:
    """Which cell of its kind a column is, from 0."""
    return table.columns[: face - 1].count(table.columns[face - 1])


def cell_at(table: Table, row: Row, face: int) -> Cell | None:
    """A column left unwritten repeats an earlier cell of its kind (W11)."""
    cells, index = row.cells(table.columns[face - 1]), sign_index(table, face)
    if index < len(cells) and (cells[index].text.strip() or not index):
        return cells[index]
    earlier = [cell for cell in cells[:index] if cell.text.strip()]
    return earlier[index % len(earlier)] if earlier else next(iter(cells), None)


def shows_trail(cell: Cell | None) -> bool:
    """A blank or "None" leaves no trail (W8). Unwritten is not untrackable (W17)."""
    return cell is None or cell.text.strip(" .\t\n").casefold() not in ("", "none")


def trackable(row: Row) -> bool:
    return not row.tracks or any(shows_trail(cell) for cell in row.tracks)


def sign_text(table: Table, row: Row, face: int) -> str:
    cell = cell_at(table, row, face)
    text = cell.text.strip() if cell else ""
    return text if table.columns[face - 1] is not Column.TRACKS or shows_trail(cell) else ""
