"""Signs for a grid's unwritten cells (W17), following the advice of W10."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from pyrules.content.phrases.data import Phrase
from pyrules.content.phrases.shapes import shape_of
from pyrules.content.phrases.suited import suited
from pyrules.content.phrases.traits import deeds_of, traits_of
from pyrules.dice import Dice
from pyrules.encounters.grid import trackable
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Cell, Column, Region, Row

SIGNS = (Column.LAIR, Column.SPOOR, Column.TRACKS, Column.TRACES)
NO_TRAIL = Cell("None", draft=True)
ONE_UNTRACKABLE_IN = 6
GENERAL = ("land", "any")


def _stock(monster: Monster, column: Column) -> Iterator[list[Phrase]]:
    """The lines that suit it, from the most particular to the least."""
    name, shape = column.lower(), shape_of(monster)
    yield [Phrase((text,)) for text in getattr(monster.signs, name)]
    keys = [key for key in shape.keys if key not in GENERAL]
    general = shape.keys[len(keys) :]
    deeds = [f"with-{deed}" for deed in sorted(deeds_of(monster))] if "land" in general else []
    for group in ((keys[:1] + deeds), keys[1:], general):
        yield suited(name, monster, group)


class Drafter:
    """Drafts the cells of one region, and remembers what it holds so as not to repeat it."""

    def __init__(self, campaign: Campaign, region: Region, dice: Dice) -> None:
        self._campaign, self._region, self._dice = campaign, region, dice
        self._used: dict[tuple[Column, int], set[str]] = {}
        for row in region.rows:
            for column in SIGNS:
                for index, cell in enumerate(row.cells(column)):
                    self._in(column, index).add(cell.text)

    def _in(self, column: Column, index: int) -> set[str]:
        """What stands in this column. Traces may recur in other columns (W10); other signs should not."""
        return self._used.setdefault((column, index if column is Column.TRACES else 0), set())

    def monster(self, row: Row) -> Monster:
        return self._campaign.monsters.get(row.monster) or Monster(row.monster, row.monster)

    def cell(self, monster: Monster, column: Column, index: int, beside: list[Cell]) -> Cell:
        """An unused line if there is one, else an unused wording, else a repeat."""
        used, mine = self._in(column, index), {cell.text for cell in beside}
        own, *stock = (
            [line for line in group if mine.isdisjoint(line.wordings)] for group in _stock(monster, column)
        )

        def choices() -> Iterator[list[str]]:
            yield [line.wordings[0] for line in own if line.wordings[0] not in used][:1]
            if column is not Column.TRACES:
                yield [line.wordings[0] for line in own]
            for group in stock:
                yield [self._dice.pick(line.wordings) for line in group if used.isdisjoint(line.wordings)]
            yield from (
                [text for line in group for text in line.wordings if text not in used] for group in stock
            )
            yield [text for group in stock for line in group for text in line.wordings] or [""]

        text = self._dice.pick(next(filter(None, choices())))
        used.add(text)
        return Cell(text, draft=True)

    def _cells(self, row: Row, monster: Monster, column: Column) -> tuple[Cell, ...]:
        cells = list(row.cells(column))
        if column is Column.TRACKS and not trackable(row):
            return tuple(cells)
        count = self._region.columns.count(column)
        cells += [Cell("")] * (count - len(cells))
        for index in range(count):
            no_trail = column is Column.TRACKS and not index and row.tracks
            if not cells[index].text.strip() and not no_trail:
                cells[index] = self.cell(monster, column, index, cells)
        return tuple(cells)

    def row(self, row: Row, untrackable: bool) -> Row:
        monster = self.monster(row)
        if untrackable and not row.tracks:
            row = evolve(row, tracks=(NO_TRAIL,))
        cells: dict[str, Any] = {column.lower(): self._cells(row, monster, column) for column in SIGNS}
        number = row.number or monster.number
        return evolve(
            row, number=number, number_in_lair=row.number_in_lair or monster.number_in_lair, **cells
        )

    def untrackable(self, rows: list[Row]) -> set[str]:
        """A few monsters leave no trail, but not simply those that fly or have no body (W10)."""
        monsters = {row.monster: self.monster(row) for row in rows}
        hidden = {row.monster for row in rows if not trackable(row)}
        hidden |= {row.monster for row in rows if not row.tracks and monsters[row.monster].untrackable}
        written = {row.monster for row in rows if row.tracks or monsters[row.monster].signs.tracks}
        free = self._dice.sample(sorted(monsters.keys() - hidden - written), len(monsters))
        airy = {id for id, monster in monsters.items() if {"flies", "bodiless"} & traits_of(monster)}
        free.sort(key=lambda id: not _elusive(monsters[id]))
        hidden.update(free[: max(0, len(monsters) // ONE_UNTRACKABLE_IN - len(hidden))])
        if hidden == airy and len(monsters) >= ONE_UNTRACKABLE_IN:
            hidden.update([id for id in free if id not in hidden][:1])
        return hidden


def _elusive(monster: Monster) -> bool:
    return "elusive" in shape_of(monster).keys or bool(deeds_of(monster) & {"bodiless", "teleports"})


def draft_region(campaign: Campaign, region: Region, dice: Dice) -> Region:
    """The region with every unwritten sign drafted. Events have no signs."""
    drafter = Drafter(campaign, region, dice)
    rows = [row for row in region.rows if row.monster]
    hidden = drafter.untrackable(rows) if Column.TRACKS in region.columns else set()
    drafted = (drafter.row(row, row.monster in hidden) if row.monster else row for row in region.rows)
    return evolve(region, rows=tuple(drafted))
