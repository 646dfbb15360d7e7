"""The parts of a monster that can be drafted, and taking drafts out again."""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve, fields

from pyrules.content import classics
from pyrules.model.bestiary import SIGN_KINDS, Frequency, Monster

# These follow from the rest of the monster, so they are worked out afresh whenever it is drafted.
DERIVED = (
    "classic", "threat", "type", "frequency", "famous", "territory", "facts", "parts", "number",
    "number_in_lair", "clearable", "glimpse",
)  # fmt: skip
# These are drawn once, since players learn them.
DRAWN = ("looks", "icon", "rumors", "untrackable", *SIGN_KINDS)
DRAFTABLE = (*DERIVED, *DRAWN)

_DEFAULTS = {field.name: field.default for field in fields(Monster)} | dict.fromkeys(SIGN_KINDS, ())


def value_of(monster: Monster, name: str) -> Any:
    """A field, or the signs of one kind."""
    return getattr(monster.signs if name in SIGN_KINDS else monster, name)


def with_values(monster: Monster, values: Mapping[str, Any]) -> Monster:
    signs = {name: value for name, value in values.items() if name in SIGN_KINDS}
    others = {name: value for name, value in values.items() if name not in signs}
    return evolve(monster, **others, signs=evolve(monster.signs, **signs)) if values else monster


def is_blank(monster: Monster, name: str) -> bool:
    """Nothing says what it is. Common is a Frequency like any other, unless it is only a guess."""
    if name == "frequency":
        return monster.frequency is Frequency.COMMON and name in monster.guessed
    return bool(value_of(monster, name) == _DEFAULTS[name])


def is_open(monster: Monster, name: str) -> bool:
    """Blank, and not because the GM emptied it. A grid needs every kind of sign."""
    return is_blank(monster, name) and (name in SIGN_KINDS or name not in monster.edited)


def filled(monster: Monster, drafts: Mapping[str, Any]) -> Monster:
    """The monster with those of the drafts that it has room for, each flagged as guessed."""
    taken = {
        name: value
        for name, value in drafts.items()
        if is_open(monster, name) and (value != _DEFAULTS[name] or name == "frequency")
    }
    if not taken:
        return monster
    guessed, drafted = (tuple(sorted({*marks, *taken})) for marks in (monster.guessed, monster.drafted))
    return evolve(with_values(monster, taken), guessed=guessed, drafted=drafted)


def drafts_in(monster: Monster) -> set[str]:
    """What was drafted. Before the classics that was looks, icon and rumors, which were only `guessed`."""
    return {*monster.drafted, *(name for name in monster.guessed if name in DRAWN)}


def predates_classics(monster: Monster) -> bool:
    return not drafts_in(monster) <= {*monster.drafted}


def undrafted(monster: Monster, names: Iterable[str] = DRAFTABLE) -> Monster:
    """The monster without its drafts of these parts."""
    gone = drafts_in(monster).intersection(names)
    if not gone:
        return monster
    values = {name: _DEFAULTS[name] for name in gone}
    if "classic" in gone:
        values["facts"] = values.get("facts", without_habits(monster))
    return evolve(
        with_values(monster, values),
        guessed=tuple(name for name in monster.guessed if name not in gone or name == "frequency"),
        drafted=tuple(name for name in monster.drafted if name not in gone),
    )


def without_habits(monster: Monster) -> tuple[str, ...]:
    """Its facts, less the habits that its classic added to those of its stat block."""
    classic = classics.entry(monster.classic)
    if not classic or not monster.stat_block or "facts" in monster.edited:
        return monster.facts
    return tuple(fact for fact in monster.facts if fact not in classic.habits)
