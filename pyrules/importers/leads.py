"""Which table each row leads to, and so which tables are sub-tables (W19)."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from attrs import evolve

from pyrules.i18n import _
from pyrules.importers.fields import words_for
from pyrules.importers.files import title_of
from pyrules.importers.known import is_creature
from pyrules.importers.reading import ImportedRow, ImportedTable, Role
from pyrules.steps import Steps
from pyrules.text.amounts import without_dice
from pyrules.text.names import slug, word_key

Words = frozenset[str]

_FILLER = re.compile(
    r"sub|sous|(?:sub)?table(?:au)?|tabelle|tabla|tabella|the|random|encounter|roll|chart|list|md"
)


def _words(text: str) -> Words:
    keys = (word_key(word) for word in slug(without_dice(text[:200])).split("-"))
    return frozenset(key for key in keys if key != "unnamed" and not _FILLER.fullmatch(key))


class TableNames:
    """Finds the table that some words name: "F - Animal" is the Animal column under "Sub-Table F: Forest"."""

    def __init__(self, tables: Sequence[ImportedTable]) -> None:
        self._tables = tables
        self._exact: defaultdict[str, list[int]] = defaultdict(list)
        self._by_word: defaultdict[str, list[tuple[int, Words, Words]]] = defaultdict(list)
        for at, table in enumerate(tables):
            place = table.place
            for key in {table.name, place.anchor.rpartition(".")[2], f"{place.anchor}: {table.heading}"} - {
                ""
            }:
                self._exact[key].append(at)
            said = _words(" ".join((table.name, table.heading, place.title, title_of(place.file))))
            own = [table.name, table.heading]
            if not table.heading or table.name != table.heading:  # it has its title to itself
                own += (
                    []
                    if table.name.endswith(f": {table.heading}")
                    else [place.title, *place.title.split(":", 1)]
                )
            for needed in set(filter(None, map(_words, own))):
                for word in needed:
                    self._by_word[word].append((at, needed, said))

    def find(self, name: str, beside: int) -> tuple[int | None, bool]:
        """The table's position, and whether another fits as well. Those near `beside` come first."""
        words = _words(name)
        here = self._tables[beside]
        near = _words(f"{here.name} {here.place.title}")
        fits = self._exact.get(name) or [
            at
            for word in words
            for at, needed, said in self._by_word.get(word, ())
            if needed <= words | (_words(here.name) if words - needed else words) and words <= said
        ]

        def distance(at: int) -> tuple[bool, int]:
            there = self._tables[at]
            return there.place.file != here.place.file, -len(
                near & _words(f"{there.name} {there.place.title}")
            )

        ranked = sorted(set(fits), key=lambda at: (distance(at), at < beside, at))
        ranked = [at for at in ranked if at != beside] or ranked
        return (
            (ranked[0], len(ranked) > 1 and distance(ranked[0]) == distance(ranked[1]))
            if ranked
            else (None, False)
        )


def linked(tables: Sequence[ImportedTable], warn: Callable[[str], None]) -> Steps[list[ImportedTable]]:
    """With each lead naming its table as the reading does. One that closes a loop becomes an event."""
    names = TableNames(tables)
    leads: list[set[int]] = [set() for _table in tables]
    done = []
    for at, table in enumerate(tables):
        rows, found = [], []
        for row in table.rows:
            found.append(_lead(row, at, tables, names))
            yield at / len(tables)
        # In a table of other things, a row that names a table, such as "Ruin", does so by chance.
        meant = table.encounters or sum(target is not None for target, _row in found) * 2 >= len(found)
        for row, (target, lead) in zip(table.rows, found, strict=True):
            target = target if meant or row.table else None
            if target is not None and target != at and at in reached(target, leads):
                if row.table:
                    message = _("{name}: a row leads back to it through {other}, so it was made an event.")
                    warn(message.format(name=table.name, other=tables[target].name))
                    row = evolve(
                        row, table="", table_uuid="", draws=1, note="", event=row.words, guessed=True
                    )
            elif target == at:
                row = evolve(row, table="", table_uuid="", again=True) if row.table else row
            elif target is not None:
                leads[at].add(target)
                row = lead
            rows.append(row)
        done.append(
            evolve(
                table,
                rows=tuple(rows),
                encounters=table.encounters or (meant and any(tables[to].encounters for to in leads[at])),
            )
        )
    led_to = {target for at, its in enumerate(leads) if done[at].encounters for target in its}
    led_to -= _neighbours(done, leads)
    return [
        evolve(table, role=Role.SUB_TABLE, encounters=True)
        if _is_sub_table(table, at in led_to, bool(leads[at]))
        else table
        for at, table in enumerate(done)
    ]


def _lead(
    row: ImportedRow, at: int, tables: Sequence[ImportedTable], names: TableNames
) -> tuple[int | None, ImportedRow]:
    """The table that the row leads to, and the row as that lead. A row may also just name a table."""
    target, unsure = names.find(row.table_uuid.rpartition(".")[2], at) if row.table_uuid else (None, False)
    if target is None and row.table:
        target, unsure = names.find(row.table, at)
    elif (
        target is None
        and not tables[at].exported
        and len(row.words) < 80
        and row.number in ("", "1")
        and (row.group or row.event)
    ):
        target, unsure = names.find(row.words, at)
        is_monster = len(row.group) == 1 and not row.guessed and not row.note and is_creature(row.monster)
        if target is None or (row.group and row.group[0].actor):
            return None, row
        labelled = words_for("sub_table").search(tables[target].place.title) and len(_words(row.words)) > 1
        if not labelled and (
            not tables[target].encounters or words_for("sub_table").search(tables[at].place.title)
        ):
            return None, row
        unsure |= is_monster and not labelled
        row = evolve(
            row,
            group=(),
            event="",
            note=(row.note or row.event).removeprefix(row.words).strip(" —"),
            guessed=False,
        )
    if target is None:
        return None, row
    return target, evolve(row, table=tables[target].name, guessed=row.guessed or unsure)


def reached(start: int, leads: Sequence[set[int]]) -> set[int]:
    """A table and all that it leads to."""
    found, waiting = {start}, [start]
    while waiting:
        fresh = leads[waiting.pop()] - found
        found |= fresh
        waiting += fresh
    return found


def _neighbours(tables: Sequence[ImportedTable], leads: Sequence[set[int]]) -> set[int]:
    """Four or more tables in a line, each leading only to the next, are places: "as the last zone"."""
    lines = (reached(at, leads) for at, its in enumerate(leads) if len(its) == 1 and not tables[at].exported)
    return {at for line in lines if len(line) > 3 and all(len(leads[at]) < 2 for at in line) for at in line}


def _is_sub_table(table: ImportedTable, is_led_to: bool, leads_on: bool) -> bool:
    """One that is led to is still a region if it is named for a place, as "Level 2" is."""
    if table.role is not Role.REGION or table.night:
        return False
    if not table.exported and words_for("sub_table").search(f"{table.place.title} {table.name}"):
        return is_led_to or (table.encounters and not leads_on)
    is_place = words_for("outdoors", "indoors").fullmatch(" ".join(_words(table.name)))
    is_place = is_place or re.search(r"level \d", table.name, re.I)
    return is_led_to and (table.exported or not is_place)
