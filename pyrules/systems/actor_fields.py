"""An actor's sheet as the raw fields of a stat block, such as a file would give."""

import re
from collections.abc import Iterator, Mapping

from pyrules.systems.adapter import Paths, Values
from pyrules.systems.sheet import Sheet, parts_of, values_at, whole_of, words_at, words_of
from pyrules.systems.stat_blocks import plain_text

_BLOWS = ("bludgeoning", "piercing", "slashing")
_METALS = {"sil": " that aren't silvered", "ada": " that aren't adamantine"}
_ATTACKS_IN_NOTES = re.compile(r"\bATK (.*?), MV\b")
_DUMMY = re.compile(r"The [^.]+ attacks with its [^.]+\.")  # what dnd5e shows players in place of an attack


def raw_fields(sheet: Sheet) -> dict[str, str]:
    adapter, fields = sheet.adapter, sheet.adapter.fields
    description = _text(sheet.values, fields.description)
    powers = sheet.items_of(adapter.ability_items)
    spells = [item for item in powers if str(item["type"]).lower().endswith("spell")]
    attacks = [_attack(sheet, item) for item in sheet.items_of(adapter.attack_items)]
    abilities = [_described(sheet, item, _name(item)) for item in powers if item not in spells]
    ascending = [f"[{word}]" for word in sheet.words(fields.ascending_armour)]
    lines = {
        "Traits": [", ".join(tags)] if len(tags := sheet.words(fields.tags)) > 1 else [],
        "Armour": [" ".join((*sheet.words(fields.armour)[:1], *ascending))],
        "Hit points": sheet.words(fields.hit_points)[:1],
        "Hit Dice": sheet.words(fields.hit_dice),
        "Speed": [*_qualified(sheet, fields.speed), *_above_zero(sheet, fields.speeds)],
        "Morale": sheet.words(fields.morale),
        "Saves": [f"{name} {value}" for name, value in sheet.named(fields.saves).items()],
        "Senses": [*sheet.words(fields.senses), *_above_zero(sheet, fields.ranges)],
        "Immunities": _defences(sheet, fields.immunities, fields.immunity_bypasses),
        "Resistances": _defences(sheet, fields.resistances, fields.resistance_bypasses),
        "Weaknesses": _qualified(sheet, fields.weaknesses),
        "Abilities": [*sheet.words(fields.abilities), *abilities],
        "Spells": [f"Spells. {', '.join(map(_name, spells))}"] if spells else [],
        "Attacks": attacks or _ATTACKS_IN_NOTES.findall(" ".join(description)),
        "Description": description,
    }
    return {heading: "\n".join(texts) for heading, texts in lines.items()}


def _name(item: Values) -> str:
    return next(words_of(item.get("name")), "")


def _text(values: Values, paths: Paths) -> list[str]:
    return next((plain_text(text) for text in values_at(values, paths) if isinstance(text, str) and text), [])


def _above_zero(sheet: Sheet, paths: Paths) -> list[str]:
    return [f"{name} {value}" for name, value in sheet.named(paths).items() if re.match("0*[1-9]", value)]


def _qualified(sheet: Sheet, paths: Paths) -> list[str]:
    """Words, each with its amount and exceptions: "physical 5 (except silver)"."""
    said = []
    for part in (part for value in values_at(sheet.values, paths) for part in parts_of(value)):
        more = part if isinstance(part, Mapping) and "type" in part else {}
        amount = whole_of(words_of(more.get("value")))
        exceptions = " or ".join(words_of(more.get("exceptions")))
        extra = (f" {amount}" if amount else "") + (f" (except {exceptions})" if exceptions else "")
        said += [word + extra for word in words_of(part)]
    return said


def _defences(sheet: Sheet, paths: Paths, bypasses: Paths) -> list[str]:
    """dnd5e lists the kinds of blow in one field, and the weapons that get through in another."""
    harms = _qualified(sheet, paths)
    through = sheet.words(bypasses)
    blows = _BLOWS if "physical" in harms and bypasses else [harm for harm in harms if harm in _BLOWS]
    if not blows or not (through or "physical" in harms):
        return harms
    metal = "".join(_METALS.get(kind, "") for kind in through[:2])
    others = [harm for harm in harms if harm not in (*_BLOWS, "physical")]
    return [*others, f"{', '.join(blows)} from nonmagical attacks{metal}"]


def _described(sheet: Sheet, item: Values, title: str) -> str:
    text = _DUMMY.sub("", " ".join(_text(item, sheet.adapter.item_fields.description))).strip(" .")
    return f"{title}. {text}." if text else title


def _attack(sheet: Sheet, item: Values) -> str:
    """Such as "2 Claw +5 (1d10 + poison)", and then its description."""
    paths = sheet.adapter.item_fields
    count, bonus = (whole_of(words_at(item, where)) for where in (paths.count, paths.bonus))
    damage = [text for value in values_at(item, paths.damage) for text in _damage(value)]
    effects = [effect.replace("-", " ") for effect in words_at(item, paths.effects)]
    hit = " + ".join((*damage, *effects))
    title = (f"{count} " if count and count > 1 else "") + _name(item)
    if not hit.isdigit() and re.search(r"\dd\d", described := _described(sheet, item, _name(item))):
        return described
    return _described(sheet, item, title + (f" {bonus:+}" if bonus else "") + (f" ({hit})" if hit else ""))


def _damage(value: object, depth: int = 2) -> Iterator[str]:
    """Damage is a formula, an object with its dice and type, or several of either."""
    if isinstance(value, str):
        yield from words_of(value.replace("@mod", "mod"))
    elif isinstance(value, Mapping) and "denomination" in value:
        dice = "d".join((*words_of(value.get("number")), *words_of(value["denomination"])))
        yield from [" ".join((dice, *words_of(value.get("types"))))] if "d" in dice else ()
    elif isinstance(value, Mapping) and "damage" in value:
        yield " ".join((*words_of(value["damage"]), *words_of(value.get("damageType"))))
    elif isinstance(value, list) and all(isinstance(part, str) for part in value):
        yield from _damage(" ".join(value))
    elif depth and isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _damage(part, depth - 1)
