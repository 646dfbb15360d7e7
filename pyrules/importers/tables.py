"""Encounter tables, from a sheet whose columns are known."""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from pyrules.dice import parse, playable
from pyrules.i18n import _
from pyrules.importers.columns import Mapping, is_export
from pyrules.importers.contents import Cells, DataSheet
from pyrules.importers.entries import RowCells, exported_entry, read_entries
from pyrules.importers.fields import SIGNS, Field, field_of
from pyrules.importers.reading import ImportedRow, ImportedTable, LeftOut
from pyrules.importers.rolls import Span, fit_dice, rolls_by_order, written_rolls
from pyrules.importers.topics import Topic, topic_of
from pyrules.model.regions import Column
from pyrules.prep.limits import LONGEST_NAME, MOST_ROWS
from pyrules.steps import Steps
from pyrules.text.amounts import dice_in, without_dice
from pyrules.text.cells import blank
from pyrules.text.dates import undated
from pyrules.text.mentions import IsMonster


@frozen
class Strand:
    """The columns of one table, where a sheet holds several side by side."""

    roll: int | None
    monster: int
    fields: Mapping  # with the other tables' columns left out


@frozen
class FoundTable:
    """A table, and the sheet's row that each of its rows came from."""

    table: ImportedTable
    sources: list[tuple[Strand, int]]


def _strands(fields: Mapping) -> list[Strand]:
    """Each Encounter column goes with the rolls just before it, and with what follows up to the next."""
    monsters = [at for at, field in enumerate(fields) if field is Field.MONSTER]
    if is_export(fields):  # a custom die may have several Monster columns
        monsters = monsters[:1]
    all_rolls = [at for at, field in enumerate(fields) if field is Field.ROLL]
    found = []
    rolls: list[int] = []
    for before, at, after in zip([-1, *monsters], monsters, [*monsters[1:], len(fields)], strict=False):
        rolls = [roll for roll in all_rolls if before < roll < at] or rolls or all_rolls
        own = range(at if before >= 0 else 0, after)
        shared = (Field.REGION, Field.ROLL_END, Field.WEIGHT) if len(all_rolls) < 2 else (Field.REGION,)
        mine = tuple(
            field if i in own or field in shared else Field.NOTHING for i, field in enumerate(fields)
        )
        found += [Strand(roll, at, mine) for roll in rolls] or [Strand(None, at, mine)]
    return found


@frozen
class TableReader:
    """Reads one sheet's tables. What it doesn't take goes to `left_out`."""

    sheet: DataSheet
    fields: Mapping
    is_monster: IsMonster
    alone: bool  # the input holds nothing better
    left_out: list[LeftOut]
    warnings: list[str]

    def tables(self) -> Steps[list[FoundTable]]:
        strands = _strands(self.fields)
        gathered: dict[str, list[tuple[Strand, int]]] = {}
        for strand in strands:
            heading, region = self._heading(strand, strands), ""
            for at, row in enumerate(self.sheet.rows):
                region = (
                    row[self.fields.index(Field.REGION)] if Field.REGION in self.fields else ""
                ) or region
                key = region if region and len(strands) == 1 else f"{region} {heading}".strip()
                gathered.setdefault(key, []).append((strand, at))
            yield 0
        found = []
        for heading, rows in gathered.items():
            for part in self._restarts(rows):
                if table := (yield from self._table(heading, part)):
                    found.append(table)
        return found

    def _heading(self, strand: Strand, siblings: list[Strand]) -> str:
        """A table among several is named by the heading that sets it apart."""
        headings = self.sheet.headings
        if len({headings[other.monster] for other in siblings}) > 1:
            return headings[strand.monster]
        shared = len(siblings) > 1 and len({other.monster for other in siblings}) == 1
        if strand.roll is not None and (shared or len({headings[its.roll or 0] for its in siblings}) > 1):
            heading = headings[strand.roll] or _("Column {number}", number=strand.roll + 1)
            return without_dice(heading) or heading
        return ""

    def _restarts(self, rows: list[tuple[Strand, int]]) -> Iterator[list[tuple[Strand, int]]]:
        """Columns under one heading carry on one table, unless their rolls start again."""
        part: list[tuple[Strand, int]] = []
        for strand, at in rows:
            if part and strand != part[-1][0] and strand.roll is not None:
                first = self.sheet.rows[part[0][1]][part[0][0].roll or 0]
                if self.sheet.rows[at][strand.roll] == first:
                    yield part
                    part = []
            part.append((strand, at))
        yield part

    def _cells(self, strand: Strand, row: Cells) -> RowCells:
        """ "Trace 1" comes before "Trace 2", wherever they stand."""
        by_field: dict[Field, list[str]] = {Field.ROLL: [] if strand.roll is None else [row[strand.roll]]}
        headings = self.sheet.headings
        for at in sorted(
            range(len(row)), key=lambda at: re.sub(r"\D", "", headings[at]) * (strand.fields[at] in SIGNS)
        ):
            if strand.fields[at] not in (Field.ROLL, Field.NOTHING):
                by_field.setdefault(strand.fields[at], []).append(row[at])
        return RowCells(by_field)

    def _leave(self, why: str, rows: list[tuple[Strand, int]], minor: bool = False) -> None:
        texts = tuple(" | ".join(filter(None, self.sheet.rows[at])) for _strand, at in rows)
        self.left_out.append(LeftOut(self.sheet.place, why, texts, minor))

    def _table(self, heading: str, sources: list[tuple[Strand, int]]) -> Steps[FoundTable | None]:
        sheet, lead = self.sheet, sources[0][0]
        place, column = sheet.place, sheet.headings[lead.monster]
        if len(sources) > MOST_ROWS:
            self._leave(_("A table may have {most:,} rows at most.", most=MOST_ROWS), sources)
            return None
        stated = "" if lead.roll is None else dice_in(sheet.headings[lead.roll])
        if stated and not playable(stated):
            self.warnings.append(
                _("“{dice}” is too large to roll, so the dice were taken from the rows.", dice=stated[:60])
            )
        stated, hinted = playable(stated), playable(dice_in(f"{column} {place.title}"))
        rolled = self._rolled(sources, stated, hinted)
        cells = [row for _source, row, _span in rolled]
        topic = topic_of(sheet, heading, column, [row[Field.MONSTER] for row in cells])
        if exported := is_export(self.fields):
            entries = [exported_entry(row, self.warnings.append) for row in cells]
        else:
            entries = yield from read_entries(
                cells, column, topic.expects_monsters, self.is_monster, self.warnings.append
            )
        if not exported and all(entry.nothing for entry in entries):
            self._leave(_("The column “{heading}” names no encounter.", heading=column), sources)
            return None
        if not entries:
            return None
        fits = hinted and (lead.roll is not None or len(parse(hinted).totals) == len(entries))
        is_plain = not (stated or fits or place.anchor or any(span[0] < span[1] for _s, _r, span in rolled))
        if (
            is_plain
            and (lead.roll is None or sheet.in_prose)
            and not topic.makes_a_table(entries, lead.roll is not None, self.alone)
        ):
            self._leave(
                _("A list of something other than encounters."), [one[0] for one in rolled], minor=True
            )
            return None
        ordered = sorted(zip(rolled, entries, strict=True), key=lambda pair: pair[0][2][0])
        entries, dice = fit_dice([evolve(e, low=r[2][0], high=r[2][1]) for r, e in ordered], stated, hinted)
        if not dice:
            self._leave(_("No dice give these rolls."), sources)
            return None
        columns = _columns(lead.fields)
        encounters = bool(exported or columns[1:] or topic.are_encounters(entries))
        if is_plain and encounters and not (exported or columns[1:]):
            encounters = self._is_rolled_on(topic, entries, numbered=lead.roll is not None)
        if encounters and field_of(column) in (Field.TYPE, Field.TERRITORY) and len(sheet.headings) > 2:
            self.warnings.append(_("The column “{heading}” was taken for the encounters.", heading=column))
        column = without_dice(column) if field_of(column) is Field.NOTHING else ""  # "Beasts", not "Result"
        name, heading = heading or place.title or column, heading or column
        guessed = dice not in (stated, hinted)
        table = ImportedTable(
            name[:LONGEST_NAME], dice, tuple(entries), columns, guessed, encounters, place, heading, exported
        )
        return FoundTable(table, [one[0] for one, _entry in ordered])

    def _is_rolled_on(self, topic: Topic, entries: list[ImportedRow], numbered: bool) -> bool:
        """Whether a list with no dice is taken unasked. Where that is in doubt, the GM is told."""
        in_passing = not self.alone and bool(self.sheet.in_prose or self.sheet.place.chapters)
        is_list = not numbered and topic.is_only_a_list(entries)
        if is_list and in_passing:
            return False
        of_events = not numbered and sum(bool(entry.event) for entry in entries) * 2 > len(entries)
        keyed = any("\n" in entry.words for entry in entries)  # rooms, each with its contents under it
        if is_list or of_events or (in_passing and (keyed or not topic.for_rolling)):
            message = _("The list that starts “{row}” has no dice, and may be no table of encounters.")
            self.warnings.append(message.format(row=entries[0].words[:60].partition("\n")[0]))
        return True

    def _rolled(
        self, sources: list[tuple[Strand, int]], stated: str, hinted: str
    ) -> list[tuple[tuple[Strand, int], RowCells, Span]]:
        """The rows that have a roll. A blank beside one is a row of nothing, unless the table has ended."""
        rows = [(source, self._cells(source[0], self.sheet.rows[source[1]])) for source in sources]
        shares_rows = len(_strands(self.fields)) > 1

        def is_empty(cells: RowCells) -> bool:
            return not any(
                cells[field] for field in cells.by_field if field not in (Field.ROLL, Field.REGION)
            )

        while rows and shares_rows and is_empty(rows[-1][1]):
            rows.pop()
        rows = [(source, cells) for source, cells in rows if cells[Field.ROLL] or not is_empty(cells)]
        if sources[0][0].roll is None:
            spans = rolls_by_order([cells[Field.WEIGHT] for _source, cells in rows], hinted)
        else:
            spans = written_rolls(
                [(cells[Field.ROLL], cells[Field.ROLL_END]) for _source, cells in rows], stated
            )
        for (source, cells), span in zip(rows, spans, strict=True):
            roll = cells[Field.ROLL]
            if span and undated(roll):
                message = _("The date “{date}” was read as the roll {low}–{high}.")
                self.warnings.append(message.format(date=roll, low=span[0], high=span[1]))
            elif not span:
                elsewhere = blank(roll) and self.fields.count(Field.ROLL) > 1
                row = " ".join(self.sheet.rows[source[1]]).strip()[:60]
                self._leave(_("“{row}” has no roll that can be read.", row=row), [source], minor=elsewhere)
        return [(source, cells, span) for (source, cells), span in zip(rows, spans, strict=True) if span]


def _columns(fields: Mapping) -> tuple[Column, ...]:
    """In the rules' order (W3), unless the sheet is our own export of a grid."""
    columns = [
        SIGNS.get(field, Column.MONSTER) for field in fields if field in SIGNS or field is Field.MONSTER
    ]
    if not is_export(fields) or columns[0] is not Column.MONSTER:
        columns.sort(key=list(Column).index)
    return tuple(columns)
