"""A character's abilities and lore skills, as the sheet gives them."""

from collections.abc import Iterator, Mapping

from pyrules.model.party import ABILITIES, Skill
from pyrules.systems.sheet import Sheet, whole_of, words_of

MOST_SKILLS = 100
# dnd5e's keys, and those of pf2e before version 6.
_NAMES = {
    "arc": "arcana",
    "cra": "crafting",
    "his": "history",
    "nat": "nature",
    "occ": "occultism",
    "rel": "religion",
    "soc": "society",
}


def skills_of(sheet: Sheet) -> tuple[Skill, ...]:
    scores = ((name, *sheet.ability(name)) for name in ABILITIES)
    abilities = [
        Skill(name, modifier, score=score) for name, modifier, score in scores if modifier is not None
    ]
    skills = (_skill(sheet, key, entry) for key, entry in _entries(sheet) if isinstance(entry, Mapping))
    return (*abilities, *filter(None, skills))[:MOST_SKILLS]


def _entries(sheet: Sheet) -> Iterator[tuple[str, object]]:
    for path in sheet.adapter.fields.skills:
        value = sheet.values.get(f"system.{path}")
        if "." in path:
            yield path.rpartition(".")[2], value
        elif isinstance(value, Mapping):
            yield from ((str(key), entry) for key, entry in value.items())


def _skill(sheet: Sheet, key: str, entry: Mapping[str, object]) -> Skill | None:
    def number(*fields: str) -> int | None:
        return whole_of(word for field in fields for word in words_of(entry.get(field)))

    name = _NAMES.get(key, key.replace("-", " ").lower())
    if name not in _NAMES.values() and not (entry.get("lore") or "lore" in name.split()):
        return None
    if "rank" in entry:
        modifier = number("totalModifier", "value")
        return None if modifier is None else Skill(name, modifier, number("rank") or 0)
    rank = number("value") or 0  # half proficiency is none
    total = number("total")
    if total is None:  # an export has nothing that the system derives
        ability = sheet.ability(next(words_of(entry.get("ability")), "int"))[0] or 0
        total = ability + rank * (2 + (max(1, sheet.level or 1) - 1) // 4)
    return Skill(name, total, rank)
