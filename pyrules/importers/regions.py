"""A campaign's table, brought up to date with an imported one. What the GM has changed stands."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, TypeVar

from attrs import evolve

from pyrules.engine.command import Context
from pyrules.importers import reading
from pyrules.model.regions import COLUMNS, Cell, Column, Row, Table
from pyrules.prep.drafting.fields import undrafted
from pyrules.prep.regions.layout import NUMBER_FIELDS, SIGN_FIELDS, with_new_row, with_rows, without_rows

T = TypeVar("T", bound=Table)


def updated_table(context: Context, old: T, imported: reading.ImportedTable, rows: Sequence[Row]) -> T:
    """A row that stays keeps its id, so that what the guard has filled in stays too."""
    earlier = _earlier_rows(old, rows)
    own_rolls = {"dice", "rows"} & set(old.edited) or any(
        {"low", "high"} & set(row.edited) for row in old.rows
    )
    # With no record of its last import, any row that it lacks may have been removed.
    before = old.imported or [row.contents for row in rows if own_rolls and old.source]
    removed = Counter(before) - Counter(row.contents for row in rows if row.id in earlier)
    added = []
    for new in (row for row in rows if row.id not in earlier):
        removed[new.contents] -= 1
        added += [new] if removed[new.contents] < 0 else []
    staying = {row.id for row in earlier.values()}
    gone = [row for row in old.rows if row.id not in staying and not _is_gms(row)]
    for row in gone:
        _keep_signs(context, row)
    kept = [(_merged(earlier[new.id], new), new) for new in rows if new.id in earlier]
    columns = old.columns if "columns" in old.edited else _columns(imported) or old.columns
    table = evolve(old, columns=columns, imported=tuple(row.contents for row in rows))
    if not own_rolls and len(kept) + len(added) == len(rows) and len(kept) + len(gone) == len(old.rows):
        moved = (evolve(row, low=new.low, high=new.high) for row, new in kept)
        return with_rows(evolve(table, dice=imported.dice, rows=()), (*moved, *added))
    table = with_rows(table, (row for row, _new in kept))  # the GM's dice and rolls stand
    for new in added:
        table, free = (table, gone.pop(0)) if gone else with_new_row(context, table)
        others = tuple(row for row in table.rows if row.id != free.id)
        table = with_rows(evolve(table, rows=others), [evolve(new, low=free.low, high=free.high)])
    return without_rows(table, [row.id for row in gone])


def _columns(table: reading.ImportedTable) -> tuple[Column, ...]:
    """The file's own columns if they fill a die, or else the smallest die that has room for them."""
    if len(table.columns) in COLUMNS:
        return table.columns
    roomy = (die for die in COLUMNS.values() if Counter(table.columns) <= Counter(die))
    return next(roomy, COLUMNS[10]) if table.columns[1:] else ()


def _is_gms(row: Row) -> bool:
    """Whether the GM wrote what stands in it."""
    return "monster" in row.edited or ("event" in row.edited and not (row.group or row.table))


def _earlier_rows(old: Table, rows: Sequence[Row]) -> dict[str, Row]:
    """For each new row, by its id, the old row that it is."""
    left: dict[str, list[Row]] = {}
    for row in old.rows:
        left.setdefault(row.contents, []).append(row)
    earlier: dict[str, Row] = {}
    for same_roll in (True, False):
        for new in (row for row in rows if row.id not in earlier):
            rivals = left.get(new.contents, [])
            if found := next((row for row in rivals if row.low == new.low or not same_roll), None):
                earlier[new.id] = found
                rivals.remove(found)
    rewritten = [row for its in left.values() for row in its if _is_gms(row)]
    for new in (row for row in rows if row.id not in earlier):
        if found := next((row for row in rewritten if (row.low, row.high) == (new.low, new.high)), None):
            earlier[new.id] = found
            rewritten.remove(found)
    return earlier


def _merged(old: Row, new: Row) -> Row:
    if old.contents != new.contents:
        return old
    changes: dict[str, Any] = {
        "event": new.event,
        "draws": new.draws,
        "clearable": new.clearable or old.clearable,
    }
    changes |= {name: _cells(getattr(old, name), getattr(new, name), name) for name in SIGN_FIELDS}
    if "monster" not in old.edited:
        changes["group"] = new.group
    row = evolve(old, **{name: value for name, value in changes.items() if name not in old.edited})
    return row.with_first(
        **{name: getattr(old, name) for name in NUMBER_FIELDS if name in old.edited or not getattr(row, name)}
    )


def _cells(old: tuple[Cell, ...], new: tuple[Cell, ...], name: str) -> tuple[Cell, ...]:
    """What the file leaves unwritten stays as it was."""
    return tuple(
        fresh if fresh and (fresh.text or name == "tracks" or not stale) else stale
        for stale, fresh in zip_longest(old, new)
    )


def _keep_signs(context: Context, row: Row) -> None:
    """The signs that the GM wrote for a row that is gone become its monster's own."""
    monster = context.campaign.monsters.get(row.monster)
    for name in set(SIGN_FIELDS).intersection(row.edited):
        if monster:
            monster = undrafted(monster, [name])
            written = (cell.text for cell in getattr(row, name) if cell.text and not cell.draft)
            signs = tuple(dict.fromkeys((*written, *getattr(monster.signs, name))))
            monster = evolve(monster, signs=evolve(monster.signs, **{name: signs}))
            context.campaign.monsters[monster.id] = monster
