"""A Frequency and a Territory from a monster's Threat and Type, when nothing better says (L20)."""

from pyrules.content.phrases.data import read
from pyrules.content.phrases.places import territory_of
from pyrules.content.phrases.power_signs import lives_in_water, telling_powers_of
from pyrules.content.phrases.shapes import UNKNOWN, shape_of, type_of
from pyrules.content.phrases.words import forms_in
from pyrules.model.bestiary import Frequency, Monster
from pyrules.prep.drafting.fields import is_open

_RARER = (Frequency.COMMON, Frequency.UNCOMMON, Frequency.RARE, Frequency.VERY_RARE)
MOST_PLACES = 3


def frequency(monster: Monster) -> dict[str, Frequency]:
    """Rarer with Threat, and sooner for some Types than for others."""
    if not is_open(monster, "frequency"):
        return {}
    kind = type_of(monster).name
    if monster.threat is None and kind == UNKNOWN:
        return {}
    steps = read("guesses")["frequency"][kind]
    return {"frequency": _RARER[sum((monster.threat or 0) >= step for step in steps)]}


def territory(monster: Monster) -> dict[str, str]:
    """Where its name puts it, or else its powers, its body or its Type."""
    if not is_open(monster, "territory"):
        return {}
    guesses, shape = read("guesses"), shape_of(monster)
    name = forms_in(monster.name)
    places = [place for place, words in guesses["places"].items() if name.intersection(words.split())]
    if not places and (shape.name != UNKNOWN or monster.threat is not None):
        of_power = [f"with-{power}" for power in telling_powers_of(monster)[:1]]
        in_water = ["aquatic"] if lives_in_water(monster) else []
        keys = (
            *in_water,
            *([] if shape.type in ("fiend", "celestial", "outsider") else of_power),
            shape.name,
            shape.type,
        )
        places = next(guesses["territory"][key] for key in keys if key in guesses["territory"]).split()
    return {"territory": territory_of(places[:MOST_PLACES])}
