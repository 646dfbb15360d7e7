"""False names. They come from the stock, since a borrowed one would name another monster."""

import re
from collections.abc import Iterator
from itertools import cycle, groupby

from pyrules.content.phrases.data import texts
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.words import SMALL_WORDS, forms_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, names_another
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster

_CLAUSE = re.compile(r"\([^()]*\)|[^,()\s][^,()]*?(?=\s*(?:[,()]|$))")
_GRADED = re.compile(r"[,(][^,()]*\d[^,()]*|\S*\d\S*")  # ", 1st-Level Warrior", "(3 HD", "1d4+8HD"
TRIES = 40


def _is_kept(word: str) -> bool:
    """Words such as "Young" and "3HD", which a false name keeps as they are."""
    return word.casefold() in texts("names", "grades") or bool(_GRADED.search(word))


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    own = " ".join(word for word in re.findall(r"[^\s,()]+", _GRADED.sub("", text)) if not _is_kept(word))
    return not forms_in(own) & forms_in(monster.name) and not names_another(campaign, monster, own)


def _epithets(words: list[str], epithets: Iterator[str]) -> list[str]:
    """One epithet for each run of words that is not kept."""
    runs = ((kept, " ".join(run)) for kept, run in groupby(words, _is_kept))
    return [run if kept else cased_like(next(epithets), run.split()[0]) for kept, run in runs]


def _main_clause(clause: str, noun: str, epithets: Iterator[str]) -> str:
    words = clause.split()
    last = len(words) - 1
    heads = [at for at, word in enumerate(words) if not _is_kept(word)]
    head = last if not heads or words[last].casefold() == "giant" else heads[-1]
    before, noun = words[:head], cased_like(noun, words[head])
    if [word.casefold() for word in before[:2]] == ["swarm", "of"]:
        return " ".join((*before[:2], noun + ("S" if noun.isupper() else "s")))
    before = [word for word in before if word.casefold() not in SMALL_WORDS]
    return " ".join((*_epithets(before, epithets), noun, *words[head + 1 :]))


def _invented(name: str, nouns: Iterator[str], epithets: Iterator[str]) -> str:
    """A name of the same build: "Snake, Rock Python (3HD)" may give "Krait, Banded (3HD)"."""
    main = _CLAUSE.search(name)

    def changed(clause: re.Match[str]) -> str:
        text = clause[0].strip("()")
        if main and clause.start() == main.start():
            new = _main_clause(text, next(nouns), epithets)
        elif re.search(r"\d", text) or all(map(_is_kept, text.split())):
            new = text
        elif text != clause[0]:
            new = cased_like(next(nouns), text)  # brackets hold another name for it
        else:
            new = " ".join(_epithets(text.split(), epithets))
        return clause[0].replace(text, new)

    return _CLAUSE.sub(changed, name)


def lies(teller: Teller) -> Iterator[str]:
    """Longer names follow, for when the bestiary has taken the short ones."""
    stock = next(filter(None, (texts("names", key) for key in shape_of(teller.monster).keys)))
    nouns, epithets = (cycle(teller.shuffled(words)) for words in (stock, texts("names", "epithets")))
    for name in (teller.monster.name, "Some Monster"):
        if re.search(r"\w", name):
            yield from (_invented(name, nouns, epithets) for _try in range(TRIES))
