"""A grid's drafted cells are its monsters' signs, so they are the same in every region (W17, W21)."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from attrs import evolve

from pyrules.dice import Dice
from pyrules.encounters.grid import shows_trail, trackable
from pyrules.encounters.tables import tables_mentioning
from pyrules.engine.entries import UsedId
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Cell, Column, Region, Row, Table
from pyrules.prep.drafting.fields import filled, is_open, undrafted, value_of, with_values
from pyrules.prep.drafting.monsters import with_signs
from pyrules.text.names import slug

AnyTable = TypeVar("AnyTable", bound=Table)
Keeps = Callable[[Row, Cell], bool]  # whether a draft is to stay

SIGNS = (Column.LAIR, Column.SPOOR, Column.TRACKS, Column.TRACES)
NO_TRAIL = Cell("None", draft=True)
_TRAIL = ("tracks", "untrackable")
_NUMBERS = ("number", "number_in_lair")


def kind_of(column: Column) -> str:
    """The field that holds a column's signs, in a row and in a monster's signs."""
    return column.name.lower()


def with_cells(row: Row, column: Column, cells: Collection[Cell]) -> Row:
    field: dict[str, Any] = {kind_of(column): tuple(cells)}
    return evolve(row, **field)


def without_drafts(row: Row, keeps: Keeps = lambda _row, _cell: False) -> Row:
    for column in SIGNS:
        old = row.cells(column)
        cells = [Cell("") if cell.draft and not keeps(row, cell) else cell for cell in old]
        if column is Column.TRACKS and old and cells[0] != old[0]:
            cells = [cell for cell in cells if cell.text]  # a blank here would mean no trail (W8)
        row = with_cells(row, column, cells) if cells != list(old) else row
    return row


def _drafted_row(row: Row, monster: Monster, table: Table) -> Row:
    """Its unwritten cells take the monster's signs. A column beyond those repeats an earlier one (W11)."""
    numbers = {name: getattr(monster, name) for name in _NUMBERS if name not in monster.drafted}
    if unwritten := {name: number for name, number in numbers.items() if number and not getattr(row, name)}:
        row = row.with_first(**unwritten)
    for column in SIGNS:
        old, count = row.cells(column), table.columns.count(column)
        if column is Column.TRACKS and (monster.untrackable or not trackable(row)):
            row = row if old or not count else with_cells(row, column, [NO_TRAIL])
            continue
        written = {cell.text for cell in old}
        spare = (Cell(text, draft=True) for text in value_of(monster, kind_of(column)) if text not in written)
        padded = [*old, *[Cell("")] * (count - len(old))]
        means_none = column is Column.TRACKS and bool(old)
        cells = [
            cell if cell.text.strip() or at >= count or (means_none and not at) else next(spare, cell)
            for at, cell in enumerate(padded)
        ]
        while len(cells) > len(old) and not cells[-1].text:
            cells.pop()
        row = with_cells(row, column, cells) if tuple(cells) != old else row
    return row


def _with_drafts(table: AnyTable, monsters: Mapping[str, Monster]) -> AnyTable:
    """Draft the rows whose ids are given. A trace that two monsters share goes in different columns (W10)."""
    rows = {row.id: _drafted_row(row, monsters[row.id], table) for row in table.rows if row.id in monsters}
    movable = {row.id for row in table.rows if row.id in rows and not any(cell.text for cell in row.traces)}
    owners: dict[tuple[int, str], str] = {}

    def clashes(row: Row) -> int:
        cells = enumerate(row.traces)
        return sum(owners.get((at, cell.text), row.monster) != row.monster for at, cell in cells)

    for old in sorted(table.rows, key=lambda row: row.id in movable) if movable else ():
        row = rows.get(old.id, old)
        if row.id in movable and clashes(row):
            row = rows[row.id] = min(row, evolve(row, traces=row.traces[::-1]), key=clashes)
        for at, cell in enumerate(row.traces):
            owners.setdefault((at, cell.text), row.monster)
    return evolve(table, rows=tuple(rows.get(row.id, row) for row in table.rows))


def draft_region(
    campaign: Campaign, region: AnyTable, dice: Dice, only: Collection[str] | None = None
) -> AnyTable:
    """The table with every unwritten sign drafted, or those of the rows whose ids are in `only`.

    A monster that lacks signs is given them, for good.
    """
    rows = [
        row for row in region.rows if (only is None or row.id in only) and row.monster in campaign.monsters
    ]
    ids = dict.fromkeys(row.monster for row in rows)
    monsters = {id: _signed(campaign, campaign.monsters[id], dice) for id in ids}
    return _with_drafts(region, {row.id: monsters[row.monster] for row in rows})


def _signed(campaign: Campaign, monster: Monster, dice: Dice) -> Monster:
    """A monster from before signs were kept takes the drafts that a grid already holds for it."""
    if not any(
        is_open(monster, kind_of(c)) for c in SIGNS if c is not Column.TRACKS or not monster.untrackable
    ):
        return monster
    monster = with_signs(filled(monster, _drafts_in_grids(campaign, monster, lambda _row, _cell: True)), dice)
    campaign.monsters[monster.id] = monster
    return monster


def _drafts_in_grids(campaign: Campaign, monster: Monster, wanted: Keeps) -> dict[str, Any]:
    """For each kind of sign, the wanted drafts of the first row that has any."""
    rows = [
        row
        for table in tables_mentioning(campaign, monster.id)
        for row in table.rows
        if row.monster == monster.id
    ]
    found: dict[str, Any] = {}
    for row in reversed(rows):
        for column in SIGNS:
            if cells := [cell for cell in row.cells(column) if cell.draft and wanted(row, cell)]:
                hidden = column is Column.TRACKS and not shows_trail(cells[0])
                found[kind_of(column)] = () if hidden else tuple(cell.text for cell in cells)
                found |= {"untrackable": hidden} if column is Column.TRACKS else {}
    return found


def recorded(campaign: Campaign) -> Keeps:
    """Whether the guard has copied a cell, in any region."""
    marks = {
        (mark.row.rpartition("/")[2], mark.text)
        for survey in campaign.surveys.values()
        for mark in survey.marks
        if mark.text or not mark.monster
    }
    return lambda row, cell: (row.id, "" if cell == NO_TRAIL else cell.text) in marks


def save_monster(campaign: Campaign, monster: Monster, *, keep_recorded: bool = True) -> None:
    """Store a monster. Every grid's drafts follow its signs, but for those that the guard has recorded."""
    old = campaign.monsters.get(monster.id)
    if old and old.name != monster.name and not monster.id.startswith(slug(monster.name)):
        campaign.used_ids[f"monsters/{slug(monster.name)}"] = UsedId()  # so that no lie is its new name
    if old and (old.signs, old.untrackable) != (monster.signs, monster.untrackable):
        tables = tables_mentioning(campaign, monster.id)
        keeps: Keeps = recorded(campaign) if tables and keep_recorded else lambda _row, _cell: False
        monster = _with_learned_signs(monster, _drafts_in_grids(campaign, monster, keeps))
        for table in tables:
            own = {row.id: monster for row in table.rows if row.monster == monster.id}
            rows = tuple(without_drafts(row, keeps) if row.id in own else row for row in table.rows)
            store_table(campaign, _with_drafts(evolve(table, rows=rows), own))
    campaign.monsters[monster.id] = monster


def store_table(campaign: Campaign, table: Table) -> None:
    """Only its signs have changed, so nothing in play has to follow."""
    if isinstance(table, Region):
        campaign.regions[table.id] = table
    else:
        campaign.tables[table.id] = table


def _with_learned_signs(monster: Monster, learned: dict[str, Any]) -> Monster:
    """What the players have learned of its signs takes the place of new drafts."""
    values = {
        kind: tuple(dict.fromkeys((*texts, *value_of(monster, kind))))[
            : max(len(texts), len(value_of(monster, kind)))
        ]
        for kind, texts in learned.items()
        if kind != "untrackable" and kind in monster.drafted
    }
    if "untrackable" in learned and {*_TRAIL} & {*monster.drafted}:
        values.pop("tracks", None)
        monster = filled(undrafted(monster, _TRAIL), {name: learned[name] for name in _TRAIL})
    return with_values(monster, values)
