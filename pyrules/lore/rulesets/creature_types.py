"""A monster's Type, in the words of a ruleset's own list."""

import re
from collections.abc import Container

from pyrules.content.phrases.shapes import type_of
from pyrules.model.bestiary import Monster
from pyrules.text.plurals import singular

_AS_SIZE = re.compile(r"giant (?=\w)")

# Types in German, French, Spanish, Italian and Portuguese.
_TRANSLATED = {
    "aberration": r"aberra\w+",
    "beast": r"tiere?|bestien?|bêtes?|bestias?|bestie|bestas?|feras?",
    "celestial": r"himmlische\w*|célestes?|celestial\w+",
    "construct": r"konstrukte?|artificiel\w*|constructos?|costrutt[oi]|construtos?",
    "dragon": r"drachen?|dragón|dragones|drago|draghi|dragão",
    "elemental": r"elementare?|élémentaires?|elemental\w+",
    "fey": r"feen\w*|fées?|feéric\w+|follett[oi]",
    "fiend": r"unholde?|dämon\w*|fiélons?|infernal\w*|immond[oi]|corruptor\w*",
    "giant": r"riesen?|géants?|gigant[ei]s?",
    "humanoid": r"humano[iïó]de\w*|umanoid[ei]",
    "monstrosity": r"monstrosität\w*|monstru\w+|mostruosità",
    "ooze": r"schlicke?|vases?|cienos?|melm[ae]",
    "plant": r"pflanze\w*|plantes?|plantas?|vegetal[ei]",
    "undead": r"untot\w*|morts?|muertos?|mort[oi]s?",
}
_TRANSLATION = re.compile("|".join(f"(?P<{type}>{words})" for type, words in _TRANSLATED.items()))


def _in_english(word: str) -> str:
    translated = _TRANSLATION.fullmatch(word)
    return (translated and translated.lastgroup) or singular(word)


def creature_types(monster: Monster, listed: Container[str]) -> list[str]:
    """The listed words in its Type, or else the nearest of our own Types, if that is listed."""
    words = [_in_english(word) for word in re.findall(r"\w+", _AS_SIZE.sub("", monster.type.casefold()))]
    return [word for word in words if word in listed] or [
        nearest for nearest in [type_of(monster).name] if nearest in listed
    ]
