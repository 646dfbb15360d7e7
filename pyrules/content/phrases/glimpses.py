"""A few words on a monster's looks, which stand for a name that the players don't know (L25)."""

import re
from collections.abc import Sequence
from zlib import crc32

from pyrules.content.phrases.data import parts, texts
from pyrules.content.phrases.power_signs import telling_powers_of
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.suited import fitting
from pyrules.content.phrases.words import forms_in
from pyrules.model.bestiary import Monster

_OPENING = re.compile(
    r"(?:an?) ((?:[\w'-]+,? ){0,4}?[\w'-]+)"
    r"(?=[.:;]|$|, (?:with|its|all|and|\w+ing|\w+ed)\b"
    r"| (?:with|in|on|at|as|that|who|whose|under|like|is|has)\b)",
    re.I,
)


def glimpse_of(monster: Monster) -> str:
    """Its own glimpse or, where it has none, one made from its looks. It holds no word of its name."""
    return monster.glimpse or draft_glimpse(monster)


def draft_glimpse(monster: Monster) -> str:
    opening = None if "looks" in monster.guessed else _OPENING.match(monster.looks)
    if opening and " " in opening[1] and forms_in(opening[1]).isdisjoint(forms_in(monster.name)):
        text = opening[1]
    else:
        marks = [parts("power-signs", power, "glimpse") for power in telling_powers_of(monster)]
        nouns = [texts("glimpses", key) for key in shape_of(monster).keys]
        text = f"{_pick(monster, [*marks, texts('glimpses', 'manner')])} {_pick(monster, nouns)}"
    return text[:1].upper() + text[1:]


def _pick(monster: Monster, groups: Sequence[Sequence[str]]) -> str:
    """One of the first group that suits it, and always the same one."""
    options = next(filter(None, (fitting(monster, group) for group in groups)))
    return options[crc32(monster.id.encode()) % len(options)]
