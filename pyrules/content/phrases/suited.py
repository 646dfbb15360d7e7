"""The built-in phrases that can be said of one monster."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pyrules.content.phrases.data import Phrase, lines
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.words import forms_in
from pyrules.model.bestiary import Monster

_SIZE = re.compile(r"\bsize\W+(\w+)", re.I)
_SLIGHT = frozenset(("tiny", "small", "wyrmling", "infant", "hatchling"))


def suited(book: str, monster: Monster, keys: Iterable[str] | None = None) -> list[Phrase]:
    """Those under the keys, by default its shape's, that use no word of its name and don't outsize it."""
    name = forms_in(monster.name)
    sized = name | forms_in(" ".join((*monster.tags, *_SIZE.findall(monster.stat_block[:400]))))
    slight = bool(sized & _SLIGHT) or (monster.threat is not None and monster.threat < 1)
    phrases = lines(book, *(shape_of(monster).keys if keys is None else keys))
    return [line for line in phrases if name.isdisjoint(line.words) and not (slight and line.big)]


def fitting(monster: Monster, texts: Iterable[str]) -> list[str]:
    """Those that use no word of its name."""
    name = forms_in(monster.name)
    return [text for text in texts if name.isdisjoint(_words(text))]


_words = lru_cache(4096)(forms_in)
