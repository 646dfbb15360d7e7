"""Asking the GM for physical dice, one roll at a time (C4). The command runs again with each answer."""

from attrs import frozen

from pyrules.dice import Typed
from pyrules.protocol.messages import Fields

FIELDS = ("by_hand", "typed", "rolled", "roll_rest")


@frozen
class ByHand:
    by_hand: bool = False
    typed: tuple[str, ...] = ()
    rolled: str | None = None
    roll_rest: bool = False

    @property
    def answers(self) -> tuple[str, ...]:
        return self.typed if self.rolled is None else (*self.typed, self.rolled)

    def dice(self, always: bool) -> Typed | None:
        wanted = always or self.by_hand or self.answers or self.roll_rest
        return Typed(*self.answers, ask=not self.roll_rest) if wanted else None


def split(args: Fields) -> tuple[Fields, Fields]:
    """The command's own arguments, and those of the dice."""
    return {k: v for k, v in args.items() if k not in FIELDS}, {k: v for k, v in args.items() if k in FIELDS}
