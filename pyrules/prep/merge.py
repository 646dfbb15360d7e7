"""The GM's edits, and how they outlast an import or a refresh from an actor."""

from typing import Any, TypeVar

from attrs import evolve, fields

from pyrules.model.bestiary import Monster
from pyrules.model.regions import Row

Edited = TypeVar("Edited", Monster, Row)

_DEFAULTS = {field.name: field.default for field in fields(Monster)}
_CONTENT = tuple(name for name in _DEFAULTS if name not in ("id", "guessed", "edited"))


def edit(value: Edited, **changes: Any) -> Edited:
    """Change fields as the GM: those that differ are marked as edited."""
    changed = {name: new for name, new in changes.items() if new != getattr(value, name)}
    return claim(evolve(value, **changed), *changed)


def claim(value: Edited, *names: str) -> Edited:
    """Mark fields as the GM's own, and no longer a guess."""
    marks: dict[str, Any] = {"edited": tuple(sorted({*value.edited, *names}))}
    if isinstance(value, Monster):
        marks["guessed"] = tuple(name for name in value.guessed if name not in names)
    return evolve(value, **marks)


def merge_monster(old: Monster, new: Monster) -> Monster:
    """`old`, brought up to date with whatever `new` knows and the GM has not written."""
    taken = {name: getattr(new, name) for name in _CONTENT if _replaces(old, new, name)}
    kept = [name for name in old.guessed if name not in taken]
    return evolve(old, **taken, guessed=(*kept, *(name for name in new.guessed if name in taken)))


def _replaces(old: Monster, new: Monster, name: str) -> bool:
    if name in old.edited:
        return False
    if name in new.guessed:
        return name not in old.guessed and not _says(old, name)
    return _says(new, name)


def _says(monster: Monster, name: str) -> bool:
    """Common is a Frequency like any other, but the other fields' defaults mean that nothing was said."""
    return name == "frequency" or getattr(monster, name) != _DEFAULTS[name]
