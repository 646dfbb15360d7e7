"""False facts and rumors.

A claim is safe to call false when it turns on a power, such as fire or petrifying, that nothing written about
the monster mentions and that its sort of body is not likely to have.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from pyrules.content.phrases.data import Phrase
from pyrules.content.phrases.shapes import shape_of, shapes, type_of
from pyrules.content.phrases.suited import suited
from pyrules.content.phrases.traits import implied, marked, traits_in, traits_of
from pyrules.content.phrases.voice import Voice, spoken, voice_of
from pyrules.content.phrases.words import forms_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, names_another
from pyrules.lore.lies.wording import unnamed
from pyrules.model.bestiary import Monster

# A borrowed claim must stand alone: no proper noun, and no "the bell" or "its veil" that only its owner has.
_PARTICULAR = re.compile(
    r"(?<=[\w,] )[A-Z]"
    r"|\b(?:[Tt]he|[Ii]ts|[Tt]heir) (?!(?:touch|bite|gaze|breath|blood|wounds?|prey|victims?)\b)"
)
TERSE = 9  # the most words in a fact from a stat block


@lru_cache(64)
def truths(monster: Monster) -> tuple[str, ...]:
    texts = (*monster.facts, *(rumor.text for rumor in monster.rumors if rumor.true))
    return tuple(unnamed(text, monster) for text in texts)


@lru_cache(64)
def _written(monster: Monster) -> frozenset[str]:
    """The traits that anything written about it speaks of."""
    signs = monster.signs
    written = (*truths(monster), monster.parts, *signs.lair, *signs.spoor, *signs.tracks, *signs.traces)
    return traits_of(monster) | {*traits_in(" . ".join(written))}


@lru_cache(64)
def _may_be_true(monster: Monster) -> frozenset[str]:
    written = _written(monster)
    shape = shape_of(monster)
    return written | implied(written) | shape.likely | shapes()[shape.type].likely | type_of(monster).likely


def _powers(text: str) -> set[str]:
    return {*traits_in(text)} & (marked("power") | marked("movement"))


def _echoes(text: str, truth: str) -> bool:
    """Whether the two share most of their longer words."""
    mine, theirs = ({word for word in forms_in(t) if len(word) > 4} for t in (text, truth))
    return len(mine & theirs) > max(1, len(mine) // 2)


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    if _powers(text) & _may_be_true(monster) or names_another(campaign, monster, text):
        return False
    if {*traits_in(text)} & marked("body") & _written(monster):
        return False
    return not any(_echoes(text, truth) for truth in truths(monster))


def _suits(monster: Monster, text: str) -> bool:
    """No wings or tail that it plainly lacks, and no flying without them."""
    traits = {*traits_in(text)}
    unseen = traits & marked("body") - _may_be_true(monster)
    return not unseen and not traits & {"flies", "bodiless"} and not forms_in(text) & forms_in(monster.name)


def _borrowed(teller: Teller, rumors: bool, voice: Voice) -> Iterator[str]:
    for other in teller.others():
        if (type_of(other), shape_of(other)) != (type_of(teller.monster), shape_of(teller.monster)):
            continue
        texts = [rumor.text for rumor in other.rumors] if rumors else other.facts
        for text in (unnamed(text, other) for text in teller.shuffled(texts)):
            stands_alone = not _PARTICULAR.search(text) and not forms_in(text) & forms_in(other.name)
            if stands_alone and _powers(text) and voice_of([text]) is voice:
                yield text
                break


def _stock(teller: Teller, stock: list[Phrase], voice: Voice) -> Iterator[str]:
    """One wording of each line, and then all the others."""
    some = (teller.dice.pick(line.wordings) for line in teller.shuffled(stock))
    rest = teller.shuffled([wording for line in stock for wording in line.wordings])
    return filter(None, (spoken(wording, voice) for wording in chain(some, rest)))


def _like(models: list[str], texts: Iterable[str]) -> Iterator[str]:
    """Those about as long as the models come first, and then the rest, nearest first."""
    lengths = [len(model) for model in models] or [60]
    shortest, longest = min(lengths) * 0.85, max(lengths) * 1.15
    rest = []
    for text in texts:
        if shortest <= len(text) <= longest:
            yield text
        else:
            rest.append(text)
    yield from sorted(rest, key=lambda text: max(shortest - len(text), len(text) - longest))


def _is_terse(texts: list[str]) -> bool:
    return 2 * sum(len(text.split()) <= TERSE for text in texts) > len(texts)


def _lies(teller: Teller, written: Iterable[str], rumors: bool) -> Iterator[str]:
    monster = teller.monster
    models = [unnamed(text, monster) for text in written]
    voice = voice_of(models)
    powers, habits = suited("lies", monster), suited("rumors", monster)
    borrowed = _borrowed(teller, rumors, voice)
    drawn: Iterable[str]
    if not rumors and voice is Voice.IT and _is_terse(models):
        terse = (text for text in borrowed if _is_terse([text]))
        drawn = chain(terse, _stock(teller, suited("terse", monster), voice))
    else:
        drawn = _like(models, chain(borrowed, _stock(teller, habits if rumors else powers, voice)))
    spare = (text for stock in (powers, habits) for text in _stock(teller, stock, Voice.IT))
    return (text for text in chain(drawn, spare) if _suits(monster, text))


def false_facts(teller: Teller) -> Iterator[str]:
    return _lies(teller, teller.monster.facts, rumors=False)


def false_rumors(teller: Teller) -> Iterator[str]:
    return _lies(teller, (rumor.text for rumor in teller.monster.rumors), rumors=True)
