"""Exact odds. icepool enumerates the dice, and the outcomes come from the functions that play uses."""

from collections import defaultdict
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool  # type: ignore[import-untyped]
from attrs import frozen

from pyrules.dice import parse
from pyrules.encounters import signs
from pyrules.encounters.grid import require_whole
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.cards.encounter import Found
from pyrules.model.checks import Outcome, Ruleset
from pyrules.model.regions import COLUMNS, Region, Row
from pyrules.model.watch import Waiting

MOST_OUTCOMES = 2000  # dice times faces


class Policy(StrEnum):
    """What the party does at every set of tracks."""

    IGNORE = N_("ignore")
    FOLLOW = N_("follow")
    DIVERT = N_("divert")


@frozen
class RegionOdds:
    """The chance that a check ends at a monster or a lair. A hunt is part of its check."""

    first_roll: Fraction  # one unmodified roll
    long_run: Fraction
    monsters: dict[str, Fraction]  # each row's part of `long_run`, by row id


@lru_cache(64)
def _chances(dice: str) -> dict[int, Fraction]:
    notation = parse(dice)
    if sum(notation.faces) > MOST_OUTCOMES:
        raise Refusal(_("{dice} has too many sides to work out its odds.", dice=dice))
    die: Any = icepool.Die([notation.bonus])
    for term in notation.terms:
        one = icepool.d(term.faces)
        die += (
            term.count @ one if term.keep == term.count else one.highest(term.count, term.keep)
        ) * term.sign
    return {total * notation.times: die.probability(total) for total in die.outcomes()}


def check_odds(
    ruleset: Ruleset, modifier: int, difficulty: int, advantage: bool = False
) -> dict[Outcome, Fraction]:
    """Each outcome's chance, worst to best."""
    odds = dict.fromkeys(Outcome, Fraction())
    for total, chance in _chances(ruleset.dice_for(advantage)).items():
        odds[ruleset.outcome(ruleset.margin(total, modifier, difficulty))] += chance
    return odds


def row_odds(region: Region) -> dict[str, Fraction]:
    totals = _chances(region.dice)
    return {
        row.id: sum((p for n, p in totals.items() if row.low <= n <= row.high), Fraction())
        for row in region.rows
    }


def full_table(die: int, spoor_age: bool = False) -> Region:
    """A table on the usual columns, with every monster trackable."""
    return Region("full", "full", columns=COLUMNS[die], rows=(Row("all", 2, 12, "any"),), spoor_age=spoor_age)


@frozen
class _Hunt:
    row: str
    modifier: int


# Play is a chain of states: a check about to be rolled with what is waiting, or a hunt under way.
# Each leads on to others, and adds to tallies: a row's id for a meeting with it, and CHECKS for a check.
_State = Waiting | _Hunt
_Leads = defaultdict[_State | str | None, Fraction]
CHECKS = None


@frozen
class _Chain:
    region: Region
    tracks: Policy
    cleared: tuple[str, ...]

    def leads(self, state: _State) -> _Leads:
        region = self.region
        leads: _Leads = defaultdict(Fraction)
        if isinstance(state, _Hunt):
            self._roll_column(leads, state.row, state.modifier, Fraction(1))
            return leads
        passes = sum((p for n, p in _chances(signs.D6).items() if signs.passes_chance(region, n)), Fraction())
        passes = passes if region.chance else Fraction(1)
        leads[CHECKS] += 1
        leads[state] += 1 - passes
        for row, chance in (
            {state.misread_row: Fraction(1)} if state.misread_row else row_odds(region)
        ).items():
            self._roll_column(leads, row, signs.true_modifier(state), passes * chance)
        return leads

    def _roll_column(self, leads: _Leads, row: str, modifier: int, weight: Fraction) -> None:
        region = self.region
        d6: dict[Any, Fraction] = _chances(signs.D6)
        unrolled = {None: Fraction(1)}
        cells = next(one for one in region.rows if one.id == row)
        for die, chance in _chances(signs.distinct_die(region)).items():
            found, share = (
                signs.found_at(region, cells, signs.land(region, die, modifier), self.cleared),
                weight * chance,
            )
            if found is Found.SPOOR:
                for age, p in (d6 if region.spoor_age else unrolled).items():
                    leads[signs.after_spoor(age)] += share * p
            elif found is Found.TRACKS and self.tracks is not Policy.IGNORE:
                for roll, p in (d6 if region.misread_tracks else unrolled).items():
                    misread = roll is not None and signs.is_misread(roll)
                    follow = self.tracks is Policy.FOLLOW
                    leads[
                        _Hunt(row, signs.following(misread)) if follow else signs.turning_away(row, misread)
                    ] += share * p
            else:
                leads[Waiting()] += share
                leads[row] += share if found in (Found.MONSTER, Found.LAIR) else 0

    def cycle(self) -> _Leads:
        """The tallies between two visits to a state that play keeps returning to."""
        states: dict[_State, _Leads] = {}
        reached: list[_State] = [Waiting()]
        for state in reached:
            if state not in states:
                states[state] = self.leads(state)
                reached += [to for to, p in states[state].items() if p and isinstance(to, _State)]
        for state in sorted(states, key=lambda state: isinstance(state, Waiting) and not state.misread_row):
            leads = states.pop(state)
            again = leads.pop(state, 0)
            if again == 1:
                return leads
            for other in states.values():
                if way_in := other.pop(state, 0):
                    for to, p in leads.items():
                        other[to] += way_in * p / (1 - again)
        raise AssertionError("the last state always returns to itself")


@lru_cache(32)
def region_odds(
    region: Region, tracks: Policy | str = Policy.IGNORE, cleared: tuple[str, ...] = ()
) -> RegionOdds:
    require_whole(region)
    chain = _Chain(region, Policy(tracks), cleared)
    first, cycle = chain.leads(Waiting()), chain.cycle()
    if not cycle[CHECKS]:
        raise Refusal(_("With these columns a hunt can go on for ever, so it has no odds."))
    monsters = {row.id: cycle[row.id] / cycle[CHECKS] for row in region.rows}
    return RegionOdds(
        sum((first[row.id] for row in region.rows), Fraction()), sum(monsters.values(), Fraction()), monsters
    )
