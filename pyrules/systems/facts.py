"""A stat block's attacks, defences, senses and movement, as a person would say them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from attrs import frozen

from pyrules.systems import phrases
from pyrules.systems.defences import Defence, harms_in, sort_out

MOST_LISTED = 3

_DENIED = re.compile(r"\b(?:no|not|never|cannot|can't|without)\b")
_SENTENCE = re.compile(r" (?:is|are|has|can|must|takes|makes) ")  # an attack's description, run on
_WARDING = re.compile(r"\b(?:immun|resist|vulnerab|protect|ward|cure|avert)")  # "Gaze immunity" is no gaze
_WARDS = ("It is immune", "It resists")
_DEFENCES = (
    (Defence.IMMUNE, phrases.HARMS, "It is immune to {}."),
    (Defence.RESISTS, phrases.HARMS, "It resists {}."),
    (Defence.WEAK, phrases.HARMS, "It is badly hurt by {}."),
    (Defence.IMMUNE, phrases.CONDITIONS, "It cannot be {}."),
)
_MEANS = [
    (sentence, [(re.compile(rf"\b(?:{pattern})s?\b"), thing) for pattern, thing in things.items()])
    for sentence, things in (("It attacks with its {}.", phrases.BODY), ("It fights with {}.", phrases.ARMS))
]
_ABILITIES = [(re.compile(pattern), fact) for pattern, fact in phrases.ABILITIES]


@frozen
class StatBlock:
    attacks: Sequence[str] = ()  # by name: "Bite", "Shortbow"
    immunities: Sequence[str] = ()  # kinds of harm and conditions: "fire", "charmed"
    resistances: Sequence[str] = ()
    weaknesses: Sequence[str] = ()
    abilities: Sequence[str] = ()  # senses, movement and powers, by name: "darkvision", "Pack Tactics"
    prose: Sequence[str] = ()  # read only for what it says of immunities, resistances and weaknesses


def facts_of(block: StatBlock, name: str) -> tuple[str, ...]:
    """Sentences that start with "It" and don't give away `name`. What we have no words for is left out."""
    attacks = [attack for attack in block.attacks if not _SENTENCE.search(re.sub(r"\(.*?\)", "", attack))]
    said = [*sort_out([*block.abilities, *attacks])]
    said += (found for found in sort_out(block.prose, prose=True) if found[0])
    listed = {
        Defence.IMMUNE: block.immunities,
        Defence.RESISTS: block.resistances,
        Defence.WEAK: block.weaknesses,
    }
    facts = [*_attacks(attacks), *_abilities(text for defence, text in said if not defence)]
    for defence, words, sentence in _DEFENCES:
        lists = [listed[defence], *([text] for its, text in said if its is defence)]
        facts += (sentence.format(harm) for lines in lists if lines for harm in harms_in(lines, words))
    kind = re.split(r"[,(]", name)[0].strip().lower()
    return tuple(fact for fact in dict.fromkeys(facts) if not _names(fact.lower(), kind))


def _names(fact: str, kind: str) -> bool:
    return kind in fact and bool(re.search(rf"\b{re.escape(kind)}s?\b", fact))


def _listed(sentence: str, things: Iterable[str]) -> Iterator[str]:
    """As many sentences as it takes, each with a short list."""
    left = list(dict.fromkeys(things))
    for start in range(0, len(left), MOST_LISTED):
        *others, last = left[start : start + MOST_LISTED]
        yield sentence.format(f"{', '.join(others)} and {last}" if others else last)


def _attacks(attacks: Iterable[str]) -> Iterator[str]:
    text = " ; ".join(re.sub(r"\(.*?\)", "", attack) for attack in attacks).lower()
    for sentence, things in _MEANS if text else ():
        yield from _listed(sentence, (thing for pattern, thing in things if pattern.search(text)))


def _abilities(names: Iterable[str]) -> list[str]:
    return [_ABILITIES[at][1] for at in sorted({at for name in names for at in _abilities_named(name)})]


@lru_cache(4096)
def _abilities_named(name: str) -> tuple[int, ...]:
    """Their places in the list of phrases."""
    if _DENIED.search(name):
        return ()
    wards = _WARDING.search(name)
    return tuple(
        at
        for at, (pattern, fact) in enumerate(_ABILITIES)
        if pattern.search(name) and (not wards or fact.startswith(_WARDS))
    )
