"""The cards of wandering monster checks."""

from enum import StrEnum

from attrs import frozen

from pyrules.dice import Roll
from pyrules.i18n import N_, _
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.clock import Time
from pyrules.model.meetings import Activity, Range, Reaction, unit_label
from pyrules.model.regions import Column


@frozen
class Appearing:
    """One kind of monster that is met, and how many."""

    subject: Subject
    number: int
    roll: Roll  # secret: its dice would hint at the monster


@frozen
class Met:
    """Surprise, distance and who is there (W4, W5). An empty lair has no group and no reaction."""

    party_surprise: Roll | None  # None where nobody is ever surprised
    monster_surprise: Roll | None
    party_surprised: bool
    monsters_surprised: bool
    distance: Roll
    unit: str
    range: Range | None = None  # the distance in words, in place of a number of units
    group: tuple[Appearing, ...] = ()
    reaction_roll: Roll | None = None  # secret
    reaction_modifier: int = 0  # secret
    reaction: Reaction | None = None  # secret
    activity_roll: Roll | None = None  # secret
    activity: Activity | None = None  # secret

    @property
    def subject(self) -> Subject | None:
        """The group's first monster."""
        return self.group[0].subject if self.group else None

    @property
    def number(self) -> int:
        return self.group[0].number if self.group else 0

    @property
    def number_roll(self) -> Roll | None:
        return self.group[0].roll if self.group else None

    @property
    def how_far(self) -> str:
        if self.range:
            return _(self.range)
        return f"{self.distance.total} {unit_label(self.unit)}".strip()

    @property
    def text(self) -> str:
        group = "; ".join(f"{one.number} × {one.subject.label.rstrip('.')}" for one in self.group)
        return f"{group} ({self.how_far})" if group else _("The lair is empty.")


class Found(StrEnum):
    NOTHING = N_("All quiet")  # a missed x-in-6 roll, or a cleared row
    EVENT = N_("Event")
    MONSTER = N_("Monster")
    LAIR = N_("Lair")
    SPOOR = N_("Spoor")
    TRACKS = N_("Tracks")
    NO_TRAIL = N_("No trail")
    TRACES = N_("Traces")


@frozen
class EncounterCard:
    """A wandering monster check, or one step of a hunt. For everyone."""

    id: str
    found: Found
    region: str  # secret; players get the name
    region_name: str
    guard: str = ""
    turn: int = 0
    time: Time | None = None
    hunt: bool = False
    chance_roll: Roll | None = None
    row_roll: Roll | None = None
    lead_rolls: tuple[Roll, ...] = ()  # on the tables that the row led to
    die: Roll | None = None  # the distinct die
    modifier: int = 0
    cause: Column | None = None  # of the modifier
    was_misread: bool = False  # misread tracks led here, which now shows
    face: int = 0  # the column, after the modifier
    row_span: str = ""  # the row, as the guard's grid heads it
    sign: str = ""  # the sign's text, or the event
    events: tuple[str, ...] = ()  # those that were drawn beside it
    met: Met | None = None
    age_roll: Roll | None = None
    next_modifier: int = 0  # what spoor leaves waiting
    row: str = ""  # secret: the key of the row reached
    tables: tuple[str, ...] = ()  # secret: the names of the tables that it led to
    monster: str = ""  # secret
    name: str = ""  # secret
    note: str = ""  # secret: what the row says besides its monster
    misread_roll: Roll | None = None  # secret
    misread: bool = False  # secret

    @property
    def words(self) -> str:
        """The sign or the event, or else what stands for it."""
        unwritten = {
            Found.NOTHING: _("Nothing stirs."),
            Found.NO_TRAIL: _("The party finds no trail to follow."),
        }
        return self.sign or ("" if self.met else unwritten.get(self.found, _("Something has been here.")))

    @property
    def text(self) -> str:
        """What the table was told."""
        return " ".join(filter(None, [self.words, self.met.text if self.met else "", *self.events]))


@frozen
class CallCard:
    """The GM asks the guard to roll. For everyone."""

    id: str
    guard: Who

    @property
    def text(self) -> str:
        return _("{who} has the guard, and is asked to roll.", who=self.guard.name)


@frozen
class NewsCard:
    """One sentence for everyone: a choice made, a lair cleared."""

    id: str
    text: str
    next_modifier: int = 0
