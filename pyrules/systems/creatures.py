"""A sheet as a character or as a monster."""

import re
from collections.abc import Iterable
from html import unescape

from attrs import evolve

from pyrules.content.phrases.traits import traits_in
from pyrules.model.bestiary import Frequency, Monster, slug
from pyrules.model.party import Character
from pyrules.prep.limits import LONGEST_NAME, MOST_LEVEL, MOST_MODIFIER
from pyrules.systems.adapter import Paths
from pyrules.systems.facts import StatBlock, facts_of
from pyrules.systems.sheet import Sheet, words_of
from pyrules.text.cells import playable
from pyrules.text.rows import read_numbers
from pyrules.text.threat import read_threat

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
    number, in_lair = _numbers(sheet)
    return Monster(
        id=slug(name),
        name=name,
        threat=next((threat for threat in map(read_threat, threats) if threat is not None), None),
        frequency=frequency or Frequency.COMMON,
        type=_type(sheet),
        territory=_territory(sheet),
        facts=facts,
        number=number,
        number_in_lair=in_lair,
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


def _numbers(sheet: Sheet) -> tuple[str, str]:
    """The number appearing and the number in lair. A number of 0 means that it isn't met that way."""
    fields = sheet.adapter.fields
    met = [_read_numbers(word) for word in sheet.words(fields.number)]
    in_lair = [_read_numbers(word)[0] for word in sheet.words(fields.number_in_lair)]
    return _first_dice(number for number, _lair in met), _first_dice(
        [*in_lair, *(lair for _met, lair in met)]
    )


def _read_numbers(text: str) -> tuple[str, str]:
    """A sheet may hold a whole formula, such as (1d6+1)*10."""
    return (text, "") if text.startswith("(") and playable(text) else read_numbers(text)


def _first_dice(amounts: Iterable[str]) -> str:
    return next(filter(None, map(playable, amounts)), "")


def _stat_block(sheet: Sheet) -> StatBlock:
    adapter, fields = sheet.adapter, sheet.adapter.fields
    powers = sheet.items_of(adapter.ability_items)
    traits = [item for item in powers if not str(item["type"]).lower().endswith("spell")]
    descriptions = [text for item in traits for text in words_of(item.get(f"system.{adapter.description}"))]
    return StatBlock(
        attacks=[name_of(item.get("name")) for item in sheet.items_of(adapter.attack_items)],
        immunities=_harms(sheet, fields.immunities, fields.immunity_bypasses),
        resistances=_harms(sheet, fields.resistances, fields.resistance_bypasses),
        weaknesses=sheet.words(fields.weaknesses, unqualified=True),
        abilities=[
            *(name_of(item.get("name")) if item in traits else "spells" for item in powers),
            *sheet.words(fields.abilities),
            *sheet.switched_on(),
        ],
        prose=[unescape(re.sub(r"<[^>]*>", " ", text)) for text in descriptions],
    )


def _harms(sheet: Sheet, paths: Paths, bypasses: Paths) -> list[str]:
    """Blows, stabs and cuts together are what people call ordinary weapons, whatever else gets through."""
    harms = sheet.words(paths, unqualified=True)
    others = [harm for harm in harms if harm not in _WEAPON_HARMS]
    listed = sheet.words(paths)
    if "physical" in listed or set(_WEAPON_HARMS) <= set(listed):
        return ["physical", *others]
    return others if sheet.words(bypasses) else harms
