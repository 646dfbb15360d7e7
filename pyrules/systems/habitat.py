"""Where a monster's description says that it lives, and how often it is met (L20)."""

import re

from attrs import evolve

from pyrules.content.phrases.places import PLACES, territory_of
from pyrules.model.bestiary import Frequency, Monster
from pyrules.text.plurals import singular

MOST_PLACES = 3
_LONGEST = 4000  # characters read

# The rest of the clause names the places.
_LIVES = re.compile(
    r"\b(?:dwell(?:s|ing)?|live|lives|living|found|lair(?:s|ing)?|nest(?:s|ing)?|reside|resides|lurk(?:s|ing)?"
    r"|makes? (?:their|its) (?:homes?|lairs?|dens?)|encountered|common|thrives?)"
    r"(?: \w+ly| only| deep| most often| high)* (?:(?:in|on|near|among|along|within)\b|(?=underground))"
    r"|\b(?:inhabit(?:s|ing)?|haunts?|roams?|frequents?|native to|natives of|denizens of|indigenous to)\b"
)
_CLAUSE_END = re.compile(
    r"[.;:\n]|\b(?:but|where|which|who|that|while|when|though|although|except|they|it|to|for|with|from|by)\b"
    r"|\b(?:search|prey|hunt|feed|attack|raid)ing\b"
)
_DENIED = re.compile(r"\b(?:not|never|rarely|seldom|once|formerly|originally|cannot|nor)\b[^,.]*$")
_DWELLER = re.compile(r"\b(\w+)-dwell|\b(subterranean)\b")
_SAID_TO_BE = re.compile(
    r"\b(?:is|are) (?:an? |thankfully |fortunately |quite |relatively |somewhat )*"
    r"(very |extremely |exceedingly |incredibly )?(rare|uncommon)"
    r"(?:[.,;]| and| (?:creature|beast|monster|breed|species|race))"
    r"|^(very )?(rare)\b,? ",
)


def with_habitat(monster: Monster) -> Monster:
    """Fills a blank Territory, and a Frequency that was only a guess. Both stay marked as guesses."""
    text = monster.description[:_LONGEST].lower()
    if not monster.territory and (places := _places(text)):
        guessed = (*monster.guessed, "territory")
        monster = evolve(monster, territory=territory_of(places[:MOST_PLACES]), guessed=guessed)
    if "frequency" in monster.guessed and (frequency := _frequency(text, monster.name)):
        monster = evolve(monster, frequency=frequency)
    return monster


def _places(text: str) -> list[str]:
    lives = (found for found in _LIVES.finditer(text) if not _DENIED.search(text[: found.start()][-40:]))
    clauses = [_CLAUSE_END.split(text[found.end() :][:120], maxsplit=1)[0] for found in lives]
    said = " . ".join((*map("".join, _DWELLER.findall(text.partition(". ")[0])), *clauses))
    found = ((re.search(rf"\b(?:{words})s?\b", said), key) for key, (_name, words) in PLACES.items() if said)
    return [key for _at, key in sorted((place.start(), key) for place, key in found if place)]


def _frequency(text: str, name: str) -> Frequency | None:
    """Only where the sentence is about the monster: "rare" is said of its treasure too."""
    for found in _SAID_TO_BE.finditer(text):
        subject = re.split(r"[.,;\n]", text[: found.start()])[-1].split()
        if found[4] or (
            subject and singular(subject[-1]) in ("they", "creature", *singular(name).lower().split())
        ):
            if found[2] == "uncommon":
                return Frequency.UNCOMMON
            return Frequency.VERY_RARE if found[1] or found[3] else Frequency.RARE
    return None
