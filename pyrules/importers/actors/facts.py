"""A stat block's attacks, defences, senses and movement, as a person would say them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from pyrules.importers.actors import phrases

MOST_LISTED = 3

_DENIED = re.compile(r"\b(?:no|not|never|cannot|can't|without)\b")
_DEFENCE = re.compile(
    r"\b(?:(?P<immune>immun\w+ to|unharmed by|unaffected by)|(?P<resists>resist\w*|half damage from)"
    r"|(?P<weak>vulnerab\w+ to|double damage from))\b(?P<to>[^.;]*)"
)
_NEXT_CLAUSE = re.compile(r"[.;]|(?:,| and) (?=immun|resist|half |double |vulnerab)")
_QUALIFIED = re.compile(r"\b(?:except|but|unless|only|own|while|when|if|become|target|victim)s?\b|[a-z]['’]")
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
    said = _defences_in([*block.abilities, *block.prose])
    immunities = [*block.immunities, *said["immune"]]
    facts = [
        *_attacks(block.attacks),
        *_abilities([*block.abilities, *block.attacks]),
        *(f"It is immune to {harm}." for harm in _known(immunities, phrases.HARMS)),
        *(f"It resists {harm}." for harm in _known([*block.resistances, *said["resists"]], phrases.HARMS)),
        *(
            f"It is badly hurt by {harm}."
            for harm in _known([*block.weaknesses, *said["weak"]], phrases.HARMS)
        ),
        *(f"It cannot be {state}." for state in _known(immunities, phrases.CONDITIONS)),
    ]
    kind = re.compile(rf"\b{re.escape(re.split(r'[,(]', name)[0].strip())}s?\b", re.IGNORECASE)
    return tuple(fact for fact in dict.fromkeys(facts) if not kind.search(fact))


def _listed(sentence: str, things: Iterable[str]) -> Iterator[str]:
    """As many sentences as it takes, each with a short list."""
    left = list(dict.fromkeys(things))
    for start in range(0, len(left), MOST_LISTED):
        *others, last = left[start : start + MOST_LISTED]
        yield sentence.format(f"{', '.join(others)} and {last}" if others else last)


def _known(texts: Iterable[str], words: Mapping[str, str]) -> list[str]:
    text = re.sub(phrases.ORDINARY_WEAPONS, "physical", " ; ".join(texts).lower())
    text = re.sub(r"non-?magical \w+", "", text)
    return [phrase for pattern, phrase in words.items() if re.search(rf"\b(?:{pattern})\b", text)]


def _defences_in(texts: Iterable[str]) -> dict[str, list[str]]:
    said: dict[str, list[str]] = {"immune": [], "resists": [], "weak": []}
    for clause in _NEXT_CLAUSE.split(";".join(texts).lower()):
        found = _DEFENCE.search(clause)
        if found and not _QUALIFIED.search(clause) and not _DENIED.search(clause):
            said[next(kind for kind in said if found[kind])].append(found["to"])
    return said


def _attacks(attacks: Iterable[str]) -> Iterator[str]:
    text = " ; ".join(re.sub(r"\(.*?\)", "", attack) for attack in attacks).lower()
    body = [part for pattern, part in phrases.BODY.items() if re.search(rf"\b(?:{pattern})s?\b", text)]
    arms = [arm for pattern, arm in phrases.ARMS.items() if re.search(rf"\b(?:{pattern})s?\b", text)]
    yield from _listed("It attacks with its {}.", body)
    yield from _listed("It fights with {}.", arms)


def _abilities(names: Iterable[str]) -> list[str]:
    clauses = [part.strip() for name in names for part in re.split(r"[,;.]", name.lower())]
    plain = [clause for clause in clauses if not _DENIED.search(clause) and not _DEFENCE.search(clause)]
    return [fact for pattern, fact in _ABILITIES if any(pattern.search(clause) for clause in plain)]
