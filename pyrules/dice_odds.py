"""The exact chance of each total of some dice. Importing this loads icepool."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool  # type: ignore[import-untyped]

from pyrules.dice import parse
from pyrules.errors import Refusal
from pyrules.i18n import _

MOST_OUTCOMES = 2000  # dice times faces


@lru_cache(64)
def total_odds(dice: str) -> dict[int, Fraction]:
    notation = parse(dice)
    if sum(notation.faces) > MOST_OUTCOMES:
        raise Refusal(_("{dice} has too many sides to work out its odds.", dice=dice))
    die: Any = icepool.Die([notation.bonus])
    for term in notation.terms:
        one = icepool.d(term.faces)
        kept = one.lowest if term.lowest else one.highest
        die += (term.count @ one if term.keep == term.count else kept(term.count, term.keep)) * term.sign
    return {total * notation.times: die.probability(total) for total in die.outcomes()}
