"""A table as a region: a new one, or an earlier import brought up to date."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from attrs import evolve

from pyrules.encounters.grid import range_faults
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.importers.reading import Entry, Table
from pyrules.model.bestiary import slug
from pyrules.model.regions import COLUMNS, DUNGEON, OUTDOORS, Cell, Column, Region, Row
from pyrules.prep.drafting import draft_region
from pyrules.prep.regions.references import drop_pending

SIGN_FIELDS = ("lair", "spoor", "tracks", "traces")
_OUTDOORS = re.compile(
    r"wild|forest|wood|hill|mountain|swamp|marsh|moor|desert|jungle|plain|grass|arctic|tundra|coast|river|lake"
    r"|ocean|\bsea\b|\broad|overland|outdoor|barren|waste",
    re.I,
)


def region_from(
    context: Context, table: Table, monsters: Sequence[str], source: str, old: Region | None
) -> Region:
    """`monsters` has each row's monster's id, or nothing for an event."""
    rows = [_row(context.new_id(), entry, id, table) for entry, id in zip(table.rows, monsters, strict=True)]
    region = old or _new_region(context.campaign, table.name)
    new = evolve(
        region,
        dice=table.dice,
        columns=_columns(table) or region.columns,
        rows=_updated(context, region.rows, rows),
        source=source,
    )
    if old and range_faults(new) and not range_faults(evolve(new, dice=old.dice)):
        new = evolve(new, dice=old.dice)  # the GM has changed the dice, and the rows to suit
    staying = {(row.id, row.monster) for row in new.rows}
    drop_pending(context, new.id, {row.id for row in region.rows if (row.id, row.monster) not in staying})
    return draft_region(context.campaign, new, context.dice)


def _new_region(campaign: Campaign, title: str) -> Region:
    id = campaign.regions.free_id(title)
    number = id.removeprefix(slug(title)).replace("-", " ")  # if the name is taken
    name = title[:1].upper() + title[1:] + number
    return Region(id, name, meeting=OUTDOORS if _OUTDOORS.search(title) else DUNGEON)


def _columns(table: Table) -> tuple[Column, ...]:
    """The file's own columns if they fill a die, or else the smallest die that has room for them."""
    if len(table.columns) in COLUMNS:
        return table.columns
    roomy = (die for die in COLUMNS.values() if Counter(table.columns) <= Counter(die))
    return next(roomy, COLUMNS[10]) if table.columns[1:] else ()


def _row(id: str, entry: Entry, monster: str, table: Table) -> Row:
    if not monster:
        return Row(id, entry.low, entry.high, event=entry.event)
    tracked = any(any(row.tracks) for row in table.rows)  # a column that is all blank is unwritten (W17)
    return Row(
        id,
        entry.low,
        entry.high,
        monster,
        entry.note or entry.event,
        number=entry.number,
        number_in_lair=entry.number_in_lair,
        lair=tuple(map(Cell, entry.lair)),
        spoor=tuple(map(Cell, entry.spoor)),
        tracks=tuple(map(Cell, entry.tracks)) if tracked else (),
        traces=tuple(map(Cell, entry.traces)),
        clearable=entry.clearable,
    )


def _updated(context: Context, old_rows: Sequence[Row], new_rows: Sequence[Row]) -> tuple[Row, ...]:
    """A row that stays keeps its id, so that what the guard has filled in stays too."""
    left = list(old_rows)
    earlier: dict[str, Row] = {}
    for same in (_same_roll_and_monster, _same_monster, _replaced_by_gm):
        for new in new_rows:
            if new.id not in earlier and (old := next((old for old in left if same(old, new)), None)):
                earlier[new.id] = old
                left.remove(old)
    rows = [_merged(earlier[new.id], new) if new.id in earlier else new for new in new_rows]
    for old in left:
        if {"monster", "event"} & set(old.edited):
            rows.append(old)
        else:
            _keep_signs(context, old)
    return tuple(sorted(rows, key=lambda row: row.low))


def _same_monster(old: Row, new: Row) -> bool:
    return (old.monster or old.event) == (new.monster or new.event)


def _same_roll_and_monster(old: Row, new: Row) -> bool:
    return old.low == new.low and _same_monster(old, new)


def _replaced_by_gm(old: Row, new: Row) -> bool:
    return old.low <= new.high and new.low <= old.high and bool({"monster", "event"} & set(old.edited))


def _merged(old: Row, new: Row) -> Row:
    changes: dict[str, Any] = {"low": new.low, "high": new.high}
    if _same_monster(old, new):
        changes |= {name: getattr(new, name) for name in ("event", "number", "number_in_lair")}
        changes |= {"clearable": new.clearable or old.clearable}
        changes |= {name: _cells(getattr(old, name), getattr(new, name), name) for name in SIGN_FIELDS}
    return evolve(old, **{name: value for name, value in changes.items() if name not in old.edited})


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
            written = (cell.text for cell in getattr(row, name) if cell.text and not cell.draft)
            signs = tuple(dict.fromkeys((*getattr(monster.signs, name), *written)))
            monster = evolve(monster, signs=evolve(monster.signs, **{name: signs}))
            context.campaign.monsters[monster.id] = monster


def redraft(context: Context, filled: set[str]) -> None:
    """A bare monster's rows are drafted anew once it is known, unless the party has seen their signs."""
    campaign = context.campaign
    for region in list(campaign.regions.values()) if filled else ():
        survey = campaign.surveys.get(region.id)
        seen = {mark.row for mark in survey.marks} if survey else set()
        rows = tuple(
            _undrafted(row) if row.monster in filled and row.id not in seen else row for row in region.rows
        )
        if rows != region.rows:
            campaign.regions[region.id] = draft_region(campaign, evolve(region, rows=rows), context.dice)


def _undrafted(row: Row) -> Row:
    drafted = [name for name in SIGN_FIELDS if all(cell.draft for cell in getattr(row, name))]
    return evolve(row, **dict.fromkeys(drafted, ()))  # type: ignore[arg-type]
