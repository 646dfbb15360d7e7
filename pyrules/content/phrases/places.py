"""The kinds of country that a Territory can name."""

from functools import cache

from attrs import frozen

from pyrules.content.phrases.data import lexicon, read

ANYWHERE = "anywhere"


@frozen
class Habitat:
    """places.toml describes the fields."""

    name: str
    one: str
    many: str
    phrases: tuple[str, ...]
    near: frozenset[str]
    wet: bool
    dry: bool


@cache
def habitats() -> dict[str, Habitat]:
    return {
        name: Habitat(
            name,
            table["one"],
            table["many"],
            tuple(table["phrases"]),
            frozenset((name, *table["near"].split())),
            table.get("wet", False),
            table.get("dry", True),
        )
        for name, table in read("places").items()
        if name != ANYWHERE
    }


def places_in(text: str) -> frozenset[str]:
    return lexicon("places").topics_in(text)
