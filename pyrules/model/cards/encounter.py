"""The cards of wandering monster checks."""

from enum import StrEnum

from attrs import frozen

from pyrules.dice import Roll
from pyrules.i18n import N_
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.regions import Column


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
