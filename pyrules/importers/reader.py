"""From opened files and their columns to what they say."""

import re
from collections.abc import Iterator, Sequence

from attrs import Factory, define, evolve

from pyrules.content import classics
from pyrules.content.phrases.shapes import types_in
from pyrules.i18n import _, ngettext
from pyrules.importers.columns import DESCRIBING, Mapping, is_export, recognise
from pyrules.importers.contents import Cells, Contents, DataSheet
from pyrules.importers.faults import capped, doubts, faults, namesakes, nothing_found, overlong, unproven
from pyrules.importers.fields import OF_THE_TABLE, SIGNS, Field
from pyrules.importers.files import File
from pyrules.importers.formats import open_files
from pyrules.importers.leads import linked
from pyrules.importers.limits import check_rows, check_tables
from pyrules.importers.monsters import read_monster
from pyrules.importers.naming import named
from pyrules.importers.reading import ImportedTable, LeftOut, Place, Reading
from pyrules.importers.tables import FoundTable, TableReader
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.prep.limits import LONGEST_NAME
from pyrules.prep.monster_cells import monster_from
from pyrules.steps import Steps, finish, portion
from pyrules.text.cells import blank
from pyrules.text.mentions import IsMonster
from pyrules.text.names import Names
from pyrules.text.rows import read_name

_NO_MONSTER = re.compile(
    r"(?:grand |sub)?totals?\b.{0,10}$|(?:source|notes?|generated|exported)\b.*[:\d]|[#†]|\*+[^*]*$", re.I
)
_OF_THE_ROW = (Field.NUMBER, Field.NUMBER_IN_LAIR, Field.CLEARABLE, Field.EVENT, Field.MONSTER, *SIGNS)


def read_files(files: Sequence[File], language: str) -> Reading:
    contents = finish(open_files(files, language))
    reading = finish(read_contents(contents, finish(recognise_all(contents)), lambda _name: None))
    if reading.empty:
        raise nothing_found(contents, reading)
    return reading


def recognise_all(contents: Contents) -> Steps[list[Mapping]]:
    alone = sum(not sheet.in_prose for sheet in contents.sheets) + bool(contents.actors) <= 1
    mappings = []
    for sheet in contents.sheets:
        mappings.append(recognise(sheet, alone))
        yield len(mappings) / len(contents.sheets)
    return mappings


def read_contents(contents: Contents, mappings: Sequence[Mapping], is_known: IsMonster) -> Steps[Reading]:
    """`is_known` says whether the campaign has a monster of some name."""
    reader = _Reader(
        [a for a in contents.actors if isinstance(a, Monster)], [*contents.left_out], [*contents.warnings]
    )
    sheets = list(zip(contents.sheets, mappings, strict=True))
    bestiaries = [(sheet, fields) for sheet, fields in sheets if Field.NAME in fields]
    others = [(sheet, fields) for sheet, fields in sheets if Field.NAME not in fields]
    split = 0.9 * (sum(len(s.rows) for s, _f in bestiaries) / max(1, sum(len(s.rows) for s, _f in sheets)))
    for at, (sheet, fields) in enumerate(bestiaries):
        yield from portion(
            reader.add_monsters(sheet, fields),
            split * at / len(bestiaries),
            split * (at + 1) / len(bestiaries),
        )
    own = Names()
    for monster in reader.monsters if any(Field.MONSTER in fields for _sheet, fields in others) else ():
        own.add(monster.name, monster.id)
        yield split
    alone = not reader.monsters and len(others) == 1
    for at, (sheet, fields) in enumerate(others):
        steps = reader.add_tables(
            sheet, fields, lambda name: own.find(name) or is_known(name) or classics.find(name), alone
        )
        yield from portion(steps, *[split + (0.9 - split) * at / len(others)] * 2)
    tables = yield from portion(linked(named(reader.tables), reader.warnings.append), 0.9, 1)
    distinct: dict[Monster, None] = {}
    for monster in reader.monsters:
        distinct[monster] = None
        yield 1
    monsters = list(distinct)
    warnings = list(namesakes(monsters))
    for sheet, fields in sheets:
        warnings += overlong(sheet, fields)
        yield 1
    names = {table.name for table in tables}
    for table in tables:
        warnings += (f"{table.name}: {fault}" for fault in (*faults(table), *doubts(table, names)))
        yield 1
    if tables and not (monsters or any(table.encounters for table in tables)):
        warnings.append(_("No table here seems to be one of encounters."))
    several = (
        len({one.place.file for one in reader.left_out} | {sheet.place.file for sheet in contents.sheets}) > 1
    )
    for one in (one for one in reader.left_out if not one.minor):
        where = one.where if several else one.place.title[:80]
        warnings.append(
            _("Left out of {where}: {why}", where=where, why=one.why)
            if where
            else _("Left out: {why}", why=one.why)
        )
    characters = tuple(actor for actor in contents.actors if isinstance(actor, Character))
    return Reading(
        tuple(monsters),
        tuple(tables),
        characters,
        capped(warnings + reader.warnings),
        (*reader.left_out, *reader.unused_details()),
    )


def _is_players(row: Cells, fields: Mapping) -> bool:
    """Whether a column that isn't a stat marks it as a player's character."""
    marks = (cell for cell, field in zip(row, fields, strict=True) if field in (Field.NOTHING, Field.TYPE))
    return any(mark in ("pc", "PC", "player character") for mark in marks)


@define
class _Reader:
    monsters: list[Monster]
    left_out: list[LeftOut]
    warnings: list[str]
    tables: list[ImportedTable] = Factory(list)
    _unused: dict[Place, list[str]] = Factory(dict)

    def add_monsters(self, sheet: DataSheet, fields: Mapping) -> Steps[None]:
        column, exported = fields.index(Field.NAME), is_export(fields)
        before = len(self.monsters)
        if sheet.place.title and not (sheet.stat_blocks or sheet.records):
            self._unused.setdefault(sheet.place, []).append(sheet.place.title)
        for at, row in enumerate(sheet.rows):
            name = read_name(row[column])[:LONGEST_NAME]
            if exported and row[column]:
                self.monsters.append(monster_from(dict(zip(sheet.headings, row, strict=True))))
            elif blank(name) or _NO_MONSTER.match(row[column]) or _is_players(row, fields):
                why = _("“{row}” names no monster.", row=" ".join(row).strip()[:60])
                self.left_out.append(
                    LeftOut(sheet.place, why, tuple(sheet.records[at].values()) if sheet.records else row)
                )
            elif row != sheet.headings:
                self._add_monster(name, sheet, at, fields)
            yield at / len(sheet.rows)
        check_rows(len(self.monsters))
        self.warnings += () if exported else unproven(self.monsters[before:], sheet.stat_blocks)
        if not exported and not sheet.records:  # a record goes to the stat block whole
            self._leave_columns(sheet, fields)

    def _add_monster(self, name: str, sheet: DataSheet, at: int, fields: Sequence[Field]) -> None:
        monster, unused = read_monster(name, sheet, at, fields, self.warnings.append)
        self.monsters.append(monster)
        self._unused.setdefault(sheet.place, []).extend(f"{label}: {text}" for label, text in unused.items())

    def unused_details(self) -> Iterator[LeftOut]:
        why = _("Details that a monster has no use for.")
        return (
            LeftOut(place, why, tuple(texts), minor=True) for place, texts in self._unused.items() if texts
        )

    def add_tables(
        self, sheet: DataSheet, fields: Mapping, is_monster: IsMonster, alone: bool
    ) -> Steps[None]:
        if Field.MONSTER not in fields:
            self._leave_sheet(sheet)
            return
        found = yield from TableReader(
            sheet, fields, is_monster, alone, self.left_out, self.warnings
        ).tables()
        self.tables += (one.table for one in found)
        check_tables(len(self.tables))
        describes = not is_export(fields) and bool((DESCRIBING | {Field.STATS}).intersection(fields))
        for one in found if describes else ():
            yield from self._add_described(sheet, one)
        self._leave_columns(sheet, fields, minor=not found)

    def _add_described(self, sheet: DataSheet, found: FoundTable) -> Steps[None]:
        """A table that gives Threat, Type or the like also fills in its monsters."""
        for entry, (strand, at) in zip(found.table.rows, found.sources, strict=True):
            cells = dict(zip(strand.fields, sheet.rows[at], strict=True))
            kind = cells.get(Field.TYPE, "")  # in a table it may be the kind of encounter: "Hostile"
            is_kind = kind and not types_in(kind[:80])
            unsaid = (*_OF_THE_ROW, *OF_THE_TABLE, *[Field.TYPE] * bool(is_kind))
            kept = [Field.NOTHING if field in unsaid else field for field in strand.fields]
            told = tuple(
                cell
                for cell, field in zip(sheet.rows[at], kept, strict=True)
                if field is not Field.NOTHING and not blank(cell)
            )
            is_told = told and entry.group and (found.table.encounters or Field.THREAT in kept)
            if is_told:
                self._add_monster(entry.monster, evolve(sheet, records=()), at, kept)
            unused = [*(() if is_told else told), *([kind] if is_kind else [])]
            self._unused.setdefault(sheet.place, []).extend(unused)
            yield 0

    def _leave_columns(self, sheet: DataSheet, fields: Mapping, minor: bool = False) -> None:
        columns = [at for at, field in enumerate(fields) if field is Field.NOTHING]
        names = [sheet.headings[at] or _("column {number}", number=at + 1) for at in columns]
        texts = [row[at] for at in columns for row in sheet.rows if row[at]]
        headings = {heading.partition(" (")[0] for heading in sheet.headings}
        beyond = [
            (key, text) for record in sheet.records for key, text in record.items() if key not in headings
        ]
        if names := list(dict.fromkeys((*names, *(key for key, _text in beyond)))):
            why = ngettext(
                "The column {names}.", "The columns {names}.", len(names), names=", ".join(names)[:400]
            )
            self.left_out.append(LeftOut(sheet.place, why, (*texts, *(text for _key, text in beyond)), minor))

    def _leave_sheet(self, sheet: DataSheet) -> None:
        headings = ", ".join(filter(None, sheet.headings))[:200]
        why = _("None of these columns holds names or encounters: {headings}.", headings=headings)
        rows = [record.values() for record in sheet.records] or sheet.rows
        texts = tuple(" | ".join(filter(None, row)) for row in rows)
        why = why if headings else _("Cells that are no table or bestiary.")
        self.left_out.append(LeftOut(sheet.place, why, texts, minor=sheet.in_prose))
