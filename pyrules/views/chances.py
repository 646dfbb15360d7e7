"""Exact chances, as the screens write and chart them. icepool loads when one is first asked for."""

from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen

from pyrules.lore.study import DIFFICULTY
from pyrules.model.bestiary import Frequency
from pyrules.model.checks import Outcome, Ruleset


@frozen
class Chance:
    exact: Fraction

    @property
    def percent(self) -> str:
        """Never rounded to certainty or to nothing."""
        if 0 < self.exact < Fraction(1, 1000):
            return "<0.1%"
        return ">99.9%" if Fraction(999, 1000) < self.exact < 1 else f"{round(float(self.exact) * 100, 1):g}%"

    def width(self, of: "Chance | None" = None) -> str:
        """A bar's length, where `of` fills the chart."""
        return f"{float(self.exact / (of.exact if of and of.exact else 1)):.2%}"


@frozen
class Outcomes:
    """A check's odds, worst outcome first."""

    each: Mapping[Outcome, Chance]
    success: Chance


def difficulties_when(famous: bool) -> dict[Frequency, int]:
    """The checks that can happen: a Unique monster must be Famous (L10), and a Common one never is (L12)."""
    never = Frequency.COMMON if famous else Frequency.UNIQUE
    return {frequency: difficulty for frequency, difficulty in DIFFICULTY.items() if frequency is not never}


def outcomes(ruleset: Ruleset, modifier: int, difficulty: int, advantage: bool = False) -> Outcomes:
    from pyrules.encounters.odds import check_odds

    odds = check_odds(ruleset, modifier, difficulty, advantage)
    success = sum((chance for outcome, chance in odds.items() if outcome.succeeded), Fraction())
    return Outcomes({outcome: Chance(chance) for outcome, chance in odds.items()}, Chance(success))
