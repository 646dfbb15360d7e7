"""Encounter tables, from a sheet whose columns are known."""

import re
from collections.abc import Iterator
from itertools import accumulate

from attrs import evolve, frozen

from pyrules.dice import parse
from pyrules.i18n import _
from pyrules.importers.columns import Mapping, are_creatures, is_export
from pyrules.importers.fields import SIGNS, Field, field_named
from pyrules.importers.monsters import checked_number
from pyrules.importers.old_cells import blank, dice_between, dice_in, playable, span, ticked, undated
from pyrules.importers.old_rows import read_entry, read_name, read_numbers, read_plainly
from pyrules.importers.reading import Entry, Table, Warn
from pyrules.importers.sheets import Cells, Sheet
from pyrules.model.regions import Column
from pyrules.prep.limits import LONGEST_NAME, MOST_ROWS

_ENCOUNTERS = re.compile(r"encounter|monster|wander|creature|beast", re.I)
_NO_FIGHT = re.compile(  # what a table's Type column calls a row that is no monster
    r"event|hazard|weather|expl|location|scenery|trap|mystery|discovery|landmark|obstacle|pg? ?\d", re.I
)
_OTHER_THINGS = re.compile(
    r"treasure|loot|alignment|\bclass\b|contents|setting|weather|\bnames?\b|reaction|distance|trinket|rumou?r",
    re.I,
)


@frozen
class Strand:
    """The columns of one table, where a sheet holds several side by side."""

    roll: int | None
    monster: int
    fields: Mapping  # with the other tables' columns left out

    def cell(self, row: Cells, field: Field) -> str:
        return row[self.fields.index(field)] if field in self.fields else ""


def strands(fields: Mapping) -> list[Strand]:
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
        mine = tuple(f if i in own or f is Field.REGION else Field.NOTHING for i, f in enumerate(fields))
        found += [Strand(roll, at, mine) for roll in rolls] or [Strand(None, at, mine)]
    return found


def read_tables(sheet: Sheet, fields: Mapping, warn: Warn) -> Iterator[Table]:
    found = strands(fields)
    gathered: dict[str, list[tuple[Strand, Cells]]] = {}
    for strand in found:
        name = _name(sheet, strand, found)
        region = ""
        for row in sheet.rows:
            region = strand.cell(row, Field.REGION) or region
            key = region if region and len(found) == 1 else f"{region} {name}".strip()
            gathered.setdefault(key, []).append((strand, row))
    for name, rows in gathered.items():
        for part in _restarts(rows):
            if table := _table(sheet, name[:LONGEST_NAME], part[0][0], part, warn):
                yield table


def _name(sheet: Sheet, strand: Strand, siblings: list[Strand]) -> str:
    """A table among several is named by the heading that sets it apart."""
    heading = sheet.headings[strand.monster]
    if len({sheet.headings[other.monster] for other in siblings}) > 1:
        return heading
    shared = len(siblings) > 1 and len({other.monster for other in siblings}) == 1
    if strand.roll is not None and (shared or len({sheet.headings[its.roll or 0] for its in siblings}) > 1):
        heading = sheet.headings[strand.roll] or _("Column {number}", number=strand.roll + 1)
        return re.sub(rf"\(?{re.escape(dice_in(heading) or '()')}\)?", "", heading).strip() or heading
    return sheet.title or (heading if field_named(heading)[0] is Field.NOTHING else "")


def _restarts(rows: list[tuple[Strand, Cells]]) -> Iterator[list[tuple[Strand, Cells]]]:
    """Columns under one heading carry on one table, unless their rolls start again."""
    part: list[tuple[Strand, Cells]] = []
    for strand, row in rows:
        if part and strand != part[-1][0] and strand.roll is not None:
            first = part[0][1][part[0][0].roll or 0]
            if row[strand.roll] == first:
                yield part
                part = []
        part.append((strand, row))
    yield part


def _table(
    sheet: Sheet, name: str, lead: Strand, rows: list[tuple[Strand, Cells]], tell: Warn
) -> Table | None:
    def warn(text: str) -> None:
        tell(f"{name}: {text}" if name else text)

    rows = [(s, row) for s, row in rows if row[s.monster] or s.cell(row, Field.EVENT)]
    if len(rows) > MOST_ROWS:
        warn(_("A table may have {most:,} rows at most, so this one was left out.", most=MOST_ROWS))
        return None
    stated = "" if lead.roll is None else dice_in(sheet.headings[lead.roll])
    if stated and not playable(stated):
        warn(_("“{dice}” is too large to roll, so the dice were taken from the rows.", dice=stated[:60]))
    dice = playable(stated)
    spans = _spans(rows, dice, dice_in(sheet.title), warn)
    entries = [
        evolve(entry_in(sheet, strand, row, warn), low=found[0], high=found[1])
        for (strand, row), found in zip(rows, spans, strict=True)
        if found
    ]
    monsters = sum(bool(entry.monster) for entry in entries)
    if not entries or (lead.roll is None and (monsters < 2 or monsters * 3 < len(entries))):
        return None  # prose, not a list of monsters
    entries, fitting = _fit_dice(sorted(entries, key=lambda entry: entry.low), dice, dice_in(sheet.title))
    if not playable(fitting):
        warn(_("No dice give these rolls, so the table was left out."))
        return None
    about = f"{sheet.title} {name} {sheet.headings[lead.monster] if not sheet.source else ''}"
    columns = _columns(lead.fields)
    counted = sum(bool(entry.number or entry.actor) for entry in entries) * 2 >= len(entries)
    likely = columns[1:] or (monsters and _ENCOUNTERS.search(about)) or counted
    likely = likely or are_creatures([entry.monster for entry in entries], 0.5)
    encounters = bool(likely) and not _OTHER_THINGS.search(name)
    return Table(name, playable(fitting), tuple(entries), columns, not dice, encounters, sheet.source)


def _columns(fields: Mapping) -> tuple[Column, ...]:
    """In the rules' order (W3), unless the sheet is our own export of a grid."""
    columns = [
        SIGNS.get(field, Column.MONSTER) for field in fields if field in SIGNS or field is Field.MONSTER
    ]
    if not is_export(fields) or columns[0] is not Column.MONSTER:
        columns.sort(key=list(Column).index)
    return tuple(columns)


def _spans(
    rows: list[tuple[Strand, Cells]], dice: str, hinted: str, warn: Warn
) -> list[tuple[int, int] | None]:
    if not rows or rows[0][0].roll is None:
        return _spans_by_order(rows, playable(hinted))
    bottom, top = (parse(dice).totals[0], parse(dice).totals[-1]) if dice else (None, 100)
    last = 0
    spans: list[tuple[int, int] | None] = []
    for strand, row in rows:
        text = row[strand.roll or 0]
        found = (last + 1, last + 1) if text == "0" and last in (9, 99) else span(text, top, bottom)
        if found and (end := span(strand.cell(row, Field.ROLL_END), top)):
            found = (found[0], end[1] or top)
        if found and not dice and found[1] == top and not text[-1].isdigit() and "00" not in text:
            found = (found[0], found[0])
        if found and undated(text):
            warn(
                _(
                    "The date “{date}” was read as the roll {low}–{high}.",
                    date=text,
                    low=found[0],
                    high=found[1],
                )
            )
        if not found and not (blank(text) and (text or strand.fields.count(Field.ROLL) > 1)):
            warn(_("“{row}” has no roll that can be read, and was left out.", row=" ".join(row).strip()[:60]))
        spans.append(found)
        last = found[1] if found else last
    return spans


def _spans_by_order(rows: list[tuple[Strand, Cells]], hinted: str) -> list[tuple[int, int] | None]:
    """With no roll column, each row takes one total, or as many as its weight. Eleven rows are 2d6 (W1)."""
    weights = [int(re.sub(r"\D", "", strand.cell(row, Field.WEIGHT))[:4] or 1) for strand, row in rows]
    first = 2 if weights == [1] * 11 else 1
    if hinted and len(parse(hinted).totals) == sum(weights):
        first = parse(hinted).totals[0]
    ends = accumulate(weights)
    return [(first + end - w, first + end - 1) if w else None for end, w in zip(ends, weights, strict=True)]


def _fit_dice(entries: list[Entry], dice: str, hinted: str) -> tuple[list[Entry], str]:
    """The dice that the file states, or else those that the rolls suggest."""
    low, high = entries[0].low, max(entry.high for entry in entries)
    digits = {digit for entry in entries for digit in f"{entry.low}{entry.high}"}
    if (low, high) == (11, 66) and digits <= set("123456"):  # d66: two dice read as digits are an even 36
        return [evolve(e, low=_of_36(e.low), high=_of_36(e.high)) for e in entries], "1d36"
    if (dice, low, high) in (("1d10", 0, 9), ("1d100", 0, 99)):  # the die's 0 is read as nought
        return entries, f"{dice}-1"
    if dice:
        return entries, dice
    if playable(hinted) and (parse(hinted).totals[0], parse(hinted).totals[-1]) == (low, high):
        return entries, hinted
    return entries, (dice_between(low, high) if low < high else f"1d{max(high, 1)}")


def _of_36(roll: int) -> int:
    return (roll // 10 - 1) * 6 + roll % 10


def _signs(sheet: Sheet, strand: Strand, row: Cells, field: Field) -> tuple[str, ...]:
    """ "Trace 1" comes before "Trace 2", wherever they stand."""
    columns = [at for at, its in enumerate(strand.fields) if its is field]
    return tuple(row[at] for at in sorted(columns, key=lambda at: re.sub(r"\D", "", sheet.headings[at])))


def entry_in(sheet: Sheet, strand: Strand, row: Cells, warn: Warn) -> Entry:
    text = row[strand.monster]
    number, in_lair = read_numbers(strand.cell(row, Field.NUMBER))
    if text and is_export(strand.fields):
        entry = Entry(monster=text[:LONGEST_NAME])
    elif blank(read_name(text)):
        entry = Entry(event=strand.cell(row, Field.EVENT) or _("No encounter."), surely_event=True)
    elif not number and _NO_FIGHT.match(strand.cell(row, Field.TYPE)):
        entry = Entry(event=read_plainly(text))
    elif number and len(text) <= 60 and not read_entry(text).number:
        entry = Entry(monster=read_name(text))
    else:
        entry = read_entry(text, sheet.stressed.get(text, ""))
    in_lair = read_numbers(strand.cell(row, Field.NUMBER_IN_LAIR))[0] or in_lair
    lair, spoor, tracks, traces = (_signs(sheet, strand, row, field) for field in SIGNS)
    return evolve(
        entry,
        number=checked_number(number or entry.number, entry.monster, warn),
        number_in_lair=checked_number(in_lair or entry.number_in_lair, entry.monster, warn),
        note=" ".join(filter(None, (entry.note, strand.cell(row, Field.EVENT)))) if entry.monster else "",
        lair=lair,
        spoor=spoor,
        tracks=tracks,
        traces=traces,
        clearable=ticked(strand.cell(row, Field.CLEARABLE)),
    )
