"""False Types."""

import re
from collections.abc import Iterator
from itertools import islice

from pyrules.content.phrases.data import read, texts
from pyrules.content.phrases.shapes import shape_of, type_of, types_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, commonest_first, names_another, sort_of
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster
from pyrules.text.names import name_words, word_key
from pyrules.text.plurals import plural, singular

_SIZE = re.compile(r"(?:swarm of )?(?:tiny|small|medium|large|huge|gargantuan|colossal) (?=\w)", re.I)
# Other words for much the same thing.
_SYNONYMS = ({"beast", "vermin"}, {"outsider", "fiend"}, {"outsider", "celestial"})
# What nobody who had seen it would believe.
_UNLIKE = {
    "animal": {"humanoid", "giant", "ooze", "plant"},
    "person": {"beast", "vermin", "ooze", "plant", "dragon"},
}


def _bare(wording: str) -> str:
    """Without its size and brackets: "swarm of Tiny beasts" is "beast", as one of them would be."""
    bare = _SIZE.sub("", wording.partition("(")[0]).strip()
    return singular(bare) if wording.casefold().startswith("swarm of") else bare


def _keys(text: str) -> set[str]:
    return {*map(word_key, name_words(text))}


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    true = {type_of(monster).name, *types_in(monster.type)}
    true.update(*(pair for pair in _SYNONYMS if pair & true))
    if "type" in monster.guessed:  # the GM's own game may file it otherwise
        true.add(shape_of(monster).type)
    shares_a_word = _keys(_bare(text)) & _keys(f"{monster.type} {monster.name}")
    return not (shares_a_word or true & types_in(_bare(text)) or names_another(campaign, monster, text))


def _leading(teller: Teller, borrowed: list[str]) -> list[list[str]]:
    """The commonest Type comes first as often as it is true, for pools of one lie, and otherwise second."""
    commonest = commonest_first(borrowed)[:1]
    rest = [type for type in borrowed if type not in commonest]
    if not rest or teller.dice.pick(range(len(rest))) < len(borrowed) - len(rest):
        return [commonest]
    usable = (type for type in teller.shuffled(rest) if is_false(teller.campaign, teller.monster, type))
    return [[*islice(usable, 1)], commonest]


def lies(teller: Teller) -> Iterator[str]:
    """Other monsters' Types, each as often as they have it, and then those that it could be mistaken for."""
    monster = teller.monster
    truth, unlike = monster.type, _UNLIKE.get(sort_of(monster), set())
    borrowed = [_bare(other.type) for other in teller.others() if not unlike & types_in(_bare(other.type))]
    mistakes = read("shapes")[type_of(monster).name]["mistaken"].split()
    built_in = (mistakes, texts("names", "types")) if teller.english or "type" in monster.guessed else ()
    size = "".join(_SIZE.findall(truth)[:1])
    subtypes = [re.sub(r"^[^(]*", "", other.type) for other in teller.others()] if "(" in truth else []
    subtypes = [*filter(None, subtypes)] or [f"({word})" for word in texts("names", "subtypes") if built_in]
    for group in (*_leading(teller, borrowed), borrowed, *built_in):
        for wording in filter(None, teller.shuffled(group)):
            main = plural(wording) if size.casefold().startswith("swarm") else wording
            if main.islower() or _bare(truth).islower():
                main = cased_like(main, _bare(truth))
            subtype = f" {teller.dice.pick(subtypes)}" if "(" in truth and subtypes else ""
            yield size + main + cased_like(subtype, truth.partition("(")[2])
