"""How the GM's sentences will reach the players, and which of them give the monster's name away."""

from collections.abc import Iterable

from attrs import frozen

from pyrules.lore.lies import name_left_in, unnamed
from pyrules.model.bestiary import Monster


@frozen
class Wording:
    told: str
    tells_name: bool


def _is_reworded(text: str, monster: Monster) -> bool:
    return unnamed(text, monster).casefold().rstrip(".") != text.casefold().rstrip(".")


def lore_wordings(monster: Monster, texts: Iterable[str]) -> list[Wording]:
    """Those facts or rumors that are told in other words, or that still hold the name."""
    checked = ((text, bool(name_left_in(text, monster))) for text in texts if text)
    return [
        Wording(unnamed(text, monster), tells)
        for text, tells in checked
        if tells or _is_reworded(text, monster)
    ]


def sight_wordings(monster: Monster, texts: Iterable[str]) -> list[Wording]:
    """Those looks or signs that hold the name. They are shown just as they were written."""
    return [Wording(text, True) for text in texts if lore_wordings(monster, [text])]
