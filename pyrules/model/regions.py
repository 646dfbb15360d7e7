"""Regions and their tables, as the GM wrote them (W1, W3, W11, W19)."""

from enum import StrEnum
from functools import cached_property

from attrs import evolve, field, frozen
from attrs.validators import ge, le, min_len

from pyrules.dice import is_dice
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.meetings import DUNGEON, Meeting


class Column(StrEnum):
    MONSTER = N_("Monster")
    LAIR = N_("Lair")
    SPOOR = N_("Spoor")
    TRACKS = N_("Tracks")
    TRACES = N_("Traces")


def _columns(spoor: int, tracks: int, traces: int) -> tuple[Column, ...]:
    signs = (Column.SPOOR,) * spoor + (Column.TRACKS,) * tracks + (Column.TRACES,) * traces
    return (Column.MONSTER, Column.LAIR, *signs)


COLUMNS = {6: _columns(1, 1, 2), 8: _columns(2, 2, 2), 10: _columns(2, 3, 3)}
SAME_TABLE = "."  # as a row's `table`: roll again here, passing over the rows that say so
MOST_DRAWS = 10


@frozen
class Cell:
    text: str
    draft: bool = False


@frozen
class Member:
    """One kind of monster in a row's group. A blank number is the monster's own."""

    monster: str
    number: str = ""
    number_in_lair: str = ""


@frozen(cache_hash=True)
class Row:
    """A group of monsters, a lead to another table, an event, or nothing (W19).

    Its signs are those of the group's first monster. Each kind has its cells in order; none means unwritten.
    """

    id: str
    low: int
    high: int
    group: tuple[Member, ...] = ()
    event: str = ""  # beside a group or a lead, the row's own words, for the GM
    table: str = ""  # the id of the table that it leads to
    draws: int = field(default=1, validator=[ge(1), le(MOST_DRAWS)])  # how often that table is rolled
    lair: tuple[Cell, ...] = ()
    spoor: tuple[Cell, ...] = ()
    tracks: tuple[Cell, ...] = ()
    traces: tuple[Cell, ...] = ()
    clearable: bool = False
    edited: tuple[str, ...] = ()  # the attributes that the GM wrote, which imports leave alone

    @property
    def monster(self) -> str:
        """The id of the group's first monster."""
        return self.group[0].monster if self.group else ""

    @property
    def monsters(self) -> tuple[str, ...]:
        return tuple(member.monster for member in self.group)

    @property
    def number(self) -> str:
        return self.group[0].number if self.group else ""

    @property
    def number_in_lair(self) -> str:
        return self.group[0].number_in_lair if self.group else ""

    @property
    def blank(self) -> bool:
        return not (self.group or self.table or self.event)

    @property
    def contents(self) -> str:
        """What stands in it, for telling whether two rows are the same."""
        return " + ".join(self.monsters) or (f"→ {self.table}" if self.table else f"“{self.event}”")

    def with_first(self, **changes: str) -> "Row":
        """The row with changes to its first monster, if it has one."""
        return evolve(self, group=(evolve(self.group[0], **changes), *self.group[1:])) if self.group else self

    def cells(self, column: Column) -> tuple[Cell, ...]:
        return {
            Column.MONSTER: (),
            Column.LAIR: self.lair,
            Column.SPOOR: self.spoor,
            Column.TRACKS: self.tracks,
            Column.TRACES: self.traces,
        }[column]


@frozen(cache_hash=True)
class Table:
    """Rows on dice. One that is not a region is reached by a lead, or is a region's table for the night."""

    id: str
    name: str
    about: str = ""
    dice: str = field(default="2d6", validator=is_dice)
    # In play the columns are always the region's. A sub-table's say which signs are written for it.
    columns: tuple[Column, ...] = field(default=COLUMNS[6], validator=min_len(1))
    rows: tuple[Row, ...] = ()
    folder: str = ""
    source: str = ""  # what it was imported from, so that importing again updates it
    edited: tuple[str, ...] = ()  # what the GM changed: "dice", "columns", and "rows" for their rolls
    imported: tuple[str, ...] = ()  # its rows' `contents` as last imported, so that removed ones stay out

    @cached_property
    def _rows_by_id(self) -> dict[str, Row]:
        return {row.id: row for row in self.rows}

    def row(self, id: str) -> Row | None:
        return self._rows_by_id.get(id)

    def need_row(self, id: str) -> Row:
        if row := self.row(id):
            return row
        raise Refusal(_("{region} has no such row.", region=self.name))


@frozen(cache_hash=True)
class Region(Table):
    """A place where the party can be: a table, and how checks are rolled on it."""

    meeting: Meeting = DUNGEON
    spoor_age: bool = False
    misread_tracks: bool = False
    chance: int = 0  # an x-in-6 roll before the grid; 0 is off (W18)
    every_turns: int = 0  # a check falls due after this many Turns; 0 is off
    night: str = ""  # the id of the table that is rolled by night (W20)
    scenes: tuple[str, ...] = ()  # Foundry scenes' ids
