"""Where the distinct die lands, and what each sign does to the next roll. Shared with the odds."""

from pyrules.encounters.grid import cell_at, shows_trail
from pyrules.model.cards.encounter import Found
from pyrules.model.regions import Column, Region, Row
from pyrules.model.watch import Waiting

D6 = "1d6"
TOWARDS = -2  # following tracks (W7)
AWAY = 2


def distinct_die(region: Region) -> str:
    return f"1d{len(region.columns)}"


def passes_chance(region: Region, roll: int) -> bool:
    """Whether the region's x-in-6 roll brings an encounter (W18)."""
    return roll <= region.chance


def land(region: Region, die: int, modifier: int) -> int:
    """The column that a modified roll picks (W6, W7)."""
    return max(1, min(len(region.columns), die + modifier))


def found_at(region: Region, row: Row, face: int) -> Found:
    """What a row that is no lead gives in a column."""
    if not row.group:
        return Found.EVENT if row.event else Found.NOTHING
    column = region.columns[face - 1]
    if column is Column.TRACKS and not shows_trail(cell_at(region, row, face)):
        return Found.NO_TRAIL
    return Found(column.value)


def after_spoor(age: int | None) -> Waiting:
    """-3 (W6) or, with a d6 for its age, -1 if fresh and +1 if old (W12)."""
    return Waiting(-3 if age is None else -1 if age <= 3 else 1, Column.SPOOR)


def is_misread(roll: int) -> bool:
    """Whether the roll has the tracks read the wrong way round (W13)."""
    return roll <= 3


def following(misread: bool) -> int:
    return AWAY if misread else TOWARDS


def turning_away(row: str, misread: bool) -> Waiting:
    return Waiting(AWAY, Column.TRACKS, row if misread else "")


def true_modifier(waiting: Waiting) -> int:
    """What the waiting modifier turns out to be."""
    return TOWARDS if waiting.misread_row else waiting.modifier
