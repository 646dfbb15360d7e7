"""A few words on a monster's looks, which stand for a name that the players don't know (L25)."""

import re
from collections.abc import Sequence
from zlib import crc32

from pyrules.content.phrases.data import parts, texts
from pyrules.content.phrases.power_signs import telling_powers_of
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.suited import fitting
from pyrules.i18n import _
from pyrules.model.bestiary import Monster

_OPENING = re.compile(
    r"(?:(?:an?|the) )?([\w'-]+(?:, (?=[\w'-]+ [\w'-]+\b)[\w'-]+)?(?: [\w'-]+){1,3}?)"
    r"(?=[.,:;]|$| (?:with|in|on|at|as|that|who|whose|under|like|is|has|and)\b)",
    re.I,
)
_NO_NOUN = re.compile(r"(?:it|you|what|they|there|this|behind|however)\b", re.I)


def glimpse_of(monster: Monster) -> str:
    """Its own glimpse or, where it has none, one made from its looks. It holds no word of its name."""
    return monster.glimpse or draft_glimpse(monster)


def draft_glimpse(monster: Monster) -> str:
    """Looks that the GM wrote are all that it may show, since they may be a disguise."""
    if monster.looks and "looks" not in monster.guessed:
        opening = _OPENING.match(monster.looks)
        fits = opening and not _NO_NOUN.match(opening[1]) and fitting(monster, [opening[1]])
        text = opening[1] if opening and fits else _("Something strange")
    else:
        marks = [parts("power-signs", power, "glimpse") for power in telling_powers_of(monster)]
        nouns = [texts("glimpses", key) for key in shape_of(monster).keys]
        text = f"{_pick(monster, [*marks, texts('glimpses', 'manner')])} {_pick(monster, nouns)}"
    return text[:1].upper() + text[1:]


def _pick(monster: Monster, groups: Sequence[Sequence[str]]) -> str:
    """One of the first group that suits it, and always the same one."""
    options = next(filter(None, (fitting(monster, group) for group in groups)), [""])
    return options[crc32(monster.id.encode()) % len(options)]
