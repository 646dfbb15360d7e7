"""False facts and rumors, each from the same source as the truth that it stands beside.

A stat block's fact is matched with another stat block's, as telling as it is; a classic's with the classic's
false facts; and the GM's own with what the GM wrote of other monsters.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pyrules.content.phrases.data import Phrase, read
from pyrules.content.phrases.facts import Power, Rank, power_of
from pyrules.content.phrases.suited import suited
from pyrules.content.phrases.traits import marked, traits_in
from pyrules.content.phrases.voice import Voice, spoken, voice_of
from pyrules.lore.lies.checks import classic_facts, is_false, written
from pyrules.lore.lies.teller import Teller, sort_of
from pyrules.lore.lies.wording import name_left_in, unnamed
from pyrules.model.bestiary import Monster

_PROPER_NOUN = re.compile(r"(?<=[\w,] )[A-Z]")
_BULKY = 2  # the least Threat at which it could swallow someone
_UNSEEN_WEAPONS = frozenset(("teeth", "fangs", "claws", "sting", "tongue", "tail", "fists"))


def false_facts(teller: Teller) -> Iterator[str]:
    monster = teller.monster
    truth = monster.facts[teller.nth] if teller.nth < len(monster.facts) else ""
    drawn: list[Iterable[str]]
    if power := power_of(truth):
        drawn = [
            _stat_block_facts(teller, power.rank),
            *(_counted(teller, rank) for rank in (power.rank, *Rank)),
        ]
    elif truth in classic_facts(monster)[0]:
        from pyrules.lore.lies import from_classics

        drawn = [from_classics.facts(teller, truth), _phrased(teller, suited("lies", monster))]
    else:
        drawn = [_written_alike(teller, [unnamed(truth, monster)], rumors=False)]
    points = set()
    for text in chain(*drawn):
        point = (power.key or power.fact) if (power := power_of(text)) else text
        if point not in points and _suits(monster, text) and is_false(teller.campaign, monster, text):
            points.add(point)  # two wordings of one point would both be caught out at once
            yield text


def own_false_rumors(monster: Monster) -> list[str]:
    return [unnamed(rumor.text, monster) for rumor in monster.rumors if not rumor.true]


def false_rumors(teller: Teller) -> Iterator[str]:
    """A classic's own false rumors are taller tales than its true ones, so its kin's truths come first."""
    monster = teller.monster
    models = [unnamed(rumor.text, monster) for rumor in monster.rumors]
    drawn = _written_alike(teller, models, rumors=True)
    if "rumors" in monster.guessed:
        from pyrules.lore.lies import from_classics

        lent = (text for text in from_classics.rumors(teller) if is_false(teller.campaign, monster, text))
        own, phrased = teller.shuffled(own_false_rumors(monster)), _phrased(teller, suited("rumors", monster))
        drawn = chain(islice(lent, from_classics.BORROWED), own, lent, phrased, drawn)
    return (text for text in drawn if _suits(monster, text))


def _suits(monster: Monster, text: str) -> bool:
    """No wings or tail that it plainly lacks, and not its own name."""
    known = written(monster)
    if name_left_in(text, monster):
        return False
    if power := power_of(text):
        return _fits_body(monster, power, text)
    traits = {*traits_in(text)}
    return not traits & marked("body") - known.traits - known.likely and not traits & {"flies", "bodiless"}


def _fits_body(monster: Monster, power: Power, text: str) -> bool:
    sort = sort_of(monster)
    if power.listed == "body":
        return sort != "person" and _UNSEEN_WEAPONS.issuperset(power.words_in(text))
    if "arms" in (power.listed, power.seen):
        return sort == "person" or any(fact.startswith("It fights with") for fact in monster.facts)
    if power.seen == "bulk":
        return sort != "person" and (monster.threat or 0) >= _BULKY
    if sort == "animal" and (power.key == "weapons" or power.listed in ("immune", "absorbs")):
        return False
    return (
        not power.seen
        or power.seen in written(monster).traits
        or (sort == "monster" and power.seen != "heads")
    )


def _stat_block_facts(teller: Teller, rank: Rank) -> Iterator[str]:
    """Of each monster of its sort, the first fact of that rank, so that each is a lie as often as a truth."""
    for other in teller.kin():
        ranked = (fact for fact in other.facts if (power := power_of(fact)) and power.rank is rank)
        yield next(ranked, "")


def _counted(teller: Teller, rank: Rank) -> Iterator[str]:
    """The same from published bestiaries, each as likely as it is common there."""
    counts = {
        fact: count
        for fact, count in read("fact-counts")[sort_of(teller.monster)].items()
        if (power := power_of(fact)) and power.rank is rank
    }
    yield from dict.fromkeys(teller.shuffled([fact for fact, count in counts.items() for _ in range(count)]))


def _written_alike(teller: Teller, models: list[str], rumors: bool) -> Iterator[str]:
    """The GM's sentences about other monsters, and in English then our own, in the GM's voice."""
    monster, voice = teller.monster, voice_of(models)
    for others, most in ((teller.kin(), 1), (teller.others(), 1), (teller.others(), None)):
        for other in others:
            lent = (
                text
                for text in _lent(teller, other, rumors)
                if not teller.english or voice_of([text]) is voice
            )
            yield from list(lent)[:most]
    if teller.english:
        habits, powers = suited("rumors", monster), suited("lies", monster)
        yield from _like(models, _phrased(teller, habits if rumors else powers, voice))
        yield from (text for phrases in (powers, habits) for text in _phrased(teller, phrases))


def _lent(teller: Teller, other: Monster, rumors: bool) -> Iterator[str]:
    """What the GM wrote of another monster, where it stands without that monster's name."""
    if ("rumors" if rumors else "facts") in other.guessed:
        return
    facts = (*other.facts[teller.nth :], *other.facts[: teller.nth])
    texts = teller.shuffled([rumor.text for rumor in other.rumors]) if rumors else facts
    for text in (unnamed(text, other) for text in texts if not power_of(text)):
        if not name_left_in(text, other) and not (teller.english and _PROPER_NOUN.search(text)):
            yield text


def _phrased(teller: Teller, phrases: list[Phrase], voice: Voice = Voice.IT) -> Iterator[str]:
    """One wording of each line, and then all the others."""
    some = (teller.dice.pick(line.wordings) for line in teller.shuffled(phrases))
    rest = teller.shuffled([wording for line in phrases for wording in line.wordings])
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
