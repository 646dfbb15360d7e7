"""An import between its reading and the GM's go-ahead."""

from collections.abc import Sequence

from attrs import Factory, define, evolve

from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.columns import Mapping
from pyrules.importers.contents import Contents
from pyrules.importers.faults import nothing_found
from pyrules.importers.files import File
from pyrules.importers.formats import open_files
from pyrules.importers.leads import TableNames, reached
from pyrules.importers.matching import (
    Bestiary,
    OldTables,
    bestiary_of,
    likeness,
    old_tables,
    updated_monsters,
)
from pyrules.importers.reader import read_contents, recognise_all
from pyrules.importers.reading import ImportedRow, ImportedTable, Reading, Role
from pyrules.model import regions
from pyrules.model.bestiary import Monster
from pyrules.prep.limits import LONGEST_NAME
from pyrules.steps import Steps, portion
from pyrules.text.rows import Named, read_row

_SAME_TABLE_FROM = 0.5  # the share of rows in common


@define
class Preview:
    """Tables go by their positions in the reading."""

    name: str  # of what was chosen; pasted text has none
    contents: Contents
    mappings: list[Mapping]
    reading: Reading
    bestiary: Bestiary  # the campaign's, with the reading's monsters in it
    old_tables: OldTables
    updated: dict[int, Monster]  # by position, the campaign's monsters that the reading's bring up to date
    chosen: set[int] = Factory(set)
    namesakes: dict[int, regions.Table] = Factory(dict)  # the campaign's table that each could replace
    replacing: set[int] = Factory(set)  # those that do

    def leads(self) -> list[set[int]]:
        """What each table needs beside itself: those that it leads to, and its table for the night."""
        at = {table.name: at for at, table in enumerate(self.reading.tables)}
        named = ({table.night, *(row.table for row in table.rows)} for table in self.reading.tables)
        return [{at[name] for name in names if name in at} for names in named]

    def taken(self) -> set[int]:
        leads = self.leads()
        return {needed for at in self.chosen for needed in reached(at, leads)}

    def change_table(self, at: int, table: ImportedTable) -> None:
        tables = self.reading.tables
        self.reading = evolve(self.reading, tables=(*tables[:at], table, *tables[at + 1 :]))

    def change_row(self, at: int, index: int, kind: str, target: int | None) -> None:
        """Make a row a "monster", an "event" or a "lead"."""
        table = self.reading.tables[at]
        row = table.rows[index]
        bare = evolve(
            row, group=(), event="", note="", table="", table_uuid="", again=False, draws=1, guessed=False
        )
        words = row.event or (row.note if row.words in row.note else f"{row.words} — {row.note}".strip(" —"))
        if kind == "event":
            new = evolve(bare, event=words)
        elif kind == "monster":
            read = read_row(row.words, self.bestiary.knows, expect_monster=True)
            group = row.group or read.group or (Named(row.words[:LONGEST_NAME].strip(". ") or _("Unnamed")),)
            new = evolve(bare, group=group, note=words if read.note or words != row.words else "")
        else:
            new = evolve(bare, table=self._lead_from(at, row, target), draws=row.draws, note=row.note)
        self.change_table(at, evolve(table, rows=(*table.rows[:index], new, *table.rows[index + 1 :])))

    def _lead_from(self, at: int, row: ImportedRow, target: int | None) -> str:
        """With no `target`, the table that the row's words name, which may be yet to come."""
        tables = self.reading.tables
        name = row.table or row.monster or row.words[:LONGEST_NAME] or _("Unnamed")
        target = TableNames(tables).find(name, at)[0] if target is None else target
        if target is None:
            return name
        if at in reached(target, self.leads()):
            message = _("{name} leads back to {other}, so that would make a loop.")
            raise Refusal(message.format(name=tables[target].name, other=tables[at].name))
        if tables[target].role is Role.REGION and not tables[target].night:
            self.change_table(target, evolve(tables[target], role=Role.SUB_TABLE))
        return tables[target].name


def open_preview(campaign: Campaign, files: Sequence[File], name: str, language: str) -> Steps[Preview]:
    contents = yield from portion(open_files(files, language), 0, 0.4)
    mappings = yield from portion(recognise_all(contents), 0.4, 0.45)
    preview = yield from portion(preview_of(campaign, contents, mappings, name), 0.45, 1)
    if preview.reading.empty and not any(
        len(sheet.headings) > 1 and sheet.rows and not sheet.in_prose for sheet in contents.sheets
    ):
        raise nothing_found(contents, preview.reading)
    return preview


def preview_of(campaign: Campaign, contents: Contents, mappings: list[Mapping], name: str) -> Steps[Preview]:
    bestiary = yield from portion(bestiary_of(campaign), 0, 0.1)
    reading = yield from portion(read_contents(contents, mappings, bestiary.knows), 0.1, 0.85)
    claims = yield from portion(updated_monsters([*bestiary.monsters.values()], reading.monsters), 0.85, 0.9)
    updated = {at: bestiary.monsters[id] for at, id in claims.items()}
    old = (yield from portion(old_tables(campaign), 0.9, 0.9)) if reading.tables else OldTables()
    for at, monster in enumerate(reading.monsters if reading.tables else ()):
        bestiary.add(evolve(monster, id=claims.get(at) or f"new/{at}"))
        yield 0.95
    likely = {at for at, table in enumerate(reading.tables) if table.encounters}
    chosen = likely or (set() if reading.monsters or reading.characters else set(range(len(reading.tables))))
    preview = Preview(name, contents, mappings, reading, bestiary, old, updated, chosen)
    claimed: set[str] = set()
    for at, table in enumerate(reading.tables):
        rivals = [
            (likeness(table, one, bestiary), one) for one in old.namesakes(table) if one.id not in claimed
        ]
        if rivals:
            share, preview.namesakes[at] = max(rivals, key=lambda rival: rival[0])
            claimed.add(preview.namesakes[at].id)
            preview.replacing |= {at} if share >= _SAME_TABLE_FROM else set()
        yield 1
    return preview
