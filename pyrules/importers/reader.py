"""From an opened file and its column mappings to what it says."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from attrs import evolve

from pyrules.content.phrases.shapes import types_in
from pyrules.encounters.grid import range_faults, range_text
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.columns import BESTIARY, Mapping, is_export, recognise
from pyrules.importers.fields import SIGNS, Field
from pyrules.importers.formats import open_file
from pyrules.importers.limits import check_rows, check_tables
from pyrules.importers.monsters import read_monster
from pyrules.importers.old_cells import blank
from pyrules.importers.old_rows import read_name
from pyrules.importers.reading import Reading, Steps, Table, Warn, finish, portion
from pyrules.importers.sheets import Cells, Contents, Sheet
from pyrules.importers.tables import entry_in, read_tables, strands
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.model.regions import Region, Row
from pyrules.prep.limits import LONGEST_NAME

_MOST_WARNINGS = 200
_NO_MONSTER = re.compile(
    r"(?:grand |sub)?totals?\b.{0,10}$|(?:source|notes?|generated|exported)\b.*[:\d]|[#†]|\*+[^*]*$", re.I
)


_OF_THE_ROW = (Field.NUMBER, Field.NUMBER_IN_LAIR, Field.CLEARABLE, *SIGNS)


def read_file(data: bytes | str, name: str) -> Reading:
    contents = finish(open_file(data))
    reading = finish(read_contents(contents, recognise(contents.sheets), name))
    if reading.empty:
        raise nothing_found(contents)
    return reading


def nothing_found(contents: Contents) -> Refusal:
    sheet = next((sheet for sheet in contents.sheets if any(sheet.headings)), None)
    headings = ", ".join(filter(None, sheet.headings))[:200] if sheet else ""
    if contents.warnings:
        cause = contents.warnings[0]
    elif sheet and not sheet.rows:
        cause = _("There are no rows under the headings {headings}.", headings=headings)
    elif sheet:
        cause = _("None of these columns holds names or encounters: {headings}.", headings=headings)
    else:
        cause = _(
            "A table needs rows such as “1-2, Goblins”; a bestiary needs a Name column and another, such as "
            "Threat."
        )
    return Refusal(_("No table or monster was found. {cause}", cause=cause))


def title_of(file_name: str) -> str:
    """A second download, "marsh (1).csv", is still "marsh"."""
    return re.sub(r" ?\(\d+\)$", "", PurePath(file_name[:200]).stem).replace("_", " ").strip()


def read_contents(contents: Contents, mappings: Sequence[Mapping], name: str) -> Steps[Reading]:
    warnings = list(contents.warnings)
    monsters = [actor for actor in contents.actors if isinstance(actor, Monster)]
    titled: list[tuple[str, Table]] = []
    has_better = bool(contents.actors) or any({Field.ROLL, Field.NAME} & set(its) for its in mappings)
    for at, (sheet, fields) in enumerate(zip(contents.sheets, mappings, strict=True)):
        found = list(read_tables(sheet, fields, warnings.append))
        if Field.ROLL not in fields and has_better:
            found = [table for table in found if table.encounters]  # a page of notes, say
        steps = _monsters(sheet, fields, warnings.append)
        its_monsters = yield from portion(steps, at / len(mappings), (at + 1) / len(mappings))
        if found or its_monsters:
            warnings += _left_out(sheet, fields)
        titled += [(sheet.title, table) for table in found]
        monsters += its_monsters
        check_tables(len(titled))
        check_rows(len(monsters))
    monsters = list(dict.fromkeys(monsters))
    tables = _named(titled, title_of(name) or _("Imported table"))
    warnings = [*(f"{table.name}: {fault}" for table in tables for fault in faults(table)), *warnings]
    characters = tuple(actor for actor in contents.actors if isinstance(actor, Character))
    return Reading(tuple(monsters), tuple(tables), characters, _capped([*_namesakes(monsters), *warnings]))


def faults(table: Table) -> list[str]:
    """Gaps, overlaps, and rows that the dice can't reach."""
    region = Region("", "", dice=table.dice, rows=tuple(Row("", row.low, row.high) for row in table.rows))
    found = range_faults(region)
    if beyond := [range_text(row.low, row.high) for row in table.rows if not table.reaches(row)]:
        found.append(_("{dice} can't roll {numbers}.", dice=table.dice, numbers=", ".join(beyond[:20])))
    return found


def _monsters(sheet: Sheet, fields: Mapping, warn: Warn) -> Steps[list[Monster]]:
    monsters = []
    for at, (name, row, its_fields) in enumerate(_described(sheet, fields, warn)):
        monsters.append(read_monster(name, row, its_fields, warn))
        yield min(at / len(sheet.rows), 1)
    return monsters


def _described(sheet: Sheet, fields: Mapping, warn: Warn) -> Iterable[tuple[str, Cells, Mapping]]:
    """A bestiary's rows, or those of a table that also gives Threat, Type or the like."""
    if Field.NAME in fields:
        at = fields.index(Field.NAME)
        for row in sheet.rows:
            if row[at] and is_export(fields):
                yield row[at][:LONGEST_NAME], row, fields
            elif blank(row[at]) or _NO_MONSTER.match(row[at]) or not read_name(row[at]):
                warn(_("“{row}” names no monster, and was left out.", row=" ".join(row).strip()[:60]))
            elif row != sheet.headings:
                yield read_name(row[at]), row, fields
        return
    for strand in {strand.monster: strand for strand in strands(fields)}.values():
        for row in sheet.rows if BESTIARY.intersection(strand.fields) else ():
            # In a table, Type may be the kind of encounter: "Hostile", "Location".
            unsaid = (
                _OF_THE_ROW if types_in(strand.cell(row, Field.TYPE)[:80]) else (*_OF_THE_ROW, Field.TYPE)
            )
            kept = tuple(Field.NOTHING if field in unsaid else field for field in strand.fields)
            told = any(not blank(cell) for cell, field in zip(row, kept, strict=True) if field in BESTIARY)
            if told and (name := entry_in(sheet, strand, row, lambda _told_already: None).monster):
                yield name, row, kept


def _left_out(sheet: Sheet, fields: Mapping) -> list[str]:
    columns = [
        heading or _("column {number}", number=at + 1)
        for at, (heading, field) in enumerate(zip(sheet.headings, fields, strict=True))
        if field is Field.NOTHING
    ]
    return [_("Columns left out: {columns}.", columns=", ".join(columns))] if columns else []


def _named(titled: list[tuple[str, Table]], untitled: str) -> list[Table]:
    """Each with a name of its own. Columns that share a heading go by the titles above them too."""
    titles_over = Counter(name for _title, name in {(title, table.name) for title, table in titled})
    seen: Counter[str] = Counter()
    named = []
    for title, table in titled:
        name = table.name or untitled
        if titles_over[table.name] > 1 and title not in ("", name):
            name = f"{title[: LONGEST_NAME // 2]}: {name}"[:LONGEST_NAME]
        seen[name] += 1
        named.append(evolve(table, name=name if seen[name] == 1 else f"{name} ({seen[name]})"))
    return named


def _namesakes(monsters: list[Monster]) -> list[str]:
    counts = Counter(monster.name for monster in monsters)
    repeated = [f"{name} ({count})" for name, count in counts.items() if count > 1]
    if not repeated:
        return []
    names = ", ".join(repeated[:20]) + ("…" if len(repeated) > 20 else "")
    return [_("Duplicate names with different details are kept as separate monsters: {names}.", names=names)]


def _capped(warnings: list[str]) -> tuple[str, ...]:
    distinct = list(dict.fromkeys(warnings))
    more = len(distinct) - _MOST_WARNINGS
    return (*distinct[:_MOST_WARNINGS], *([_("And {count} more.", count=more)] if more > 0 else []))
