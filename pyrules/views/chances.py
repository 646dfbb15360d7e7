"""Exact chances, as the screens write and chart them. icepool loads when one is first asked for."""

from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen

from pyrules.i18n import _
from pyrules.lore.checks import Terms
from pyrules.lore.rulesets import LoreRules
from pyrules.model.bestiary import Frequency, Monster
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


def _outcomes(odds: Mapping[Outcome, Fraction]) -> Outcomes:
    success = sum((chance for outcome, chance in odds.items() if outcome.succeeded), Fraction())
    return Outcomes({outcome: Chance(chance) for outcome, chance in odds.items()}, Chance(success))


def lore_chances(terms: Terms) -> Outcomes:
    from pyrules.lore.odds import lore_odds

    return _outcomes(lore_odds(terms))


def level_chances(ruleset: Ruleset, difficulty: int) -> Outcomes:
    from pyrules.encounters.odds import check_odds

    return _outcomes(check_odds(ruleset, 0, difficulty))


def sample_monsters(rules: LoreRules, threat: int, type: str = "") -> list[Monster]:
    """One of each Frequency, Famous and not, that has a check of its own. Each is named for what it is."""
    samples = (
        Monster(
            "",
            _("Famous, {frequency}", frequency=_(frequency)) if famous else _(frequency),
            threat,
            frequency,
            famous,
            type=type,
        )
        for famous in (False, True)
        for frequency in Frequency
    )
    return [one for one in samples if rules.has_lore(one) and one.famous == one.rumored]
