"""The long run of checks, as spoor and tracks sway the distinct die. It uses the functions that play does."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any

from attrs import frozen

from pyrules.dice_odds import total_odds
from pyrules.encounters import signs
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.cards.encounter import Found
from pyrules.model.regions import Region
from pyrules.model.watch import Waiting

Pattern = tuple[Found, ...]  # what a row gives on each face; rows of one pattern play alike


class Policy(StrEnum):
    """What the party does at every set of tracks."""

    IGNORE = N_("ignore")
    FOLLOW = N_("follow")
    DIVERT = N_("divert")


@frozen
class Meetings:
    """The chance that a check ends at a monster or a lair. A hunt is part of its check."""

    first_roll: Fraction  # on one unmodified roll
    rolled: Fraction  # in the long run, straight from the row dice
    tracked: Mapping[Pattern, Fraction]  # in the long run, by way of tracks

    @property
    def long_run(self) -> Fraction:
        return self.rolled + sum(self.tracked.values())


@frozen
class _Hunt:
    pattern: int
    modifier: int


# Play is a chain of states: a check about to be rolled with what is waiting, or a hunt under way.
# Each leads on to others, and adds to tallies: CHECKS, ROLLED, and a pattern's number for a tracked meeting.
_State = Waiting | _Hunt
_Next = defaultdict[_State | str | int, Fraction]
CHECKS, ROLLED = "checks", "rolled"


@frozen
class _Chain:
    region: Region
    tracks: Policy
    patterns: tuple[tuple[Pattern, Fraction], ...]

    def after(self, state: _State) -> _Next:
        region = self.region
        after: _Next = defaultdict(Fraction)
        if isinstance(state, _Hunt):
            self._roll_column(after, state.pattern, state.modifier, Fraction(1), state.pattern)
            return after
        hits = (p for n, p in total_odds(signs.D6).items() if signs.passes_chance(region, n))
        passes = sum(hits, Fraction()) if region.chance else Fraction(1)
        after[CHECKS] += 1
        after[state] += 1 - passes
        modifier = signs.true_modifier(state)
        if state.misread_row:
            self._roll_column(after, int(state.misread_row), modifier, passes, int(state.misread_row))
            return after
        for number, (_pattern, chance) in enumerate(self.patterns):
            self._roll_column(after, number, modifier, passes * chance, ROLLED)
        after[Waiting()] += passes * (1 - sum(chance for _pattern, chance in self.patterns))
        return after

    def _roll_column(
        self, after: _Next, pattern: int, modifier: int, weight: Fraction, tally: str | int
    ) -> None:
        region = self.region
        d6: dict[Any, Fraction] = total_odds(signs.D6)
        unrolled = {None: Fraction(1)}
        for die, chance in total_odds(signs.distinct_die(region)).items():
            found, share = self.patterns[pattern][0][signs.land(region, die, modifier) - 1], weight * chance
            if found is Found.SPOOR:
                for age, p in (d6 if region.spoor_age else unrolled).items():
                    after[signs.after_spoor(age)] += share * p
            elif found is Found.TRACKS and self.tracks is not Policy.IGNORE:
                for roll, p in (d6 if region.misread_tracks else unrolled).items():
                    misread = roll is not None and signs.is_misread(roll)
                    if self.tracks is Policy.FOLLOW:
                        after[_Hunt(pattern, signs.following(misread))] += share * p
                    else:
                        after[signs.turning_away(str(pattern), misread)] += share * p
            else:
                after[Waiting()] += share
                after[tally] += share if found in (Found.MONSTER, Found.LAIR) else 0

    def cycle(self) -> _Next:
        """The tallies between two visits to a state that play keeps returning to."""
        states: dict[_State, _Next] = {}
        reached: list[_State] = [Waiting()]
        for state in reached:
            if state not in states:
                states[state] = self.after(state)
                reached += [to for to, p in states[state].items() if p and isinstance(to, _State)]
        for state in sorted(states, key=lambda state: isinstance(state, Waiting) and not state.misread_row):
            after = states.pop(state)
            again = after.pop(state, 0)
            if again == 1:
                return after
            for other in states.values():
                if way_in := other.pop(state, 0):
                    for to, p in after.items():
                        other[to] += way_in * p / (1 - again)
        raise AssertionError("the last state always returns to itself")


def meeting_odds(region: Region, tracks: Policy, patterns: Mapping[Pattern, Fraction]) -> Meetings:
    """`patterns` has the chance that the first monster row drawn is of each pattern."""
    rules = Region(
        "",
        "",
        columns=region.columns,
        spoor_age=region.spoor_age,
        misread_tracks=region.misread_tracks,
        chance=region.chance,
    )
    return _solved(_Chain(rules, tracks, tuple(sorted(patterns.items()))))


@lru_cache(64)
def _solved(chain: _Chain) -> Meetings:
    cycle = chain.cycle()
    if not (checks := cycle[CHECKS]):
        raise Refusal(_("With these columns a hunt can go on for ever, so it has no odds."))
    tracked = {pattern: cycle[number] / checks for number, (pattern, _chance) in enumerate(chain.patterns)}
    return Meetings(chain.after(Waiting())[ROLLED], cycle[ROLLED] / checks, tracked)
