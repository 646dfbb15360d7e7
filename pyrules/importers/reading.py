"""What some files say. Nothing here depends on a campaign."""

from enum import StrEnum

from attrs import evolve, frozen

from pyrules.dice import parse
from pyrules.i18n import N_, ngettext
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.model.regions import Column
from pyrules.text.rows import Named


class Role(StrEnum):
    REGION = N_("Region")
    SUB_TABLE = N_("Sub-table")
    NIGHT = N_("By night")


@frozen
class ImportedRow:
    """One row of a table: a group, an event, a lead, or nothing."""

    low: int = 0
    high: int = 0
    words: str = ""  # as the file has them
    group: tuple[Named, ...] = ()
    event: str = ""
    note: str = ""  # what the row says besides its group or its lead
    table: str = ""  # the name of the table that it leads to
    table_uuid: str = ""
    again: bool = False  # it leads to its own table
    draws: int = 1
    guessed: bool = False
    lair: tuple[str, ...] = ()
    spoor: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()
    clearable: bool = False

    @property
    def monster(self) -> str:
        return self.group[0].name if self.group else ""

    @property
    def number(self) -> str:
        return self.group[0].number if self.group else ""

    @property
    def number_in_lair(self) -> str:
        return self.group[0].number_in_lair if self.group else ""

    @property
    def nothing(self) -> bool:
        return not (self.group or self.event or self.table or self.again)


@frozen
class Place:
    """Where something stands in the input."""

    file: str = ""
    title: str = ""  # the heading or caption just above it
    chapters: tuple[str, ...] = ()  # the headings above that one, outermost first
    anchor: str = ""  # what links call it: a RollTable's UUID, or an Obsidian block's "^id"

    def under(self, title: str) -> "Place":
        """The place below a further title, if there is one."""
        chapters = (*self.chapters, self.title)[-4:] if self.title else self.chapters
        return evolve(self, title=title, chapters=chapters) if title else self


@frozen
class ImportedTable:
    name: str
    dice: str
    rows: tuple[ImportedRow, ...]
    columns: tuple[Column, ...] = (Column.MONSTER,)  # of the grid, as far as the file has them
    dice_guessed: bool = False
    encounters: bool = True  # false if it seems to be a table of something else
    place: Place = Place()
    heading: str = ""  # of its column, where that says more than "Encounter"
    exported: bool = False  # by us, so its rows mean just what they say
    role: Role = Role.REGION
    night: str = ""  # the name of its table for the night
    outdoors: bool = False

    def reaches(self, row: ImportedRow) -> bool:
        totals = parse(self.dice).totals
        return row.low <= totals[-1] and row.high >= totals[0]


@frozen
class LeftOut:
    """A part of the input that an import doesn't take. What is `minor`, such as prose, gets no warning."""

    place: Place
    why: str
    texts: tuple[str, ...] = ()
    minor: bool = False

    @property
    def where(self) -> str:
        return ", ".join(filter(None, (self.place.file, self.place.title[:80])))


@frozen
class Reading:
    monsters: tuple[Monster, ...] = ()
    tables: tuple[ImportedTable, ...] = ()
    characters: tuple[Character, ...] = ()
    warnings: tuple[str, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @property
    def empty(self) -> bool:
        return not (self.monsters or self.tables or self.characters)

    def tally(self, tables: int) -> str:
        """Such as "235 monsters, 1 table"."""
        monsters, characters = len(self.monsters), len(self.characters)
        counts = (
            monsters and ngettext("{count} monster", "{count} monsters", monsters),
            tables and ngettext("{count} table", "{count} tables", tables),
            characters and ngettext("{count} character", "{count} characters", characters),
        )
        return ", ".join(count for count in counts if count)
