"""What characters have been told about monsters."""

from attrs import frozen

from pyrules.i18n import _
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
    also_heard_by: tuple[str, ...] = ()  # others who shared the same hearsay

    @property
    def hearers(self) -> tuple[str, ...]:
        return (self.heard_by, *self.also_heard_by) if self.heard_by else ()

    @property
    def wording(self) -> tuple[Piece, str, bool, str]:
        """What a note has in common with its copies."""
        return self.piece, self.text, self.certain, self.question

    @property
    def line(self) -> str:
        """As plain text, with hearsay in quotation marks."""
        return f"{self.question or _(self.piece) + ':'} {self.text if self.certain else f'“{self.text}”'}"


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
    learned: bool = False  # a lore check has given the basics, so a click makes no other
    tries: int = 0  # at that level, while another is allowed (C8)
    facts_recalled: int = 0  # how many facts secret checks have told, truly or falsely
    retracted: tuple[Note, ...] = ()  # which earlier cards no longer show


@frozen
class Acquaintance:
    """A monster that the party has come across, and how it looked to them."""

    handle: str
    looks: str = ""  # blank while it is only heard of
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
    """Certain notes on one monster that an edit has made false. They wait for the GM's word."""

    card: str
    notes: tuple[Note, ...]


@frozen
class TraceReading:
    """A character's attempt to name what left a trace (W9)."""

    trace: str
    level: int
    candidates: tuple[str, ...] = ()
