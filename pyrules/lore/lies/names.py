"""False names. One that we don't know to be published may be the GM's secret, so it is only lent in parts."""

import re
from collections.abc import Iterator
from itertools import cycle, groupby

from pyrules.content.phrases.data import texts
from pyrules.content.phrases.shapes import shape_of, types_in
from pyrules.content.phrases.words import SMALL_WORDS
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, is_renamed, is_taken, names_another
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster
from pyrules.text.names import name_words, slug, word_key

_CLAUSE = re.compile(r"\([^()]*\)|[^,()\s][^,()]*?(?=\s*(?:[,()]|$))")
_GRADED = re.compile(r"[,(][^,()]*\d[^,()]*|\S*\d\S*")  # ", 1st-Level Warrior", "(3 HD", "1d4+8HD"
_SYLLABLE = re.compile(r"[^aeiouyäöüаеёиоуыэюя]*[aeiouyäöüаеёиоуыэюя]+|.+")
TRIES = 40
ENOUGH_WORDS = 4  # of each kind, for names to be made of the bestiary's own


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    said, true = ({*map(word_key, name_words(name))} for name in (text, monster.name))
    if said <= true or (true <= said and monster.classic):  # a bear may well be a black bear
        return False
    if not monster.classic:
        return slug(text) not in campaign.monsters and not names_another(campaign, monster, text)
    from pyrules.content.classics import find

    classic, namesake = find(text), campaign.monsters.get(slug(text))
    if classic is None or (not namesake and is_taken(campaign, slug(text))):
        return not names_another(campaign, monster, text)
    return classic.name != monster.classic and not (namesake and (namesake.npc or is_renamed(namesake)))


def lies(teller: Teller) -> Iterator[str]:
    monster = teller.monster
    if monster.classic and teller.english:
        from pyrules.content.classics import entry, find
        from pyrules.lore.lies import published_names

        if (classic := entry(monster.classic)) and find(monster.name):
            yield from published_names.lies(teller, classic)
    nouns, epithets, whole = _bestiary_words(teller)
    if len(whole) > 1 and not re.search(r"[\s,]", monster.name.strip()):
        yield from _coined(teller, whole)
    if min(len(nouns), len(epithets)) >= (ENOUGH_WORDS if teller.english else 1):
        yield from _built(teller, monster.name, nouns, epithets)
    if teller.english:
        built_in = next(filter(None, (texts("names", key) for key in shape_of(monster).keys)))
        for name in (monster.name, "Some Monster"):  # a longer name, if the bestiary has taken the short ones
            yield from _built(teller, name, built_in, texts("names", "epithets"))
    elif len(whole) > 1:
        yield from _coined(teller, whole)


def _bestiary_words(teller: Teller) -> tuple[list[str], list[str], list[str]]:
    """From other monsters' names: the nouns, the words before them, and the names of one word."""
    nouns: list[str] = []
    epithets: list[str] = []
    whole: list[str] = []
    own = {*map(word_key, name_words(teller.monster.name))}
    kin = {other.id for other in teller.kin()}
    for other in sorted(teller.others(), key=lambda other: other.id not in kin):
        words = name_words(re.sub(r"\(.*| of .*|-", "", _GRADED.sub("", other.name)))
        if is_renamed(other) or not words or own & {*map(word_key, words)}:
            continue
        if len(words) == 1:
            whole += words
        elif len(words := [word for word in words if not _is_kept(word)]) <= 2:  # more may name a person
            nouns += words[-1:] if other.id in kin or len(nouns) < 2 * ENOUGH_WORDS else ()
            epithets += (word for word in words[:-1] if len(word) > 2)
    # A rare noun could be enough to name its owner.
    return [noun for noun in nouns if nouns.count(noun) > 1 or types_in(noun)], epithets, whole


def _coined(teller: Teller, names: list[str]) -> Iterator[str]:
    """The start of one name and the end of another."""
    for _try in range(TRIES):
        first, last = (_SYLLABLE.findall(name) for name in teller.dice.sample(names, 2))
        word = "".join((*first[: max(1, len(first) // 2)], *last[len(last) // 2 - (len(last) == 2) :]))
        if len(word) > 3 and not any(name in word or word in name for name in names):
            yield cased_like(word, teller.monster.name)


def _built(teller: Teller, name: str, nouns: list[str], epithets: list[str]) -> Iterator[str]:
    if re.search(r"\w", name):
        drawn = (cycle(teller.shuffled(nouns)), cycle(teller.shuffled(epithets)))
        own = {*map(word_key, name_words(teller.monster.name))} - {*map(word_key, texts("names", "grades"))}
        for text in (_invented(name, *drawn) for _try in range(TRIES)):
            if own.isdisjoint(map(word_key, name_words(_GRADED.sub("", text)))):
                yield text


def _is_kept(word: str) -> bool:
    """Words such as "Young" and "3HD", which a false name keeps as they are."""
    return word.casefold() in texts("names", "grades") or bool(
        _GRADED.search(word) or re.fullmatch("[IVX]+", word.upper())
    )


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
