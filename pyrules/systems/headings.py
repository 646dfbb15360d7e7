"""Which part of a stat block a heading or a JSON path names."""

import re
from enum import StrEnum, auto
from functools import lru_cache


class Part(StrEnum):
    ARMOUR = auto()
    HIT_POINTS = auto()
    HIT_DICE = auto()
    ATTACKS = auto()
    DAMAGE = auto()
    SPEED = auto()
    MORALE = auto()
    SAVES = auto()
    WEAKNESSES = auto()
    IMMUNITIES = auto()
    RESISTANCES = auto()
    SENSES = auto()
    ABILITIES = auto()
    DESCRIPTION = auto()
    TAGS = auto()
    OTHER = auto()  # shown to the GM, but not read
    BOOKKEEPING = auto()  # neither


# Each is matched against a heading in lower case, with nothing but its letters.
_HEADINGS = {
    Part.BOOKKEEPING: r"id|index|slug|key|pk|model|ur[li]|route|document\w*|im(?:age|g)\w*|token\w*|icon"
    r"|layout|page\w*|\w*roll(?:lair|wild)?|\w*parent|css\w*|sound\w*|has\w+|createdat|updatedat"
    r"|license\w*|statblock|aliases",
    Part.ARMOUR: r"a?ac|armou?r(?:class|desc|type)?|defen[cs]e|rk|rüstung(?:sklasse)?|ca|classedarmure|кд",
    Part.HIT_POINTS: r"hp|hitpoints?|hits|health|tp|trefferpunkte|lebenspunkte|pv|pointsdevie|хиты",
    Part.HIT_DICE: r"hd|hitdi(?:c)?e|tw|trefferwürfel|dv",
    Part.ATTACKS: r"(?:no|num|number)?(?:of)?attacks?|fullattack|actions?|att|atk|melee|ranged|strikes?"
    r"|angriffe?|aktionen|attaques?|ataques?|атаки",
    Part.DAMAGE: r"damage(?:attack)?|dmg|schaden|dégâts",
    Part.SPEED: r"speeds?|move(?:ment)?|mv|bewegung(?:srate)?|vitesse|скорость",
    Part.MORALE: r"morale?|ml",
    Part.SAVES: r"saves?(?:as)?|savingthrows?|sv|\w+save|fort(?:itude)?|ref(?:lex)?|will|rettungswürfe",
    Part.WEAKNESSES: r"(?:damage)?vulnerab\w+|weakness(?:es)?|schwächen?|\w*anfälligkeit(?:en)?|faiblesses?",
    Part.IMMUNITIES: r"(?:damage|condition|schadens|zustands)?immun\w+",
    Part.RESISTANCES: r"(?:damage|schadens)?r[eé]sist\w*",
    Part.SENSES: r"senses?|languages?|sinne|sens",
    Part.ABILITIES: r"special(?:abilit\w+|attacks?|qualities|defen[cs]es|rules)?|traits?|abilit(?:y|ies)"
    r"|features?|talents?|powers?|(?:bonus|legendary|mythic|lair)(?:actions?)?|reactions?|spell(?:s|casting)"
    r"|defensiveabilities|s[aqd]|moves|magicresistance|(?:besondere)?(?:fähigkeiten|merkmale|eigenschaften)"
    r"|besonderheiten|capacités|способности",
    Part.DESCRIPTION: r"desc(?:ription)?|text|notes?|flavou?r(?:text)?|biography|about|summary|details"
    r"|entries|ecology|combat|beschreibung|descripción|описание",
    Part.TAGS: r"tags?|subtypes?|keywords",
}
_PATTERNS = {part: re.compile(pattern) for part, pattern in _HEADINGS.items()}
_UNSAID = ("value", "values", "desc", "description", "name", "text", "average")


@lru_cache(4096)
def part_named(heading: str) -> tuple[Part, str, str]:
    """The part, its label, and what the rest of a JSON path adds, such as "fly" under "speed"."""
    steps = [step.replace("_", " ").strip() for step in heading[:200].split(" › ")]
    parts = [_part(step) for step in steps]
    if Part.BOOKKEEPING in parts:
        return Part.BOOKKEEPING, "", ""
    at = next((at for at, part in enumerate(parts) if part is not Part.OTHER), 0)
    rest = " ".join(step for step in steps[at + 1 :] if step.lower() not in _UNSAID)
    return parts[at], steps[at][:1].upper() + steps[at][1:], rest


def _part(step: str) -> Part:
    letters = re.sub(r"\(.*?\)|[\W\d]|json$", "", step.lower())
    return next((part for part, pattern in _PATTERNS.items() if pattern.fullmatch(letters)), Part.OTHER)
