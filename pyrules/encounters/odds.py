"""Exact odds of a region's checks."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache

from attrs import define, frozen

from pyrules.dice_odds import total_odds
from pyrules.encounters import signs
from pyrules.encounters.grid import shows_trail
from pyrules.encounters.row_odds import DrawOdds, EntryOdds, row_odds
from pyrules.encounters.sign_odds import Meetings, Pattern, Policy, meeting_odds
from pyrules.encounters.tables import require_playable, table_at, tables_from
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.checks import Outcome, Ruleset
from pyrules.model.regions import COLUMNS, SAME_TABLE, Cell, Member, Region, Row, Table

__all__ = ["Policy", "RegionOdds", "check_odds", "full_table", "region_odds", "row_odds"]


def check_odds(
    ruleset: Ruleset, modifier: int, difficulty: int, advantage: bool = False
) -> dict[Outcome, Fraction]:
    """Each outcome's chance, worst to best."""
    odds = dict.fromkeys(Outcome, Fraction())
    for total, chance in total_odds(ruleset.dice_for(advantage)).items():
        odds[ruleset.outcome(ruleset.margin(total, modifier, difficulty))] += chance
    return odds


def full_table(die: int, spoor_age: bool = False) -> Region:
    """A table on the usual columns, with every monster trackable."""
    rows = (Row("all", 2, 12, (Member("any"),)),)
    return Region("full", "full", columns=COLUMNS[die], rows=rows, spoor_age=spoor_age)


@frozen
class _Draws:
    """What one roll on a table may bring, whatever the party does at tracks."""

    table: Table
    odds: DrawOdds
    whole: EntryOdds
    pattern_of: Mapping[str, Pattern]
    patterns: Mapping[Pattern, Fraction]


@lru_cache(8)
def _unworded(table: Table) -> Table:
    """Only what the odds depend on, so that rewording a cell doesn't work them out again."""
    return Table(table.id, "", dice=table.dice, rows=tuple(map(_unworded_row, table.rows)))


@lru_cache(4096)
def _unworded_row(row: Row) -> Row:
    tracks = tuple(Cell("Tracks") if shows_trail(cell) else cell for cell in row.tracks)
    return Row(row.id, row.low, row.high, row.group[:1], table=row.table, draws=row.draws, tracks=tracks)


@lru_cache(8)
def _draws(region: Region, tables: tuple[Table, ...], cleared: tuple[str, ...]) -> _Draws:
    odds = DrawOdds(region.id, {table.id: table for table in tables}, frozenset(cleared))
    whole, faces = odds.of_table(tables[0]), range(1, len(region.columns) + 1)
    pattern_of = {
        key: tuple(signs.found_at(region, row, face) for face in faces) for key, row in odds.rows.items()
    }
    patterns: defaultdict[Pattern, Fraction] = defaultdict(Fraction)
    for key, chance in whole.first.items():
        patterns[pattern_of[key]] += chance
    return _Draws(tables[0], odds, whole, pattern_of, patterns)


@define(slots=False)
class RegionOdds:
    """The chance that a check ends at a monster or a lair. A hunt is part of its check."""

    _draws: _Draws
    _meetings: Meetings

    @property
    def first_roll(self) -> Fraction:
        """On one unmodified roll."""
        return self._meetings.first_roll

    @property
    def long_run(self) -> Fraction:
        return self._meetings.long_run

    @property
    def drawn(self) -> Mapping[str, Fraction]:
        """The chance that the row dice reach each monster row, through any leads, by its key."""
        return self._draws.whole.among

    @cached_property
    def entries(self) -> dict[str, Fraction]:
        """The chance that a check ends at each of those rows."""
        whole = self._draws.whole
        return {key: whole.among[key] * self._rolled + self._tracked(whole, key) for key in whole.among}

    @cached_property
    def monsters(self) -> dict[str, Fraction]:
        """Each row's part of `long_run`, by its id. A lead's is that of all it reaches."""
        draws, parts = self._draws, {}
        for row, chance in zip(draws.table.rows, row_odds(draws.table).values(), strict=True):
            odds = draws.odds.of_row(draws.table, row) if chance else EntryOdds({}, {})
            parts[row.id] = chance * (
                odds.any * self._rolled + sum(self._tracked(odds, key) for key in odds.first)
            )
        return parts

    @cached_property
    def _rolled(self) -> Fraction:
        """How often monsters that are drawn are met at once."""
        return self._meetings.rolled / (self._draws.whole.any or 1)

    def _tracked(self, odds: EntryOdds, key: str) -> Fraction:
        pattern = self._draws.pattern_of[key]
        return odds.first[key] * self._meetings.tracked[pattern] / self._draws.patterns[pattern]


def region_odds(
    region: Region,
    tracks: Policy | str = Policy.IGNORE,
    cleared: tuple[str, ...] = (),
    campaign: Campaign | None = None,
    night: bool = False,
) -> RegionOdds:
    """A region with leads, or by `night`, needs its `campaign`."""
    if campaign is None and (night or any(row.table not in ("", SAME_TABLE) for row in region.rows)):
        raise Refusal(_("{region} uses other tables, so its odds need its campaign.", region=region.name))
    campaign = campaign or Campaign()
    table = table_at(campaign, region, night)
    require_playable(campaign, table)
    tables = tuple(map(_unworded, tables_from(campaign, table)))
    draws = _draws(Region(region.id, "", columns=region.columns), tables, cleared)
    return RegionOdds(draws, meeting_odds(region, Policy(tracks), draws.patterns))
