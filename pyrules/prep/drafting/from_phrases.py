"""Looks, rumors and signs for a monster with no classic: phrases for its body and its powers."""

import re
from collections.abc import Iterable, Sequence

from pyrules.content.phrases.data import parts, texts
from pyrules.content.phrases.power_signs import body_parts_of, lives_in_water, powers_of, telling_powers_of
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.suited import fitting, suited
from pyrules.content.phrases.words import forms_in
from pyrules.dice import Dice
from pyrules.model.bestiary import SIGN_KINDS, Monster, Rumor

RUMORS = 4  # half of them true
_GENERAL = ("land", "any")
# Types whose members may have any body.
_SHAPELESS = ("unknown", "beast", "monstrosity", "aberration", "fiend", "celestial", "outsider", "elemental")


def _first(dice: Dice, *groups: Sequence[str]) -> str:
    """One from the first group that has any."""
    return dice.pick(next(filter(None, groups), [""]))


def _of_body(book: str, monster: Monster, dice: Dice, besides: Iterable[str] = ()) -> str:
    """A line for its shape, or failing that for a group that the shape belongs to."""
    shape = shape_of(monster)
    keys = shape.keys
    if book in SIGN_KINDS and "aquatic" not in keys and lives_in_water(monster):
        keys = ("aquatic", "any")
    elif shape.name in _SHAPELESS and (own := [t for t in _of_parts(book, monster) if t not in besides]):
        return dice.pick(own)
    particular = [key for key in keys if key not in _GENERAL]
    for group in (particular[:1], particular[1:], keys[len(particular) :]):
        lines = [[t for t in line.wordings if t not in besides] for line in suited(book, monster, group)]
        if any(lines):
            return dice.pick(dice.pick(list(filter(None, lines))))
    return ""


def _of_parts(part: str, monster: Monster) -> list[str]:
    """The lines for the most telling part of its body that its own text speaks of."""
    groups = (fitting(monster, parts("bodies", key, part)) for key in body_parts_of(monster))
    return next(filter(None, groups), [])


def _of_power(part: str, monster: Monster, dice: Dice, nth: int = 0) -> str:
    """A line for the most telling of its powers that has one, or for the `nth`."""
    in_water = lives_in_water(monster)
    for powers in (telling_powers_of(monster), powers_of(monster)):
        written = (fitting(monster, parts("power-signs", power, part)) for power in powers)
        suiting = (
            [t.removeprefix("^") for t in lines if not (in_water and t[0] == "^")] for lines in written
        )
        if groups := list(filter(None, suiting)):
            return dice.pick(groups[nth % len(groups)])
    return ""


def _remnant(monster: Monster, dice: Dice) -> str:
    """A bit of its body that it might leave behind."""
    shape = shape_of(monster)
    own = [] if "airy" in shape.keys else _of_parts("remnants", monster)
    of_shape = [fitting(monster, texts("remnants", key)) for key in shape.keys]
    return _first(dice, *([own, *of_shape] if shape.name in _SHAPELESS else [*of_shape, own]))


def _sentences(*parts: str) -> str:
    return " ".join(part[:1].upper() + part[1:] for part in parts if part)


def looks(monster: Monster, dice: Dice) -> str:
    """Its body, then what its powers show, or else its manner."""
    manner = _of_power("looks", monster, dice) or _of_body("manners", monster, dice)
    return _sentences(_of_body("looks", monster, dice), manner)


def rumors(monster: Monster, dice: Dice) -> tuple[Rumor, ...]:
    """Tales that change no game (L23). True and false come from one list, so they read alike."""
    lines = dice.sample(suited("rumors", monster), RUMORS)
    return tuple(Rumor(dice.pick(line.wordings), nth < RUMORS // 2) for nth, line in enumerate(lines))


def is_untrackable(monster: Monster, dice: Dice) -> bool:
    """A few leave no trail, but not simply those that fly or have no body (W10)."""
    elusive = "elusive" in shape_of(monster).keys or bool({"bodiless", "teleports"} & {*powers_of(monster)})
    return dice.pick(range(3 if elusive else 12)) == 0


def signs(monster: Monster, kinds: Iterable[str], dice: Dice) -> dict[str, tuple[str, ...]]:
    """Two traces, and one sign of each other kind."""
    drawn: dict[str, tuple[str, ...]] = {kind: (sign(monster, kind, 0, dice),) for kind in kinds}
    if "traces" in drawn:
        drawn["traces"] += (sign(monster, "traces", 1, dice, drawn["traces"]),)
    return drawn


def sign(monster: Monster, kind: str, index: int, dice: Dice, besides: Sequence[str] = ()) -> str:
    """One sign that is none of `besides`. Between them, its signs show more than one of its powers."""
    for _attempt in range(5):
        text = _composed(monster, kind, index, dice)
        if text and text not in besides and not _echoes(text, besides):
            return text
    return _of_body(kind, monster, dice, besides)


def _echoes(text: str, others: Sequence[str]) -> bool:
    """Whether it ends in the thing that another opens with, as two traces of one hobnail would."""
    ending = forms_in(text.rpartition(". ")[2])
    return any(len(ending & forms_in(other.partition(",")[0])) > 1 for other in others)


def _composed(monster: Monster, kind: str, index: int, dice: Dice) -> str:
    if kind in ("lair", "tracks"):
        body = _of_body(kind, monster, dice)
        detail = _of_power(kind, monster, dice, nth=kind == "tracks")
        return _sentences(body, detail or _found(monster, kind, dice))
    if kind == "spoor":
        victim = _of_power(kind, monster, dice)
        people = fitting(monster, texts("remnants", "victim"))
        scene = re.sub("VICTIM", lambda _: dice.pick(people), victim) or _of_body(kind, monster, dice)
        return _sentences(scene, _found(monster, kind, dice))
    remnant, mark = _remnant(monster, dice), _of_power("marks", monster, dice)
    if index or not remnant:
        return _sentences(_of_power(kind, monster, dice, nth=index), _of_body(kind, monster, dice))
    where = _first(
        dice,
        fitting(monster, texts("remnants", "afloat" if lives_in_water(monster) else "dropped")),
    )
    return _sentences(f"{remnant}, {mark or where}.".replace(", that ", " that "))


def _found(monster: Monster, kind: str, dice: Dice) -> str:
    """A sentence that leaves a bit of its body at the scene."""
    remnant = _remnant(monster, dice)
    return dice.pick(texts("remnants", f"at-{kind}")).replace("REMNANT", remnant) if remnant else ""
