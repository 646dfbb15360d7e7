"""Rolls, as dice to draw."""

from itertools import islice

from attrs import frozen

from pyrules.dice import Roll, parse


@frozen
class Die:
    faces: int
    result: int
    dropped: bool


def dice_of(roll: Roll) -> list[Die]:
    results = iter(roll.results)
    dice = []
    for term in parse(roll.dice).terms:
        rolled = list(islice(results, term.count))
        lowest = sorted(range(term.count), key=rolled.__getitem__)[: term.count - term.keep]
        dice += [Die(term.faces, result, index in lowest) for index, result in enumerate(rolled)]
    return dice
