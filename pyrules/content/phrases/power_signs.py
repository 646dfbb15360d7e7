"""What a monster's own words say that it can do, and what it is made of."""

import re
from functools import lru_cache

from pyrules.content.phrases.data import lexicon, read
from pyrules.content.phrases.shapes import shape_of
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
    name = words_in(monster.name) if shape_of(monster).type != "vermin" else []  # a fire ant burns nothing
    named = [
        key
        for key, power in read("power-signs").items()
        if {*power.get("names", "").split()}.intersection(name)
    ]
    return tuple(sorted(dict.fromkeys((*named, *found)), key=_WIDESPREAD.__contains__))


def telling_powers_of(monster: Monster) -> tuple[str, ...]:
    """Its powers less the widespread ones, unless it has no other."""
    powers = powers_of(monster)
    return tuple(power for power in powers if power not in _WIDESPREAD) or powers


@lru_cache(256)
def body_parts_of(monster: Monster) -> tuple[str, ...]:
    """The keys of bodies.toml that its attacks, its looks or the start of its description speak of."""
    looks = "" if "looks" in monster.guessed else monster.looks
    attacks = (fact for fact in monster.facts if "attacks with" in fact)
    found = lexicon("bodies").topics_in(
        " . ".join((monster.stats.attacks, *attacks, looks, monster.description[:200]))
    )
    return tuple(part for part in read("bodies") if part in found)


def lives_in_water(monster: Monster) -> bool:
    """By its shape, or because it swims and can hardly do anything else."""
    speed = monster.stats.speed.lower()
    others = re.findall(r"\d+", re.sub(r"swim\w*\W*\d+|\d+\W*(?:ft\W*)?swim\w*$", "", speed))
    return "aquatic" in shape_of(monster).keys or ("swim" in speed and all(int(n[:4]) <= 10 for n in others))
