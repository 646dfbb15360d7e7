"""A lore check's exact odds, from the code that plays it."""

from fractions import Fraction

from pyrules.dice_odds import total_odds
from pyrules.lore.checks import Terms
from pyrules.model.checks import Outcome


def lore_odds(terms: Terms) -> dict[Outcome, Fraction]:
    """The chance of each outcome that the ruleset has, worst to best."""
    odds = dict.fromkeys(terms.rules.outcomes, Fraction())
    for total, chance in total_odds(terms.dice).items():
        odds[terms.outcome(total)] += chance
    return odds
