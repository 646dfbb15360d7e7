"""A table with rows added, removed, moved or filled. Nothing here saves."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from attrs import evolve

from pyrules.dice import parse
from pyrules.engine.command import Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Member, Row, Table
from pyrules.prep.drafting.grids import without_drafts
from pyrules.prep.limits import MOST_ROWS
from pyrules.prep.merge import claim, edit

T = TypeVar("T", bound=Table)
SIGN_FIELDS = ("lair", "spoor", "tracks", "traces")
NUMBER_FIELDS = ("number", "number_in_lair")


def blank_rows(context: Context, dice: str) -> tuple[Row, ...]:
    return tuple(Row(context.new_id(), total, total) for total in parse(dice).totals)


def with_rows(table: T, rows: Iterable[Row]) -> T:
    """Put each row in the place of the one with its id, or add it."""
    by_id = {row.id: row for row in (*table.rows, *rows)}
    if len(by_id) > max(MOST_ROWS, len(table.rows)):
        raise Refusal(_("A grid can have at most {most} rows.", most=MOST_ROWS))
    return evolve(table, rows=tuple(sorted(by_id.values(), key=lambda row: (row.low, row.high))))


def spread(table: T, first: int = 0) -> T:
    """Share the totals evenly among the rows, from the `first` on. Spare rows lie past the top."""
    totals, rows = parse(table.dice).totals, table.rows[first:]
    if first:
        totals = range(rows[0].low, totals.stop, totals.step)
    count = len(rows)
    size = max(len(totals), count)
    starts = [totals.start + totals.step * (at * size // count) for at in range(count + 1)] if count else []
    return with_rows(
        table,
        (edit(row, low=starts[at], high=starts[at + 1] - totals.step) for at, row in enumerate(rows)),
    )


def with_new_row(context: Context, table: T) -> tuple[T, Row]:
    """A blank row takes the first gap, or else the top of the widest row, or else lies past the top."""
    totals = parse(table.dice).totals
    free = totals.start
    for row in sorted(table.rows, key=lambda row: row.low):
        if row.low <= free:
            free = max(free, row.high + 1 + (totals.start - row.high - 1) % totals.step)
    widest = max(table.rows, key=lambda row: row.high - row.low, default=None)
    if free in totals:
        high = min([totals[-1], *(row.low - 1 for row in table.rows if row.low > free)])
        new = Row(context.new_id(), free, high)
    elif widest and widest.high > widest.low:
        middle = (widest.low + widest.high) // 2
        table, new = (
            with_rows(table, [edit(widest, high=middle)]),
            Row(context.new_id(), middle + 1, widest.high),
        )
    else:
        new = Row(context.new_id(), free, free)
    return with_rows(table, [new]), new


def without_rows(table: T, ids: Collection[str]) -> T:
    """A neighbour takes over each row's rolls, so that no gap opens."""
    totals = parse(table.dice).totals
    rows = list(with_rows(table, ()).rows)
    for id in ids:
        gone = rows.pop(at := next(at for at, row in enumerate(rows) if row.id == id))
        if gone.low > totals[-1] or gone.high < totals[0]:
            continue
        if rows and rows[-1].low > totals[-1]:  # a spare row, which was never rolled
            rows.insert(at, edit(rows.pop(), low=gone.low, high=gone.high))
        elif at and 0 < gone.low - rows[at - 1].high <= totals.step:
            rows[at - 1] = edit(rows[at - 1], high=gone.high)
        elif at < len(rows) and 0 < rows[at].low - gone.high <= totals.step:
            rows[at] = edit(rows[at], low=gone.low)
    return evolve(table, rows=tuple(rows))


def with_contents(row: Row, **contents: Any) -> Row:
    """The row with another group, lead or event. Of its signs it keeps those that the GM wrote."""
    emptied: dict[str, Any] = {"group": (), "table": "", "draws": 1, "clearable": False}
    new = evolve(row, **emptied | contents)
    if new == row:
        return row
    if new.monster != row.monster:
        unwritten: dict[str, Any] = {name: () for name in SIGN_FIELDS if name not in row.edited}
        new = without_drafts(evolve(new, **unwritten))
    return claim(new, "monster")


def with_monster(row: Row, monster: Monster) -> Row:
    """A blank row, filled."""
    return with_contents(row, group=(Member(monster.id),), clearable=monster.clearable)
