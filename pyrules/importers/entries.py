"""A table's rows, read together: the others help to tell what an unknown phrase is."""

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from pyrules.i18n import _
from pyrules.importers.fields import SIGNS, Field, words_for
from pyrules.importers.monsters import Warn, checked_number
from pyrules.importers.reading import ImportedRow
from pyrules.model.regions import MOST_DRAWS
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT
from pyrules.steps import Steps
from pyrules.text.amounts import read_numbers
from pyrules.text.cells import blank, ticked
from pyrules.text.links import without_links
from pyrules.text.mentions import IsMonster
from pyrules.text.rows import Named, RowText, read_name, read_row


@frozen
class RowCells:
    """One row's cells, by field. Some fields have several."""

    by_field: dict[Field, list[str]]

    def __getitem__(self, field: Field) -> str:
        return "\n".join(filter(None, self.by_field.get(field, ())))


def read_entries(
    rows: Sequence[RowCells], heading: str, about_encounters: bool, is_monster: IsMonster, warn: Warn
) -> Steps[list[ImportedRow]]:
    """`heading` is that of the Encounter column."""
    of_monsters = bool(words_for("monsters").match(heading)) and not words_for("encounters").search(heading)
    texts = []
    for cells in rows:
        texts.append(_read(cells, is_monster, True if of_monsters else None))
        yield 0
    expected = None if of_monsters else _expectation(texts, about_encounters)
    entries = []
    for cells, text in zip(rows, texts, strict=True):
        if expected is not None and text.guessed and not text.table:
            text = evolve(_read(cells, is_monster, expected), guessed=True)
        entries.append(_entry(cells, text, warn))
        yield 0
    return entries


def _read(cells: RowCells, is_monster: IsMonster, expect_monster: bool | None) -> RowText:
    words = cells[Field.MONSTER]
    counted = bool(read_numbers(cells[Field.NUMBER])[0])
    if not counted and words_for("no_fight").match(cells[Field.TYPE]):
        return RowText(event=without_links(words)[0])
    text = read_row(words, is_monster, counted or expect_monster)
    if text.event and "d" in read_numbers(cells[Field.NUMBER])[0] and len(words) <= 60:
        return RowText((Named(read_name(words)),), guessed=text.guessed)
    return text


def _expectation(texts: list[RowText], about_encounters: bool) -> bool | None:
    """Whether a short phrase that names nothing known is a monster, going by the rows that are clear."""
    monsters = [text for text in texts if text.group and not text.guessed]
    events = sum(bool(text.event) and not text.guessed for text in texts)
    if len(monsters) > 1 and all(text.group[0].number for text in monsters):
        return False  # here a monster has a number
    if not monsters and (events * 5 > len(texts) or not about_encounters):
        return False
    mostly_unknown = len(monsters) * 2 < len(texts) and events * 5 < len(texts)  # another language, say
    return True if mostly_unknown and about_encounters else None


def _entry(cells: RowCells, text: RowText, warn: Warn) -> ImportedRow:
    number, in_lair = read_numbers(cells[Field.NUMBER])
    in_lair = read_numbers(cells[Field.NUMBER_IN_LAIR])[0] or in_lair
    group = [
        evolve(
            one,
            name=one.name[:LONGEST_NAME],
            number=checked_number((not at and number) or one.number, one.name, warn),
            number_in_lair=checked_number((not at and in_lair) or one.number_in_lair, one.name, warn),
        )
        for at, one in enumerate(text.group)
    ]
    remarks = [without_links(cell)[0] for cell in cells.by_field.get(Field.EVENT, ()) if not blank(cell)]
    for field, amount in ((Field.NUMBER, number), (Field.NUMBER_IN_LAIR, in_lair)):
        if (
            not blank(cells[field]) and not amount and re.search(r"[^\W\d]", cells[field])
        ):  # such as "special"
            remarks.append(f"{_(field)}: {cells[field]}")
    words = " — ".join(filter(None, (text.note or text.event, *remarks)))[:LONGEST_TEXT]
    table = text.table or read_name(cells[Field.LEAD])
    is_event = not (group or table or text.again)
    return _with_signs(
        cells,
        ImportedRow(
            words=without_links(cells[Field.MONSTER])[0],
            group=tuple(group),
            event=words if is_event else "",
            note="" if is_event else words,
            table=table,
            table_uuid=text.table_uuid,
            again=text.again,
            draws=min(text.draws, MOST_DRAWS),
            guessed=text.guessed,
        ),
    )


def exported_entry(cells: RowCells, warn: Warn) -> ImportedRow:
    """A row of our own export: a group has one monster a line, and so have its numbers."""
    names = [name for name in cells.by_field[Field.MONSTER][0].split("\n") if name]
    numbers = [
        [*cells[field].split("\n"), *[""] * len(names)] for field in (Field.NUMBER, Field.NUMBER_IN_LAIR)
    ]
    group = tuple(
        Named(name[:LONGEST_NAME], *(checked_number(_dice(its[at]), name, warn) for its in numbers))
        for at, name in enumerate(names)
    )
    draws = min(int(cells[Field.DRAWS]) if re.fullmatch("[1-9][0-9]?", cells[Field.DRAWS]) else 1, MOST_DRAWS)
    words, table = cells[Field.EVENT][:LONGEST_TEXT], cells[Field.LEAD]
    again = bool(cells[Field.DRAWS]) and not table
    event, note = ("", words) if group or table or again else (words, "")
    entry = ImportedRow(0, 0, " + ".join(names) or words, group, event, note, table, again=again, draws=draws)
    return _with_signs(cells, entry)


def _dice(text: str) -> str:
    return text if re.fullmatch(r"[(\d][\ddkhx+()-]*", text) and "d" in text else read_numbers(text)[0]


def _with_signs(cells: RowCells, entry: ImportedRow) -> ImportedRow:
    lair, spoor, tracks, traces = (
        tuple(cell[:LONGEST_TEXT] for cell in cells.by_field.get(field, ())) for field in SIGNS
    )
    return evolve(
        entry, lair=lair, spoor=spoor, tracks=tracks, traces=traces, clearable=ticked(cells[Field.CLEARABLE])
    )
