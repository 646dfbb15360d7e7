"""A sheet as a character or as a monster."""

import re
from html import unescape

from attrs import evolve

from pyrules import dice
from pyrules.errors import Refusal
from pyrules.importers.actors.adapter import Paths
from pyrules.importers.actors.facts import StatBlock, facts_of
from pyrules.importers.actors.sheet import Sheet, words_of
from pyrules.model.bestiary import Frequency, Monster, slug
from pyrules.model.party import Character
from pyrules.prep.limits import LONGEST_NAME, MOST_LEVEL, MOST_MODIFIER
from pyrules.prep.threat import read_threat
from pyrules.stock.traits import traits_in

_TYPE_TAGS = [
    "undead",
    "construct",
    "dragon",
    "fiend",
    "celestial",
    "monitor",
    "elemental",
    "fey",
    "ooze",
    "fungus",
    "plant",
    "giant",
    "aberration",
    "spirit",
    "beast",
    "animal",
    "humanoid",
]
_WEAPON_HARMS = ("bludgeoning", "piercing", "slashing")
_FREQUENCIES = {slug(frequency).replace("-", ""): frequency for frequency in Frequency}


def character_of(sheet: Sheet, character: Character) -> Character:
    """`character`, with whichever of level and INT the sheet gives."""
    if (level := sheet.level) is not None:
        character = evolve(character, level=max(0, min(level, MOST_LEVEL)))
    if (modifier := sheet.int_modifier) is not None:
        character = evolve(character, int_modifier=max(-MOST_MODIFIER, min(modifier, MOST_MODIFIER)))
    return character


def monster_of(sheet: Sheet, name: str, on_character_sheet: bool = False) -> Monster:
    fields = sheet.adapter.fields
    die = "".join(sheet.words(fields.hit_die))
    threats = [sheet.level] if on_character_sheet else [word + die for word in sheet.words(fields.threat)]
    rarities = (_FREQUENCIES.get(slug(word).replace("-", "")) for word in sheet.words(fields.frequency))
    frequency = next(filter(None, rarities), None)
    facts = facts_of(_stat_block(sheet), name)
    return Monster(
        id=slug(name),
        name=name,
        threat=next((threat for threat in map(read_threat, threats) if threat is not None), None),
        frequency=frequency or Frequency.COMMON,
        type=_type(sheet),
        territory=_territory(sheet),
        facts=facts,
        number=_number(sheet, fields.number),
        number_in_lair=_number(sheet, fields.number_in_lair),
        traits=traits_in(" ".join(facts)),
        guessed=() if frequency else ("frequency",),
    )


def name_of(value: object) -> str:
    return next(words_of(value), "")[:LONGEST_NAME].strip()


def _type(sheet: Sheet) -> str:
    fields = sheet.adapter.fields
    tags = sheet.words(fields.tags)
    named = [word for word in sheet.words(fields.type) if word != "custom"]
    named += [tag for tag in _TYPE_TAGS if tag in tags]
    if any(name_of(item.get("name")).lower() == "undead" for item in sheet.items):
        named.append("undead")
    return named[0][:LONGEST_NAME].capitalize() if named else ""


def _territory(sheet: Sheet) -> str:
    listed = re.split("[,;]", ",".join(sheet.words(sheet.adapter.fields.territory)))
    places = dict.fromkeys(place.strip().capitalize() for place in listed if place.strip())
    return ", ".join(places)[:LONGEST_NAME]


def _number(sheet: Sheet, paths: Paths) -> str:
    """The first dice that can give a monster. A number of 0 means that it isn't met that way."""
    for word in sheet.words(paths):
        try:
            notation = dice.parse(re.split(r",|;|\s+\(|\s+or\b", word)[0])
        except Refusal:
            continue
        if notation.totals[-1] > 0:
            return str(notation)
    return ""


def _stat_block(sheet: Sheet) -> StatBlock:
    adapter, fields = sheet.adapter, sheet.adapter.fields
    powers = sheet.items_of(adapter.ability_items)
    traits = [item for item in powers if not str(item["type"]).lower().endswith("spell")]
    descriptions = [text for item in traits for text in words_of(item.get(f"system.{adapter.description}"))]
    return StatBlock(
        attacks=[name_of(item.get("name")) for item in sheet.items_of(adapter.attack_items)],
        immunities=_harms(sheet.words(fields.immunities, unqualified=True)),
        resistances=_harms(sheet.words(fields.resistances)),
        weaknesses=sheet.words(fields.weaknesses),
        abilities=[
            *(name_of(item.get("name")) if item in traits else "spells" for item in powers),
            *sheet.words(fields.abilities),
            *sheet.switched_on(),
        ],
        prose=[unescape(re.sub(r"<[^>]*>", " ", text)) for text in descriptions],
    )


def _harms(harms: list[str]) -> list[str]:
    """Blows, stabs and cuts together are what people call ordinary weapons."""
    if set(_WEAPON_HARMS) <= set(harms):
        return ["physical", *(harm for harm in harms if harm not in _WEAPON_HARMS)]
    return harms
