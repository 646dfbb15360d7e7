"""What happened, as events. These hold secrets: `views` decides what each viewer gets."""

from enum import StrEnum

from attrs import frozen

from pyrules.checks import Check
from pyrules.dice import Roll
from pyrules.model.notes import Note
from pyrules.model.regions import Column
from pyrules.words import N_


@frozen
class Subject:
    """The monster that a card is about."""

    label: str  # what the party called it then: a certain name, or else its looks
    named: bool  # whether the label is a name
    handle: str
    monster: str  # secret
    name: str  # secret


@frozen
class Who:
    id: str
    name: str


@frozen
class Met:
    """Surprise, distance and numbers (W4, W5). An empty lair has no subject, number or reaction."""

    party_surprise: Roll
    monster_surprise: Roll
    party_surprised: bool
    monsters_surprised: bool
    distance: Roll
    unit: str
    subject: Subject | None = None
    number: int = 0
    number_roll: Roll | None = None  # secret: its dice would hint at the monster
    reaction_roll: Roll | None = None  # secret
    reaction: str = ""  # secret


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
    hunt: bool = False
    chance_roll: Roll | None = None
    row_roll: Roll | None = None
    die: Roll | None = None  # the distinct die
    modifier: int = 0
    cause: Column | None = None  # of the modifier
    was_misread: bool = False  # misread tracks led here, which now shows
    face: int = 0  # the column, after the modifier
    row_span: str = ""  # the row, as the guard's grid heads it
    text: str = ""  # the sign or the event
    met: Met | None = None
    age_roll: Roll | None = None
    next_modifier: int = 0  # what spoor leaves waiting
    row: str = ""  # secret
    monster: str = ""  # secret
    name: str = ""  # secret
    note: str = ""  # secret: what the row says besides its monster
    misread_roll: Roll | None = None  # secret
    misread: bool = False  # secret


class Test(StrEnum):
    LEVEL = N_("Level Check")
    LORE = N_("Monster Lore Check")
    TRACES = N_("Reading the traces")


@frozen
class CheckCard:
    """A check rolled in the open. For everyone, but its difficulty and margin are secret (C5)."""

    id: str
    test: Test
    who: Who
    check: Check
    subject: Subject | None = None


class Source(StrEnum):
    KNOWN = N_("Common knowledge")
    HEARD = N_("Hearsay")
    STUDIED = N_("Studied")
    RECALLED = N_("From the notes")
    SHARED = N_("Shared with the party")
    WITNESSED = N_("Witnessed")
    TOLD = N_("From the GM")


@frozen
class LoreCard:
    """What one character, or with no `who` the party, is told. With no notes, nothing comes to mind."""

    id: str
    source: Source
    subject: Subject
    who: Who | None = None
    notes: tuple[Note, ...] = ()
    struck: tuple[Note, ...] = ()  # superseded hearsay
    unseen_check: Check | None = None  # secret (L12)
    gm_hint: str = ""  # secret


@frozen
class QuestionCard:
    """A question and, once it has one, its answer. For the asker."""

    id: str
    who: Who
    subject: Subject
    question: str
    open: bool
    answer: str = ""


@frozen
class CandidatesCard:
    """What may have left a trace (W9). For the reader."""

    id: str
    who: Who
    trace: str
    candidates: tuple[str, ...]
    name: str  # secret


@frozen
class CallCard:
    """The GM asks the guard to roll. For everyone."""

    id: str
    guard: Who


@frozen
class NewsCard:
    """One sentence for everyone: a choice made, a lair cleared."""

    id: str
    text: str
    next_modifier: int = 0


Card = EncounterCard | CheckCard | LoreCard | QuestionCard | CandidatesCard | CallCard | NewsCard
