"""A monster's Type, in the words of a ruleset's own list."""

import re
from collections.abc import Container

from pyrules.content.phrases.shapes import type_of
from pyrules.model.bestiary import Monster
from pyrules.text.plurals import singular

_AS_SIZE = re.compile(r"giant (?=\w)")


def creature_types(monster: Monster, listed: Container[str]) -> list[str]:
    """The listed words in its Type, or else the nearest of our own Types, if that is listed."""
    words = [singular(word) for word in re.findall(r"\w+", _AS_SIZE.sub("", monster.type.casefold()))]
    return [word for word in words if word in listed] or [
        nearest for nearest in [type_of(monster).name] if nearest in listed
    ]
