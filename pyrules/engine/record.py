"""One command's result."""

from typing import Any

from attrs import field, frozen
from attrs.validators import ge, lt, matches_re

from pyrules.engine.codec import decode
from pyrules.engine.state import Changes
from pyrules.model.cards import Card

CARDS: Any = tuple[Card, ...]


@frozen
class Head:
    seq: int
    id: str = field(validator=matches_re(r"[A-Za-z0-9_]{0,40}"))
    parent: str
    at: int = field(validator=[ge(0), lt(10**14)])  # in milliseconds
    command: str
    summary: str = ""  # for the GM's log
    undoes: str = ""  # the id of the command whose cards this withdraws
    redoes: str = ""
    redrawn: tuple[str, ...] = ()
    background: bool = False  # nobody chose it, as with a tick of world time, so undo passes over it


@frozen
class Record:
    head: Head
    changes: Changes
    cards_text: str = "[]"

    @property
    def cards(self) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = decode(self.cards_text, CARDS)
        return cards
