"""A sheet as a character or as a monster."""

import re
from collections.abc import Iterable
from typing import Any

from attrs import evolve

from pyrules.dice import playable
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.party import Character
from pyrules.prep.limits import LONGEST_NAME, MOST_LEVEL, MOST_MODIFIER
from pyrules.systems.sheet import Sheet, words_of
from pyrules.systems.skills import skills_of
from pyrules.text.amounts import read_numbers
from pyrules.text.names import slug
from pyrules.text.threat import read_threat

# Of a creature's traits, the first of these is its Type.
_TYPE_TAGS = (
    *("undead", "construct", "dragon", "fiend", "celestial", "monitor", "elemental", "fey", "ooze"),
    *("fungus", "plant", "giant", "aberration", "spirit", "beast", "animal", "humanoid"),
)
_FREQUENCIES = {slug(frequency).replace("-", ""): frequency for frequency in Frequency}


def character_of(sheet: Sheet, character: Character) -> Character:
    """`character`, with whichever of level, INT and skills the sheet gives."""
    given: dict[str, Any] = {}
    if (level := sheet.level) is not None:
        given["level"] = max(0, min(level, MOST_LEVEL))
    if (modifier := sheet.ability("int")[0]) is not None:
        given["int_modifier"] = max(-MOST_MODIFIER, min(modifier, MOST_MODIFIER))
    if skills := {skill.name: skill for skill in skills_of(sheet)}:
        given["skills"] = (*skills.values(), *(own for own in character.skills if own.name not in skills))
    return evolve(character, **given, from_sheet=("name", *given, *(f"skills.{name}" for name in skills)))


def monster_of(sheet: Sheet, name: str, on_character_sheet: bool = False) -> Monster:
    from pyrules.systems.actor_fields import raw_fields
    from pyrules.systems.stat_blocks import read_stat_block

    fields = sheet.adapter.fields
    rarities = (_FREQUENCIES.get(slug(word).replace("-", "")) for word in sheet.words(fields.frequency))
    frequency = next(filter(None, rarities), None)
    number, in_lair = _numbers(sheet)
    monster = Monster(
        id=slug(name),
        name=name,
        threat=read_threat(sheet.level) if on_character_sheet else _threat(sheet),
        frequency=frequency or Frequency.COMMON,
        type=_type(sheet),
        territory=_territory(sheet),
        number=number,
        number_in_lair=in_lair,
        tags=tuple(dict.fromkeys(tag.lower() for tag in sheet.words(fields.tags))),
        guessed=() if frequency else ("frequency",),
    )
    return read_stat_block(monster, raw_fields(sheet))


def _threat(sheet: Sheet) -> float | None:
    """An elite is a level higher and a weak one a level lower, or two at the foot of the scale."""
    fields = sheet.adapter.fields
    die = "".join(sheet.words(fields.hit_die))
    threats = (read_threat(word + die) for word in sheet.words(fields.threat))
    threat = next((threat for threat in threats if threat is not None), None)
    if threat is None or sheet.words(fields.base_level):
        return threat
    steps = {"elite": 1 + (threat < 1), "weak": -1 - (threat == 1)}
    return max(-1, threat + sum(steps.get(word, 0) for word in sheet.words(fields.adjustment)))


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
