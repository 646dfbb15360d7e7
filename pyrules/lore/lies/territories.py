"""False Territories."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pyrules.content.phrases.data import texts
from pyrules.content.phrases.places import ANYWHERE, Habitat, habitats, places_in
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.words import forms_in, words_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, names_another
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster

_JOINT = re.compile(r"(\s*[,;/]\s*(?:and |or )?| and | or | & )")
_CLIMATES = ("cold", "temperate", "warm")
_NO_CLIMATE = ("arctic", "jungle", "underground", "ruins", "town")  # nobody says "cold ruins"
_ONLY = " only"
_PLANAR = frozenset(("plane", "elemental", "aligned"))
TRIES = 30


@lru_cache(64)
def _true_places(monster: Monster) -> frozenset[str]:
    """Where it lives, and the country next door."""
    named = places_in(f"{monster.territory} . {monster.name}") - {ANYWHERE}
    return frozenset(near for place in named for near in habitats()[place].near)


def _is_plane(territory: str) -> bool:
    return "plane" in forms_in(territory)


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    """Of something that lives nearly anywhere, it is only false to say that it keeps to one place."""
    if names_another(campaign, monster, text):
        return False
    if _is_plane(text):
        return _is_plane(monster.territory) and forms_in(text) & forms_in(monster.territory) <= _PLANAR
    climates = [set(words_in(told)).intersection(_CLIMATES) for told in (text, monster.territory)]
    if all(climates) and climates[0].isdisjoint(climates[1]):
        return True
    if text.casefold().endswith(_ONLY):
        here = places_in(monster.territory)
        return ANYWHERE in here or bool(here - places_in(text))
    places = places_in(text)
    return bool(places) and ANYWHERE not in places and _is_free(monster, places)


def _is_free(monster: Monster, places: frozenset[str]) -> bool:
    return places_in(monster.territory) != {ANYWHERE} and not places & _true_places(monster)


def _form(territory: str) -> list[tuple[int, bool]]:
    """For each place in a list: roughly how many words it has, and whether it starts with a climate."""
    items = [words_in(item) for item in _JOINT.split(territory)[::2]]
    return [(min(len(words), 3), bool(words) and words[0] in _CLIMATES) for words in items]


def _reworded(teller: Teller, item: str, habitat: Habitat) -> str:
    words = words_in(item) or [""]
    if len(words) == 1:
        text = habitat.many if words[0].endswith("s") else habitat.one
    elif words[0] in _CLIMATES:
        text = f"{teller.dice.pick(_CLIMATES)} {habitat.many}"
    else:
        text = teller.dice.pick(habitat.phrases)
    return cased_like(text, item)


def _built(teller: Teller, free: list[Habitat]) -> str:
    """The true Territory with each of its places changed, to neighbours if it has several."""
    truth = teller.monster.territory
    parts = _JOINT.split(truth.rstrip("."))
    first, *others = teller.shuffled(free)
    places = [first, *sorted(others, key=lambda place: place.name not in first.near)][: len(parts[::2])]
    parts = parts[: 2 * len(places) - 1]
    parts[::2] = [_reworded(teller, item, place) for item, place in zip(parts[::2], places, strict=True)]
    return "".join(parts) + "." * truth.endswith(".")


def lies(teller: Teller) -> Iterator[str]:
    monster = teller.monster
    aquatic = "aquatic" in shape_of(monster).keys
    livable = {name: place for name, place in habitats().items() if (place.wet if aquatic else place.dry)}
    if any(climate for _words, climate in _form(monster.territory)):
        livable = {name: place for name, place in livable.items() if name not in _NO_CLIMATE}
    if _is_plane(monster.territory):
        yield from teller.shuffled(texts("names", "aligned" if "aligned" in monster.territory else "planes"))
    for other in teller.others():
        territory = other.territory.partition("(")[0].strip()  # brackets speak of its own kin
        if _form(territory) == _form(monster.territory) and places_in(territory) <= livable.keys():
            yield cased_like(territory, monster.territory)
    free = [place for name, place in livable.items() if _is_free(monster, frozenset((name,)))]
    if free := free or list(livable.values()):  # another climate can still make one of these false
        yield from (_built(teller, free) for _try in range(TRIES))
    for choice in (livable, habitats()):
        for place in teller.shuffled(list(choice.values())):
            yield cased_like(place.many + _ONLY, monster.territory)
