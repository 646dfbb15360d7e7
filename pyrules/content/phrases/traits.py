"""What a text speaks of: flying, fire, having no body. Drafting and lies share this one lexicon."""

from collections.abc import Iterable
from functools import cache, lru_cache

from pyrules.content.phrases.data import lexicon, read
from pyrules.model.bestiary import Monster


def traits_in(text: str) -> tuple[str, ...]:
    """The traits that the text mentions, for or against: "fears fire" speaks of fire."""
    return tuple(sorted(lexicon("traits").topics_in(text) - marked("cue")))


@cache
def marked(kind: str) -> frozenset[str]:
    """The traits of one kind. traits.toml says what each kind means."""
    return frozenset(name for name, trait in read("traits").items() if trait.get("kind", "power") == kind)


def implied(traits: Iterable[str]) -> set[str]:
    return {other for name in traits for other in read("traits").get(name, {}).get("implies", "").split()}


def traits_of(monster: Monster) -> frozenset[str]:
    texts = (monster.name, monster.type, monster.looks, *monster.facts)
    return frozenset((*monster.traits, *traits_in(" . ".join(texts))))


@lru_cache(256)
def deeds_of(monster: Monster) -> frozenset[str]:
    """The traits that it shows the world. A troll's stat block speaks of fire, but a troll burns nothing."""
    deeds = {*monster.traits} & marked("movement")
    for text in (monster.name, monster.type, *monster.facts):
        topics = lexicon("traits").topics_in(text)
        if "denial" not in topics:
            deeds |= topics
    return frozenset(deeds)
