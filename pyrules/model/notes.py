"""What characters have been told about monsters."""

from attrs import frozen

from pyrules.model.bestiary import Piece
from pyrules.model.checks import Outcome


@frozen
class Note:
    piece: Piece
    text: str
    true: bool = True  # for the GM's eyes only
    certain: bool = True
    witnessed: bool = False
    heard_by: str = ""  # the id of the character who heard it, once it is shared or passed on
    question: str = ""  # what an answer answers


@frozen
class Knowledge:
    """One character's, or the party's, notes on one monster."""

    notes: tuple[Note, ...] = ()
    jotting: str = ""  # the player's own words
    level_checked_at: int | None = None  # the level at the last Level Check
    studied_at: int | None = None  # the level at the last Monster Lore Check
    given_basics: bool = False  # the free set of a Common or Famous monster
    given_rumor: bool = False  # Monster Lore's extra rumor, with that set
    may_ask: Outcome | None = None  # the failure after which the player may still ask (L9)
    yes_no_questions: int = 0
    open_questions: int = 0
    card: str = ""  # the latest card, which carries the buttons


@frozen
class Acquaintance:
    """A monster that the party has come across, and how it looked to them."""

    handle: str
    looks: str = ""
    seen: bool = False  # met or clicked, and not only told of


@frozen
class Handle:
    """What a handle stands for."""

    monster: str


@frozen
class Hearsay:
    """The one true version of a piece, and its fixed lies (L19)."""

    truth: str
    lies: tuple[str, ...]


@frozen
class Question:
    """A question that waits for the GM. Its id is its card's."""

    id: str
    character: str
    monster: str
    text: str
    open: bool
    at: int = 0


@frozen
class Outdated:
    """Certain notes on one monster that an edit has made false. The GM has yet to say what becomes of them."""

    card: str
    notes: tuple[Note, ...]


@frozen
class TraceReading:
    """A character's attempt to name what left a trace (W9)."""

    trace: str
    level: int
    candidates: tuple[str, ...] = ()
