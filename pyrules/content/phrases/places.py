"""The kinds of country that a Territory can name."""

from collections.abc import Sequence
from functools import cache

from attrs import frozen

from pyrules.content.phrases.data import lexicon, read

ANYWHERE = "anywhere"
# The classics' keys: how each is told, and the words that mean it beyond doubt in a description.
PLACES = {
    "forest": ("forests", "forest|forested|wood|woodland|wooded|grove"),
    "jungle": ("jungles", "jungle|rain ?forest"),
    "swamp": ("swamps", "swamp|swampy|marsh|marshe|marshland|fen|bog|wetland"),
    "hills": ("hills", "hill|hilly|foothill|highland|moor"),
    "mountains": ("mountains", "mountain|mountainous|mountaintop|peak|crag"),
    "plains": ("plains", "plains|grassland|prairie|steppe|savannah?"),
    "desert": ("deserts", "desert|dune"),
    "arctic": (
        "frozen wastes",
        "arctic|tundra|glacier|polar|(?:cold|icy|frozen|snowy) (?:region|waste|land)",
    ),
    "coast": ("coasts", "coast|coastal|coastline|seashore|beache"),
    "sea": ("seas", "sea|ocean|salt ?water|reef"),
    "rivers": ("rivers", "river|lake|stream|pond|fresh ?water"),
    "caves": ("caves", "cave|cavern|underground|subterranean|underdark"),
    "dungeons": ("dungeons", "dungeon|labyrinth|maze"),
    "ruins": ("ruins", "ruin|ruined"),
    "tombs": ("tombs", "tomb|crypt|graveyard|barrow|cemeterie|catacomb"),
    "towns": ("towns", "towns|cities|sewer|urban"),
    "farmland": ("farmland", "farm|farmland"),
    "roads": ("roads", "road|highway"),
    "volcanoes": ("volcanoes", "volcano|volcanoe|volcanic"),
    "sky": ("the sky", "skies|clouds"),
    "planes": ("other planes", "plane of|\\w+al plane|(?:lower|upper|outer) planes"),
}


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


def territory_of(keys: Sequence[str]) -> str:
    """The classics' keys as a Territory: "Swamps, hills and caves"."""
    names = [PLACES[key][0] for key in keys]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))).capitalize()
