"""What a column can hold, and the headings that people give it."""

import re
from enum import StrEnum
from functools import lru_cache

from pyrules.i18n import N_
from pyrules.model.bestiary import slug
from pyrules.model.regions import Column


class Field(StrEnum):
    NOTHING = N_("Left out")
    ROLL = N_("Roll")
    ROLL_END = N_("End of the roll")
    WEIGHT = N_("Weight")
    REGION = N_("Region")
    MONSTER = N_("Encounter")
    EVENT = N_("Event, or a note")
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
    TRAITS = N_("Traits")
    SPEED = N_("Movement")
    SENSES = N_("Senses")
    ATTACKS = N_("Attacks")
    ABILITIES = N_("Special abilities")
    IMMUNE = N_("Immunities")
    RESISTS = N_("Resistances")
    VULNERABLE = N_("Weaknesses")


# Where two columns could give one value, the heading that stands first here wins.
_HEADINGS = {
    Field.ROLL: "roll, die roll, dice roll, die, dice, range, roll range, low, min, from, roll min, min roll",
    Field.ROLL_END: "high, max, to, roll max, max roll",
    Field.WEIGHT: "weight, odds, chance, probability",
    Field.REGION: "region, table, table name",
    Field.NAME: "name, monster name, creature name, title",
    Field.MONSTER: "monster, encounter, creature, wandering monster, random encounter, enemy, enemies, foe, "
    "result, entry, text, content",
    Field.EVENT: "event, activity, doing",
    Field.NUMBER: "number appearing, no appearing, num appearing, appearing, na, no app, app, "
    "number encountered, no encountered, no enc, enc, number, no, num, quantity, qty, count, amount, "
    "how many, group size, organization, organisation",
    Field.NUMBER_IN_LAIR: "number in lair, no in lair, num in lair, lair number, lair size, in lair",
    Field.LAIR: "lair, den",
    Field.SPOOR: "spoor",
    Field.TRACKS: "tracks, trail",
    Field.TRACES: "traces",
    Field.THREAT: "threat, challenge rating, cr, challenge, level, lvl, lv, creature level, monster level, "
    "hit dice, hd, hit die, tier",
    Field.FREQUENCY: "frequency, rarity, freq",
    Field.TYPE: "creature type, monster type, type, size type, size and type, kind, category",
    Field.TERRITORY: "territory, territories, habitat, environment, terrain, climate terrain, biome, "
    "found in, location",
    Field.LOOKS: "looks, appearance",
    Field.FACTS: "facts, lore",
    Field.TRUE_RUMORS: "true rumors, true rumours, rumor true, rumour true",
    Field.FALSE_RUMORS: "false rumors, false rumours, rumor false, rumour false",
    Field.FALSEHOODS: "falsehoods, lies",
    Field.PARTS: "parts, useful parts, valuable parts",
    Field.FAMOUS: "famous",
    Field.NPC: "npc",
    Field.UNTRACKABLE: "untrackable",
    Field.CLEARABLE: "clearable",
    Field.SETS: "sets",
    Field.ICON: "icon",
    Field.TRAITS: "traits",
    Field.SPEED: "speed, movement, move, mv",
    Field.SENSES: "senses",
    Field.ATTACKS: "attacks, actions, no attacks, no of attacks, att, atk, melee",
    Field.ABILITIES: "special abilities, special ability, special attacks, special qualities, "
    "special defenses, special, features, talents",
    Field.IMMUNE: "damage immunities, immunities, immunity, immune, condition immunities, condition immune",
    Field.RESISTS: "damage resistances, resistances, resist",
    Field.VULNERABLE: "damage vulnerabilities, vulnerabilities, vulnerable, weaknesses, weakness",
}

STAT_BLOCK = frozenset(
    (Field.SPEED, Field.SENSES, Field.ATTACKS, Field.ABILITIES, Field.IMMUNE, Field.RESISTS, Field.VULNERABLE)
)
SIGNS = {
    Field.LAIR: Column.LAIR,
    Field.SPOOR: Column.SPOOR,
    Field.TRACKS: Column.TRACKS,
    Field.TRACES: Column.TRACES,
}
# Fields that several columns may fill.
REPEATABLE = STAT_BLOCK.union(
    SIGNS, (Field.ROLL, Field.MONSTER, Field.FACTS, Field.TRUE_RUMORS, Field.FALSE_RUMORS, Field.FALSEHOODS)
)
_WRAPPERS = ("value", "values", "rating", "number")  # `cr.value` is `cr`


def _key(heading: str) -> str:
    """Without case, spacing, numbering or a plural: "Trace 2" is "traces"."""
    return re.sub(r"[-\d]|\b(first|second|third|\d(st|nd|rd)|[abc]|json)\b", "", slug(heading)).removesuffix(
        "s"
    )


_KNOWN = {
    _key(heading): (field, rank)
    for field, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}


@lru_cache(4096)
def field_named(heading: str) -> tuple[Field, int]:
    """The field that a heading names, and its rank among rivals. A JSON path goes by its last key."""
    heading = heading[:120]
    if heading.strip() == "#":
        return Field.NUMBER, 99
    if "%" in heading:
        return Field.NOTHING, 0
    for words in (heading, re.sub(r"\(.*?\)|\[.*?\]", "", heading)):
        if known := _KNOWN.get(_key(words)):
            return known
    if " › " not in heading:
        return Field.NOTHING, 0
    parent, _arrow, last = heading.rpartition(" › ")
    field, rank = field_named(parent if last.lower() in _WRAPPERS else last)
    return field, rank + 100 * heading.count(" › ")
