"""Built-in looks, signs, rumors and lies. The prose is in the TOML files beside this one."""

from pyrules.content.phrases.data import lexicon, read
from pyrules.content.phrases.places import habitats
from pyrules.content.phrases.shapes import shapes

BOOKS = (
    "looks",
    "manners",
    "lair",
    "spoor",
    "tracks",
    "traces",
    "rumors",
    "glimpses",
    "remnants",
    "names",
    "lies",
)


def warm() -> None:
    """Parse everything now, so that no click has to."""
    for name in BOOKS:
        read(name)
    for name in ("traits", "shapes", "places", "power-signs", "bodies"):
        lexicon(name)
    read("guesses")
    shapes()
    habitats()


def icons() -> frozenset[str]:
    return frozenset(shape.icon for shape in shapes().values())
