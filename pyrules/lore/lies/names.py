"""False names. They are invented, since a borrowed one would name another monster."""

import re
from collections.abc import Iterator

from pyrules.campaign.state import Campaign
from pyrules.lore.lies.teller import Teller, names_another
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster
from pyrules.stock.data import texts
from pyrules.stock.shapes import shape_of
from pyrules.stock.words import SMALL_WORDS, forms_in

_WORD = re.compile(r"([^\W\d_]+(?:['’][^\W\d_]+)?)")
TRIES = 500


def _grades() -> set[str]:
    """Words such as "Giant" and "Young", which a false name keeps as they are."""
    return {*texts("names", "grades"), *SMALL_WORDS}


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    shared = forms_in(text) & forms_in(monster.name)
    kept = " ".join(word for word in text.split() if word.casefold() not in shared)
    return shared <= _grades() and not names_another(campaign, monster, kept)


def _coined(teller: Teller) -> str:
    pick = teller.dice.pick
    return pick(texts("names", "stems")) + pick(texts("names", "endings"))


def _invented(teller: Teller) -> str:
    """The true name with each word changed, so that its length, commas and capitals are the same."""
    monster, pick = teller.monster, teller.dice.pick
    parts = _WORD.split(monster.name if _WORD.search(monster.name) else "Nameless")
    words = parts[1::2]
    first_clause = _WORD.findall(re.split(r"[,(]| of ", "".join(parts))[0])
    head = max(0, len(first_clause) - 1)
    shape = shape_of(monster)
    nouns = texts("names", shape.name) or texts("names", shape.type)
    epithets = teller.shuffled(texts("names", "epithets") * len(words))
    for nth, word in enumerate(words):
        if nth == head:
            new = _coined(teller) if len(first_clause) == 1 else pick(nouns)
        else:
            new = word if word.casefold() in _grades() else next(epithets)
        parts[2 * nth + 1] = cased_like(new, word)
    return "".join(parts)


def lies(teller: Teller) -> Iterator[str]:
    return (_invented(teller) for _try in range(TRIES))
