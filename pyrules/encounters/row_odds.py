"""The exact chance of each row, and of each entry that leads reach (W1, W19)."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from attrs import Factory, define, frozen

from pyrules.dice_odds import total_odds
from pyrules.encounters.tables import row_key
from pyrules.model.regions import SAME_TABLE, Row, Table


@lru_cache(64)
def _running_odds(dice: str) -> tuple[list[int], list[Fraction]]:
    odds = total_odds(dice)
    return list(odds), list(accumulate(odds.values(), initial=Fraction()))


@lru_cache(4096)
def span_odds(dice: str, low: int, high: int) -> Fraction:
    totals, running = _running_odds(dice)
    return running[bisect_right(totals, high)] - running[bisect_left(totals, low)]


def row_odds(table: Table) -> dict[str, Fraction]:
    """The chance that one roll gives each row, by its id."""
    return {row.id: span_odds(table.dice, row.low, row.high) for row in table.rows}


@frozen
class EntryOdds:
    """What a roll may bring. Each monster row is named by its key."""

    among: Mapping[str, Fraction]  # the chance that it is among those drawn
    first: Mapping[str, Fraction]  # the chance that it is the first of them, whose signs are found

    @property
    def any(self) -> Fraction:
        return sum(self.first.values(), Fraction())

    def repeated(self, draws: int) -> "EntryOdds":
        if draws == 1:
            return self
        none = 1 - self.any
        tries = sum(none**before for before in range(draws))
        among = {key: 1 - (1 - chance) ** draws for key, chance in self.among.items()}
        return EntryOdds(among, {key: chance * tries for key, chance in self.first.items()})


def _either(ways: list[tuple[Fraction, EntryOdds]]) -> EntryOdds:
    among: defaultdict[str, Fraction] = defaultdict(Fraction)
    first: defaultdict[str, Fraction] = defaultdict(Fraction)
    for chance, one in ways:
        for key in one.among:
            among[key] += chance * one.among[key]
            first[key] += chance * one.first[key]
    return EntryOdds(among, first)


@define
class DrawOdds:
    """The odds of drawing in one region. `tables` holds all that its leads reach, by id."""

    region: str
    tables: Mapping[str, Table]
    cleared: Collection[str]
    rows: dict[str, Row] = Factory(dict)  # the monster rows that were reached
    _known: dict[tuple[str, bool], EntryOdds] = Factory(dict)

    def of_table(self, table: Table, again: bool = False) -> EntryOdds:
        """Rolling `again` passes over the rows that say to roll again."""
        if (table.id, again) not in self._known:
            odds = row_odds(table)
            rows = [row for row in table.rows if odds[row.id] and not (again and row.table == SAME_TABLE)]
            whole = sum(odds[row.id] for row in rows)
            self._known[table.id, again] = _either(
                [(odds[r.id] / whole, self.of_row(table, r)) for r in rows]
            )
        return self._known[table.id, again]

    def of_row(self, table: Table, row: Row) -> EntryOdds:
        if row.table == SAME_TABLE:
            return self.of_table(table, again=True).repeated(row.draws)
        if row.table in self.tables:
            return self.of_table(self.tables[row.table]).repeated(row.draws)
        key = row_key(self.region, table.id, row.id)
        if not row.group or key in self.cleared:
            return EntryOdds({}, {})
        self.rows[key] = row
        return EntryOdds({key: Fraction(1)}, {key: Fraction(1)})
