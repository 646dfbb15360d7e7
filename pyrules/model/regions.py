"""A region and its grid, as the GM wrote it (W1, W3, W11)."""

from enum import StrEnum

from attrs import field, frozen
from attrs.validators import min_len

from pyrules.dice import is_dice
from pyrules.errors import Refusal
from pyrules.i18n import N_, _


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


@frozen
class Cell:
    text: str
    draft: bool = False


@frozen
class Row:
    """A monster, or else an event. Each kind of sign has its cells in order; none means unwritten."""

    id: str
    low: int
    high: int
    monster: str = ""
    event: str = ""  # beside a monster, it is a note for the GM
    number: str = ""
    number_in_lair: str = ""
    lair: tuple[Cell, ...] = ()
    spoor: tuple[Cell, ...] = ()
    tracks: tuple[Cell, ...] = ()
    traces: tuple[Cell, ...] = ()
    clearable: bool = False
    edited: tuple[str, ...] = ()  # fields that the GM wrote, which imports leave alone

    def cells(self, column: Column) -> tuple[Cell, ...]:
        return {
            Column.MONSTER: (),
            Column.LAIR: self.lair,
            Column.SPOOR: self.spoor,
            Column.TRACKS: self.tracks,
            Column.TRACES: self.traces,
        }[column]


@frozen
class Meeting:
    """The dice of a meeting (W16). Surprise is x-in-6."""

    party_surprised: int = 2
    monsters_surprised: int = 2
    distance: str = "2d6x10"
    surprised_distance: str = "2d6x10"
    unit: str = N_("feet")
    reaction: str = "2d6"


DUNGEON = Meeting()
OUTDOORS = Meeting(distance="4d6x10", surprised_distance="1d4x10", unit=N_("yards"))


@frozen
class Region:
    id: str
    name: str
    about: str = ""
    dice: str = field(default="2d6", validator=is_dice)
    columns: tuple[Column, ...] = field(default=COLUMNS[6], validator=min_len(1))
    rows: tuple[Row, ...] = ()
    meeting: Meeting = DUNGEON
    spoor_age: bool = False
    misread_tracks: bool = False
    chance: int = 0  # an x-in-6 roll before the grid; 0 is off (W18)
    every_turns: int = 0  # a check fires by itself after this many Turns; 0 is off
    scenes: tuple[str, ...] = ()  # Foundry scenes' ids
    source: str = ""  # what it was imported from, so that importing again updates it

    def row(self, id: str) -> Row | None:
        return next((row for row in self.rows if row.id == id), None)

    def need_row(self, id: str) -> Row:
        if row := self.row(id):
            return row
        raise Refusal(_("{region} has no such row.", region=self.name))
