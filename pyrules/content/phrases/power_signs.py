"""What a monster's own words say that it can do, and what it is made of."""

import re
from functools import lru_cache

from pyrules.content.phrases.data import lexicon, read
from pyrules.content.phrases.words import words_in
from pyrules.model.bestiary import Monster

_DENIAL = "denial"
# So many have these that they tell least.
_WIDESPREAD = ("swims", "climbs", "flies", "senses", "telepathy", "armed", "archer", "proof", "shrugs-spells")


@lru_cache(256)
def powers_of(monster: Monster) -> tuple[str, ...]:
    """The keys of power-signs.toml that fit it, most telling first. A troll fears fire, but burns nothing."""
    found: dict[str, None] = {}
    for text in (*monster.facts, monster.stats.attacks, monster.stats.speed):
        for sentence in re.split(r"(?<=[.;]) ", text[:600]):
            claim = re.split(r"\b(?:unless|except|until|but|though)\b", sentence)[0]
            powers = lexicon("power-signs").topics_in(claim)
            found |= dict.fromkeys(sorted(powers) if _DENIAL not in powers else ())
    name = words_in(monster.name)
    named = [
        key
        for key, power in read("power-signs").items()
        if {*power.get("names", "").split()}.intersection(name)
    ]
    return tuple(sorted(dict.fromkeys((*named, *found)), key=_WIDESPREAD.__contains__))


def body_parts_of(monster: Monster) -> list[str]:
    """The keys of bodies.toml that its attacks, its looks or the start of its description speak of."""
    looks = "" if "looks" in monster.guessed else monster.looks
    return sorted(
        lexicon("bodies").topics_in(f"{monster.stats.attacks} . {looks} . {monster.description[:300]}")
    )
