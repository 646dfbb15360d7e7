"""False Territories."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from pyrules.content.phrases.data import texts
from pyrules.content.phrases.places import ANYWHERE, PLACES, Habitat, habitats, places_in, territory_of
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.words import forms_in, words_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, commonest_first, names_another
from pyrules.lore.lies.wording import cased_like, name_left_in
from pyrules.model.bestiary import Monster

_JOINT = re.compile(r"(\s*[,;/]\s*(?:and |or )?| and | or | & )")
_CLIMATES = ("cold", "temperate", "warm")
_NO_CLIMATE = ("arctic", "jungle", "underground", "ruins", "town")  # nobody says "cold ruins"
_WET = ("sea", "coast", "rivers", "swamp", "caves")
_PLANAR = frozenset(("plane", "elemental", "aligned"))
TRIES = 30
ENOUGH = 8  # other monsters with a Territory, for any of theirs to pass as a lie


@lru_cache(64)
def _true_places(monster: Monster) -> frozenset[str]:
    """Where it lives. The GM's own words may mean the country next door too."""
    named = places_in(f"{monster.territory} . {monster.name}") - {ANYWHERE}
    if "territory" in monster.guessed:
        return named
    return frozenset(near for place in named for near in habitats()[place].near)


def _is_plane(territory: str) -> bool:
    return "plane" in forms_in(territory)


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    """A Territory is false if it has none of the true places, nor the country next door."""
    if names_another(campaign, monster, text):
        return False
    if _is_plane(text) and _is_plane(monster.territory):
        return forms_in(text) & forms_in(monster.territory) <= _PLANAR
    climates = [set(words_in(told)).intersection(_CLIMATES) for told in (text, monster.territory)]
    if all(climates) and climates[0].isdisjoint(climates[1]):
        return True
    places = places_in(text)
    if places and places_in(monster.territory):
        return _is_free(monster, places)
    starts = [{word[:5] for word in words_in(told) if len(word) > 3} for told in (text, monster.territory)]
    return starts[0].isdisjoint(starts[1])


def _is_free(monster: Monster, places: frozenset[str]) -> bool:
    anywhere = ANYWHERE in places and ANYWHERE in places_in(monster.territory)
    return not anywhere and not places & _true_places(monster)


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
    """Other monsters' Territories, those worded most like the truth first, and then our own."""
    monster, truth = teller.monster, teller.monster.territory
    aquatic = "aquatic" in shape_of(monster).keys
    livable = {name: place for name, place in habitats().items() if (place.wet if aquatic else place.dry)}
    lent = [
        other.territory.partition("(")[0].strip()  # brackets speak of its own kin
        for other in teller.others()
        if other.territory and not name_left_in(other.territory, other)
    ]
    enough = len(lent) >= ENOUGH
    if "territory" in monster.guessed:
        yield from _drafted(teller, lent, aquatic)
    lent = [text for text in commonest_first(lent) if aquatic or "sea" not in places_in(text)]
    lent = [text for text in lent if not (places := places_in(text) - {ANYWHERE}) or places & livable.keys()]
    yield from (text for text in lent if _form(text) == _form(truth))
    yield from lent if enough or not teller.english else ()
    if teller.english or "territory" in monster.guessed:
        yield from _stock(teller, livable)


def _drafted(teller: Teller, lent: list[str], aquatic: bool) -> Iterator[str]:
    """In the classics' words: other monsters' places, with common ones put for those that are true."""
    true = _true_places(teller.monster)
    free = [key for key, places in _places_by_key().items() if not places & true]
    free = [key for key in free if key in _WET] if aquatic else [key for key in free if key != "sea"]
    listed = [[key for key in free if PLACES[key][0] in text.lower()] for text in lent]
    common = commonest_first((*(key for keys in listed for key in keys), *teller.shuffled(free)))
    size = len(_form(teller.monster.territory))
    for keys in (*filter(None, listed), *([key] for key in common)):
        places = [*dict.fromkeys((*keys, *teller.shuffled(common[: size + 1])))][:size]
        yield territory_of([*teller.shuffled(places)])


@cache
def _places_by_key() -> dict[str, frozenset[str]]:
    return {key: places_in(name) for key, (name, _words) in PLACES.items()}


def _stock(teller: Teller, livable: dict[str, Habitat]) -> Iterator[str]:
    monster = teller.monster
    if any(climate for _words, climate in _form(monster.territory)):
        livable = {name: place for name, place in livable.items() if name not in _NO_CLIMATE}
    if _is_plane(monster.territory) and "territory" not in monster.guessed:
        yield from teller.shuffled(texts("names", "aligned" if "aligned" in monster.territory else "planes"))
    free = [place for name, place in livable.items() if _is_free(monster, frozenset((name,)))]
    if free := free or list(livable.values()):  # another climate can still make one of these false
        yield from (_built(teller, free) for _try in range(TRIES))
    yield from (
        cased_like(place.many, monster.territory) for place in teller.shuffled([*habitats().values()])
    )
