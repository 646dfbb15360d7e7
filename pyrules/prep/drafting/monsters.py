"""Looks, an icon and rumors for a monster that has none."""

from typing import Any

from attrs import evolve

from pyrules.content.phrases.shapes import Shape, shape_of
from pyrules.content.phrases.suited import suited
from pyrules.content.phrases.traits import deeds_of
from pyrules.content.phrases.voice import spoken
from pyrules.dice import Dice
from pyrules.model.bestiary import Monster, Rumor

RUMORS = 4  # half of them true


def _looks(monster: Monster, shape: Shape, dice: Dice) -> str:
    """Its body, then something about this one: what its powers show, or else its manner."""
    bodies = next(filter(None, (suited("looks", monster, [key]) for key in shape.keys)), [])
    deeds = sorted(deeds_of(monster) - (set() if shape.type in ("beast", "vermin") else {"huge"}))
    manners = suited("manners", monster, (f"with-{deed}" for deed in deeds))
    manners = manners or suited("manners", monster)
    return " ".join(dice.pick(dice.pick(stock).wordings) for stock in (bodies, manners) if stock)


def _rumors(monster: Monster, dice: Dice) -> tuple[Rumor, ...]:
    """Habits that no stat block speaks of. True and false come from one stock, so they read alike."""
    stock = dice.sample(suited("rumors", monster), RUMORS)
    return tuple(Rumor(spoken(dice.pick(line.wordings)), nth < RUMORS // 2) for nth, line in enumerate(stock))


def draft_monster(monster: Monster, dice: Dice) -> Monster:
    """Fills only what is empty, and leaves empty what the GM emptied."""
    shape = shape_of(monster)
    drafts: dict[str, Any] = {}
    if not monster.looks:
        drafts["looks"] = _looks(monster, shape, dice)
    if not monster.icon:
        drafts["icon"] = shape.icon
    if not monster.rumors and "rumors" not in monster.edited:
        drafts["rumors"] = _rumors(monster, dice)
    return evolve(monster, **drafts, guessed=tuple(dict.fromkeys((*monster.guessed, *drafts))))
