"""False names for a published monster: those of its look-alikes, spelled as its own is."""

import re
from collections.abc import Iterator

from pyrules.content import classics
from pyrules.content.classics import Classic
from pyrules.lore.lies.teller import Teller
from pyrules.text.names import name_words, slug, word_key

_ALIAS = re.compile(r" ?\((?!lesser|greater|intermediate|giant|\d)[^()\d]*(?<!form)\)", re.I)  # "(Cornugon)"
FAMILY = 4  # classics that share a noun, such as the golems
_GRADE = re.compile(r"(?:,| ?\()[^,()]*(?:\d|\bform\b)[^,()]*\)?|\*+$", re.I)  # ", Hybrid Form", " (3 HD)"


def lies(teller: Teller, classic: Classic) -> Iterator[str]:
    """A red dragon is taken for another dragon before it is taken for a wyvern."""
    noun = classic.name.rpartition(" ")[2]
    family = [name for name in classics.known_names() if name.endswith(f" {noun}") and name != classic.name]
    if " " not in classic.name or len(family) < FAMILY - 1:
        family = []
    near = [name for other in map(classics.entry, classic.lookalikes) if other for name in other.lookalikes]
    is_plain = classic.type == "Beast"  # a giant rat is no likelier a brown rat than a giant weasel
    groups = ((*family, *classic.lookalikes) if is_plain else family, classic.lookalikes, near)
    for name in (name for group in groups for name in teller.shuffled(group)):
        if name != classic.name:
            yield _spelled(teller, classic.name, name)


def _spelled(teller: Teller, own: str, other: str) -> str:
    """As "Dragon, Red (9 HD)" is to "Red Dragon"."""
    truth = _ALIAS.sub("", teller.monster.name)
    truth = re.sub(rf",? {re.escape(own)} form$", "", truth, flags=re.I)
    old, new = own.rpartition(" "), other.rpartition(" ")
    if old[0] and new[0] and old[2] == new[2] and old[0].lower() in truth.lower():
        name = re.sub(re.escape(old[0]), new[0], truth, count=1, flags=re.I)
    elif old[0] and old[0] == new[0] and old[2].lower() in truth.lower():
        name = re.sub(re.escape(old[2]), new[2], truth, count=1, flags=re.I)
    else:
        inverted = f"{new[2]}, {new[0]}" if new[0] and " of " not in other else other
        monsters = teller.campaign.monsters
        listed = (monsters[id].name for id in map(slug, (other, inverted)) if id in monsters)
        name = next((name for name in listed if _is_called(name, other)), "")
        name = name or (inverted if "," in _GRADE.sub("", truth) else other) + "".join(_GRADE.findall(truth))
    return name.lower() if truth.islower() else name.upper() if truth.isupper() else name


def _is_called(name: str, classic: str) -> bool:
    return {*map(word_key, name_words(name))} == {*map(word_key, name_words(classic))}
