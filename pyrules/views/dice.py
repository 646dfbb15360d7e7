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
    if roll.summed:
        return []
    results = iter(roll.results)
    dice = []
    for term in parse(roll.dice).terms:
        rolled = list(islice(results, term.count))
        worst_first = sorted(range(term.count), key=rolled.__getitem__, reverse=term.lowest)
        dropped = worst_first[: term.count - term.keep]
        dice += [Die(term.faces, result, index in dropped) for index, result in enumerate(rolled)]
    return dice
