"""What a column can hold, and which one a heading names."""

import re
import tomllib
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from pyrules.i18n import N_
from pyrules.model.regions import Column


class Field(StrEnum):
    NOTHING = N_("Left out")
    ROLL = N_("Roll")
    ROLL_END = N_("End of the roll")
    WEIGHT = N_("Weight")
    REGION = N_("Region")
    MONSTER = N_("Encounter")
    EVENT = N_("Event, or a note")
    LEAD = N_("Leads to")
    DRAWS = N_("Draws")
    NUMBER = N_("Number")
    NUMBER_IN_LAIR = N_("Number in lair")
    LAIR = N_("Lair")
    SPOOR = N_("Spoor")
    TRACKS = N_("Tracks")
    TRACES = N_("Traces")
    NAME = N_("Name in the bestiary")
    THREAT = N_("Threat")
    FREQUENCY = N_("Frequency")
    TYPE = N_("Type")
    TERRITORY = N_("Territory")
    LOOKS = N_("Looks")
    FACTS = N_("Facts")
    TRUE_RUMORS = N_("True rumors")
    FALSE_RUMORS = N_("False rumors")
    FALSEHOODS = N_("Falsehoods")
    PARTS = N_("Parts")
    FAMOUS = N_("Famous")
    NPC = N_("NPC")
    UNTRACKABLE = N_("Untrackable")
    CLEARABLE = N_("Clearable")
    SETS = N_("Sets of lore")
    ICON = N_("Icon")
    STATS = N_("Stat block")
    DESCRIPTION = N_("Description")


SIGNS = {
    Field.LAIR: Column.LAIR,
    Field.SPOOR: Column.SPOOR,
    Field.TRACKS: Column.TRACKS,
    Field.TRACES: Column.TRACES,
}
FLAGS = (Field.FAMOUS, Field.NPC, Field.UNTRACKABLE, Field.CLEARABLE)
OF_THE_TABLE = (Field.ROLL, Field.ROLL_END, Field.WEIGHT, Field.REGION)  # they say where a row stands
# Fields that several columns may fill.
REPEATABLE = frozenset(
    (
        *SIGNS,
        *(Field.ROLL, Field.MONSTER, Field.EVENT, Field.STATS, Field.DESCRIPTION),
        *(Field.FACTS, Field.TRUE_RUMORS, Field.FALSE_RUMORS, Field.FALSEHOODS),
    )
)
_WRAPPERS = ("value", "values", "rating", "number")  # `cr.value` is `cr`
_ORDINALS = re.compile(r"\b(?:first|second|third|\d(?:st|nd|rd)|[abc]|json)\b")


def _key(heading: str) -> str:
    """Without case, spacing, numbering or a plural: "Trace 2" is "traces"."""
    words = _ORDINALS.sub("", heading.casefold().replace("_", " "))
    return re.sub(r"[\W\d]", "", words).removesuffix("s")


@cache
def _vocabulary() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))


@cache
def _known() -> dict[str, tuple[Field, int]]:
    return {
        _key(heading): (Field[name.upper()], rank)
        for name, headings in reversed(_vocabulary()["headings"].items())
        for rank, heading in reversed(list(enumerate(headings.split(","))))
    }


@cache
def words_for(*ideas: str) -> re.Pattern[str]:
    """Finds any of the vocabulary's words for these ideas, such as "night", at the start of a word."""
    words = (word.strip() for idea in ideas for word in _vocabulary()["words"][idea].split(","))
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(words)})", re.I)


@lru_cache(4096)
def field_named(heading: str) -> tuple[Field, int]:
    """The field that a heading names, and its rank among rivals. A JSON path goes by its last key."""
    heading = heading[:120]
    if heading.strip() == "#":
        return Field.NUMBER, 99
    if "%" in heading:
        return Field.NOTHING, 0
    for words in (heading, re.sub(r"\(.*?\)|\[.*?\]", "", heading)):
        if known := _known().get(_key(words)):
            return known
    from pyrules.systems.headings import Part, part_named

    part = part_named(heading)[0]
    if part not in (Part.OTHER, Part.BOOKKEEPING, Part.DESCRIPTION, Part.TAGS, Part.HIT_DICE):
        return Field.STATS, 0
    if " › " not in heading:
        return Field.NOTHING, 0
    parent, _arrow, last = heading.rpartition(" › ")
    field, rank = field_named(parent if last.lower() in _WRAPPERS else last)
    return field, rank + 1000 * heading.count(" › ")


def is_vital(heading: str) -> bool:
    """Whether it names armour, hit points or the like, which only creatures have."""
    steps = heading.replace("_", " ").split(" › ")
    return field_of(heading) in (Field.STATS, Field.THREAT) and any(map(words_for("vitals").match, steps))


def field_of(heading: str) -> Field:
    return field_named(heading)[0]
