"""The GM's edits, and how they outlast an import or a refresh from an actor."""

from typing import Any, TypeVar

from attrs import evolve, fields

from pyrules.model.bestiary import SIGN_KINDS, Monster
from pyrules.model.regions import Row
from pyrules.prep.drafting.fields import DRAFTABLE, is_blank, undrafted, value_of, with_values

Edited = TypeVar("Edited", Monster, Row)

_CONTENT = tuple(
    field.name
    for field in fields(Monster)
    if field.name not in ("id", "signs", "guessed", "drafted", "edited")
)


def edit(value: Edited, **changes: Any) -> Edited:
    """Change fields as the GM: those that differ are marked as edited."""
    changed = {name: new for name, new in changes.items() if new != getattr(value, name)}
    return claim(evolve(value, **changed), *changed)


def claim(value: Edited, *names: str) -> Edited:
    """Mark fields as the GM's own, and no longer a guess."""
    marks: dict[str, Any] = {"edited": tuple(sorted({*value.edited, *names}))}
    if isinstance(value, Monster):
        marks["guessed"] = tuple(name for name in value.guessed if name not in names)
        marks["drafted"] = tuple(name for name in value.drafted if name not in names)
    return evolve(value, **marks)


def merge_monster(old: Monster, new: Monster) -> Monster:
    """`old`, brought up to date with whatever `new` knows and the GM has not written.

    One that was known by name alone loses its drafts, which had little to go by. Draft the result.
    """
    if "name" in old.guessed and "name" not in new.guessed:
        old = undrafted(old)
    new = undrafted(new, new.drafted)
    names = dict.fromkeys((*_CONTENT, *DRAFTABLE))
    taken = {name: value_of(new, name) for name in names if _replaces(old, new, name)}
    return evolve(
        with_values(old, taken),
        guessed=tuple(sorted({*old.guessed} - taken.keys() | {*new.guessed} & taken.keys())),
        drafted=tuple(name for name in old.drafted if name not in taken),
    )


def _replaces(old: Monster, new: Monster, name: str) -> bool:
    """What is stated beats what was read from a monster's text, and that beats a draft."""
    if name in old.edited or is_blank(new, name):
        return False
    if name in old.drafted or is_blank(old, name):
        return True
    if name in SIGN_KINDS:
        return "signs" not in old.edited
    return name not in new.guessed or name in old.guessed
