"""What a file says. Nothing here depends on a campaign."""

from collections.abc import Callable, Generator
from typing import TypeVar

from attrs import frozen

from pyrules.dice import parse
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.model.regions import Column

T = TypeVar("T")
Steps = Generator[float, None, T]  # long work, which yields how far along it is (0 to 1)
Warn = Callable[[str], None]


@frozen
class Entry:
    """One row of a table: a monster, or else an event."""

    low: int = 0
    high: int = 0
    monster: str = ""
    event: str = ""
    number: str = ""
    number_in_lair: str = ""
    note: str = ""  # what the row says besides its monster and number
    actor: str = ""  # the UUID that the row links to
    lair: tuple[str, ...] = ()
    spoor: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()
    clearable: bool = False
    surely_event: bool = False  # the file says so, whatever monster the words name


@frozen
class Table:
    name: str
    dice: str
    rows: tuple[Entry, ...]
    columns: tuple[Column, ...] = (Column.MONSTER,)  # of the grid, as far as the file has them
    dice_guessed: bool = False
    encounters: bool = True  # false if it seems to be a table of something else
    source: str = ""  # a RollTable's UUID

    def reaches(self, row: Entry) -> bool:
        totals = parse(self.dice).totals
        return row.low <= totals[-1] and row.high >= totals[0]


@frozen
class Reading:
    monsters: tuple[Monster, ...] = ()
    tables: tuple[Table, ...] = ()
    characters: tuple[Character, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.monsters or self.tables or self.characters)

    def tally(self, tables: int) -> str:
        """Such as "235 monsters, 1 table"."""
        counts = (
            (len(self.monsters), _("1 monster"), _("{count} monsters", count=len(self.monsters))),
            (tables, _("1 table"), _("{count} tables", count=tables)),
            (len(self.characters), _("1 character"), _("{count} characters", count=len(self.characters))),
        )
        return ", ".join(one if count == 1 else several for count, one, several in counts if count)


def finish(steps: Steps[T]) -> T:
    """Do the work in one go."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


def portion(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same steps, as one part of a longer job."""
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
