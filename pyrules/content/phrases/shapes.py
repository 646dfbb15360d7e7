"""What sort of body a monster has, as far as its Type, name and traits tell."""

import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from attrs import frozen

from pyrules.content.phrases.data import lexicon, read
from pyrules.content.phrases.words import words_in
from pyrules.model.bestiary import Monster

UNKNOWN = "unknown"
_OFF_LAND = frozenset(("aquatic", "airy", "rooted"))


@frozen
class Shape:
    """shapes.toml describes the fields. Each listed Type is also the shape of its vaguest member."""

    name: str
    type: str
    icon: str
    keys: tuple[str, ...]  # where to look for phrases, from the most particular to the least
    fits: frozenset[str]
    likely: frozenset[str]


def _keys(name: str, like: list[str]) -> tuple[str, ...]:
    return (name, *like, *(("land",) if _OFF_LAND.isdisjoint(like) else ()), "any")


@cache
def shapes() -> dict[str, Shape]:
    return {
        name: Shape(
            name,
            table.get("type", name),
            table["icon"],
            _keys(name, table.get("like", "").split()),
            frozenset((table.get("type", name), UNKNOWN, *table.get("fits", "").split())),
            frozenset(table.get("likely", "").split()),
        )
        for name, table in read("shapes").items()
    }


@lru_cache(4096)
def _named(text: str) -> tuple[Shape, ...]:
    return tuple(_suggested(text))


def _suggested(text: str) -> Iterator[Shape]:
    """The shapes that a name suggests, its head noun's first: "Giant Rat" and "Rat, Giant" are rats."""
    head, *rest = map(words_in, re.split(r"[,(]| of ", text.casefold()))
    for words in ([*next(iter(rest), ()), *head], *rest[1:]):
        for end in range(len(words), 0, -1):
            if words[end - 1] == "giant" and head[-1:] != ["giant"]:
                continue  # only a size
            for term in ("_".join(words[max(0, end - 2) : end]), words[end - 1]):
                yield from (shapes()[name] for name in lexicon("shapes").topics_of(term))


def _shape(wording: str, name: str, traits: Collection[str]) -> Shape:
    stated = next(iter(_named(wording)), shapes()[UNKNOWN])
    shape = next((s for s in (*_named(name), *_named(wording)) if stated.type in s.fits), stated)
    if "bodiless" in traits and shape.name in ("undead", UNKNOWN):
        return shapes()["ghost"]
    return shape


def shape_of(monster: Monster) -> Shape:
    return _shape(monster.type, monster.name, monster.traits)


def type_of(monster: Monster) -> Shape:
    """Its Type as one of those listed, or failing that a guess. It is never to be told as true."""
    return shapes()[next(iter(_named(monster.type)), _shape("", monster.name, monster.traits)).type]


def types_in(wording: str) -> set[str]:
    """Every listed Type that a wording touches."""
    return {shape.type for shape in _named(wording)}
