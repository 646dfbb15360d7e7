"""Lies about a classic, from what is true of the classics most like it."""

from collections.abc import Callable, Iterator
from itertools import islice

from pyrules.content.classics.entries import Classic, entry, sources
from pyrules.lore.lies.checks import is_false, long_words, powers_in, written
from pyrules.lore.lies.teller import Teller, sort_of
from pyrules.model.bestiary import Monster

NEIGHBOURS = 10  # on each side
BORROWED = 2  # of a pool of three
# Sentences speak of these without claiming a power: "It bolts from fire", "It wants money more than blood".
_IN_PASSING = frozenset(("light", "swims", "climbs", "arms", "blood", "fear", "noise"))


def facts(teller: Teller, truth: str) -> Iterator[str]:
    """Habits, powers and ways of fighting are each matched with their like, then with its own false facts."""
    own = entry(teller.monster.classic)
    if own is None:
        return
    lent: Iterator[str]
    if truth in own.habits:
        lent = _unlike(teller, own, lambda other: other.habits[0])
    elif _claims_power(truth):
        lent = _powers(teller, own)
    else:
        lent = (
            fact for fact in _unlike(teller, own, lambda other: other.facts[0]) if not _claims_power(fact)
        )
    lent = (text for text in lent if is_false(teller.campaign, teller.monster, text))
    yield from islice(lent, BORROWED)
    yield from teller.shuffled(own.false_facts)
    yield from lent


def rumors(teller: Teller) -> Iterator[str]:
    if own := entry(teller.monster.classic):
        yield from (teller.dice.pick(other.true_rumors) for other in _kin(teller, own))


def _powers(teller: Teller, own: Classic) -> Iterator[str]:
    """Only those that can be checked, and none from a far greater monster."""
    for other in _kin(teller, own):
        if other.threat <= 3 * max(own.threat, 0.5):
            yield from islice(filter(_claims_power, other.facts[teller.nth :]), 1)


def _claims_power(fact: str) -> bool:
    return " no " not in fact and bool(powers_in(fact.partition(",")[0]) - _IN_PASSING)


def _unlike(teller: Teller, own: Classic, said_of: Callable[[Classic], str]) -> Iterator[str]:
    """What can't be checked is not taken from a look-alike, nor if it shares words with its own text."""
    said = long_words(written(teller.monster).text)
    for other in _kin(teller, own, lookalikes=False):
        is_alike = other.name in own.lookalikes or own.name in other.lookalikes
        if not is_alike and len(long_words(said_of(other)) & said) < 2:
            yield said_of(other)


def _kin(teller: Teller, own: Classic, lookalikes: bool = True) -> Iterator[Classic]:
    """Its look-alikes and theirs, and then its neighbours in its file, which has one subject."""
    near = [*own.lookalikes] if lookalikes else []
    near += (name for other in filter(None, map(entry, tuple(near))) for name in other.lookalikes)
    in_order = [*sources()]
    at = in_order.index(own.name)
    beside = in_order[max(0, at - NEIGHBOURS) : at + NEIGHBOURS]
    names = (name for group in (near, beside) for name in teller.shuffled(sorted({*group} - {own.name})))
    sort = sort_of(teller.monster)
    for other in filter(None, map(entry, names)):
        if sort_of(Monster("", other.name, type=other.type)) == sort:
            yield other
