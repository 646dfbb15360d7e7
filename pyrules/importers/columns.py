"""Which column holds what, judged by its heading and its cells."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from pyrules.content.phrases.places import places_in
from pyrules.content.phrases.shapes import shapes
from pyrules.importers.cell_kinds import field_by_heading, holds_encounters, is_number, is_words, mostly
from pyrules.importers.contents import DataSheet
from pyrules.importers.fields import REPEATABLE, SIGNS, Field, field_named, field_of, is_vital, words_for
from pyrules.importers.files import title_of
from pyrules.importers.known import is_creature
from pyrules.importers.monsters import read_frequency, threat_in
from pyrules.importers.rolls import read_roll
from pyrules.text.amounts import dice_in, is_dice
from pyrules.text.cells import blank

Mapping = tuple[Field, ...]  # one field for each column

DESCRIBING = frozenset((Field.THREAT, Field.TYPE, Field.TERRITORY, Field.FREQUENCY, Field.FACTS, Field.LOOKS))
_NAMING = (Field.NAME, Field.MONSTER)
_WORDY = (Field.EVENT, Field.DESCRIPTION, Field.TYPE, Field.TERRITORY, Field.NOTHING)
_IN_A_BESTIARY = {
    Field.REGION: Field.TERRITORY,
    Field.EVENT: Field.DESCRIPTION,
    **dict.fromkeys((*_NAMING, Field.WEIGHT, Field.ROLL_END, Field.LEAD, Field.DRAWS), Field.NOTHING),
}
_PER_ENCOUNTER = (Field.NUMBER, Field.NUMBER_IN_LAIR, Field.THREAT)
_REFERENCES = re.compile(
    r"\b(?:source|page|pg|book|ref|link|url|id|slug|key|img|image|distance|reaction)", re.I
)


def is_export(fields: Sequence[Field]) -> bool:
    """One of our own, whose cells mean just what they say."""
    return Field.CLEARABLE in fields and (Field.EVENT in fields or Field.FALSEHOODS in fields)


def recognise(sheet: DataSheet, alone: bool) -> Mapping:
    """A sheet that is `alone` is what the GM meant to import. Among others, it must show that it is."""
    headed = tuple(map(field_of, sheet.headings))
    if is_export(headed):
        return tuple(
            Field.ROLL if is_dice(text) or text[:1] == "(" else field
            for text, field in zip(sheet.headings, headed, strict=True)
        )
    columns = [[cell for cell in sheet.column(at) if not blank(cell)] for at in range(len(sheet.headings))]
    fields = [
        field_by_heading(heading, cells) for heading, cells in zip(sheet.headings, columns, strict=True)
    ]
    if sheet.stat_blocks:
        fields = [Field.NOTHING if field in (Field.ROLL, *_NAMING) else field for field in fields]
        fields[sheet.headings.index("Name")] = Field.NAME
    else:
        _find_by_cells(sheet, columns, fields)
        _find_roll(sheet, columns, fields)
    _find_names(sheet, columns, fields)
    _drop_rivals(sheet, fields)
    if {Field.REGION, Field.MONSTER} <= {*fields}:  # "table" may be where a row leads, in place of a monster
        table, monster = fields.index(Field.REGION), fields.index(Field.MONSTER)
        fields[table] = Field.REGION if any(row[table] and row[monster] for row in sheet.rows) else Field.LEAD
    if Field.NAME in fields and not sheet.stat_blocks and _lists_other_things(sheet, fields, alone):
        return (Field.NOTHING,) * len(fields)
    return tuple(fields)


def _lists_other_things(sheet: DataSheet, fields: list[Field], alone: bool) -> bool:
    """Towns, spells and gear have names, types and levels too."""
    labels = [heading.rpartition(" › ")[2] for heading in sheet.headings]
    if words_for("no_monsters").match(sheet.place.title):
        return True
    vitals = sum(map(is_vital, sheet.headings))
    at = fields.index(Field.NAME)
    if field_of(sheet.headings[at]) is Field.NOTHING and Field.THREAT in fields[:at]:
        return not alone  # powers by Hit Dice
    if (vitals < 2 or Field.THREAT not in fields) and any(map(words_for("of_other_things").match, labels)):
        return True
    about = f"{sheet.place.title or title_of(sheet.place.file)} {sheet.headings[at]}"
    if words_for("other_things").search(sheet.place.title) and vitals < 2:
        return not alone
    if "entries" in labels and not vitals and Field.THREAT not in fields:
        return True  # the sections of a book
    described = alone and DESCRIBING.intersection(fields)
    counted = Field.NUMBER in fields and any(map(dice_in, sheet.column(fields.index(Field.NUMBER))))
    told = described or vitals or counted or "Threat" in labels or words_for("monsters").search(about)
    return not told and not mostly(sheet.column(at, 20), is_creature, 0.3)


def _find_by_cells(sheet: DataSheet, columns: list[list[str]], fields: list[Field]) -> None:
    """Columns with no heading, after the names, may still plainly hold Types, Territories or the like."""
    names = next((at for at, cells in enumerate(columns) if mostly(cells, is_words)), len(columns))
    for at, cells in enumerate(columns):
        if at <= names or sheet.headings[at] or fields[at] is not Field.NOTHING:
            continue
        tests: dict[Field, Callable[[str], object]] = {
            Field.FREQUENCY: lambda cell: len(cell) > 2 and read_frequency(cell),
            Field.TYPE: lambda cell: any(cell.lower() == shape.type for shape in shapes().values()),
            Field.TERRITORY: lambda cell: len(cell) < 40 and places_in(cell) and not is_creature(cell),
        }
        kinds = list(set(cells))  # a few words, much repeated, need not all be known
        judged, share = (kinds, 0.6) if len(kinds) * 5 < len(cells) else (cells, 0.8)
        fields[at] = next(
            (field for field, test in tests.items() if mostly(judged, test, share)), Field.NOTHING
        )
        fractions = any(re.fullmatch(r"1/\d|0\.\d+|\d\+\d\**", cell) for cell in cells)
        if fractions and mostly(cells, lambda cell: threat_in(cell) is not None, 1):
            fields[at] = Field.THREAT


def _find_roll(sheet: DataSheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A roll column may have any heading. In a bestiary, a column that counts up is only an index."""
    if Field.ROLL in fields or (Field.WEIGHT in fields and Field.MONSTER in fields):
        return
    listed = DESCRIBING.intersection(fields) or Field.NAME in fields or len(sheet.rows) > 100
    listed = listed and not _says_encounters(sheet, fields)
    for at, cells in enumerate(columns):
        index = at == 0 and re.fullmatch(r"#|no\.?|num(ber)?|result", sheet.headings[at], re.I)
        if fields[at] is not Field.NOTHING and not index:
            continue
        spans = [span for cell in cells if (span := read_roll(cell))]
        rising = sum(after[0] > before[0] for before, after in pairwise(spans))
        if len(spans) >= max(2, 0.6 * len(cells)) and rising >= 0.8 * (len(spans) - 1):
            ranged = any(low < high for low, high in spans)
            first = Field.ROLL not in fields and min(spans)[0] in (1, 2, 3, 11)
            plain = first and (not listed or (Field.MONSTER in fields and dice_in(sheet.place.title)))
            among_rolls = Field.ROLL in fields and len(cells) < len(sheet.rows)
            fields[at] = Field.ROLL if ranged or among_rolls or plain else Field.NOTHING


def _says_encounters(sheet: DataSheet, fields: list[Field]) -> bool:
    """Its title or its main column says so, and it gives no Threats."""
    main = (text for text, field in zip(sheet.headings, fields, strict=True) if field is Field.MONSTER)
    told = DESCRIBING.intersection(fields) or (sheet.place.title and Field.STATS in fields)
    title = f"{sheet.place.title} {'' if told else title_of(sheet.place.file)}"
    return Field.THREAT not in fields and bool(words_for("encounters").search(" ".join((title, *main))))


def _find_names(sheet: DataSheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A sheet is a table if it has an Encounter column, and a bestiary if it has a Name."""
    described = bool(DESCRIBING.intersection(fields))
    rolled = Field.ROLL in fields or (Field.WEIGHT in fields and (not described or Field.MONSTER in fields))
    rolled = rolled and not sheet.stat_blocks
    of_names = Field.NAME in fields or not (
        {Field.NUMBER, *SIGNS}.intersection(fields)
        or re.search("encounter|result", " ".join(sheet.headings), re.I)
    )
    wide = sum(map(bool, sheet.headings)) > 2 or {Field.STATS, Field.DESCRIPTION}.intersection(fields)
    is_listed = bool(described or (of_names and wide)) and not _says_encounters(sheet, fields)
    is_bestiary = sheet.stat_blocks or (is_listed and not rolled)
    named = _name_columns(sheet, columns, fields, rolled or not is_bestiary)
    if not rolled and Field.NAME not in fields and len(named) > 1 and not described:
        is_bestiary = False  # a list for each terrain, side by side
    for at, field in enumerate(fields):
        heading = sheet.headings[at]
        if at in (named[:1] if is_bestiary else named):
            fields[at] = Field.NAME if is_bestiary else Field.MONSTER
        elif is_bestiary:
            fields[at] = _IN_A_BESTIARY.get(field, field)
        elif field is Field.NOTHING and Field.NUMBER not in fields and _are_numbers(sheet, at):
            fields[at] = Field.NUMBER
        elif field in (Field.NAME, Field.MONSTER, Field.DESCRIPTION, Field.NOTHING):
            is_note = named and mostly(columns[at], is_words) and not _REFERENCES.search(heading)
            fields[at] = Field.EVENT if is_note else Field.NOTHING


def _name_columns(
    sheet: DataSheet, columns: list[list[str]], fields: list[Field], is_table: bool
) -> list[int]:
    """Several, where tables stand side by side: one for each level, say, or terrain."""
    headings = sheet.headings
    unknown = [at for at, field in enumerate(fields) if field is Field.NOTHING]
    worded = [at for at in unknown if mostly(columns[at], is_words) and not _REFERENCES.search(headings[at])]
    of_creatures = [at for at in worded if headings[at] and fields[1:] and holds_encounters(columns[at])]
    ranks = {at: field_named(headings[at]) for at, field in enumerate(fields) if field in _NAMING}
    if ranks:
        best = min(ranks.values(), key=lambda known: (known[1] // 1000, known[0] is not Field.NAME, known[1]))
        return sorted([at for at in ranks if ranks[at] == best] + (of_creatures if is_table else []))
    if Field.ROLL in fields or Field.WEIGHT in fields:
        return _beside_rolls(sheet, columns, fields, worded, of_creatures)
    if len(of_creatures) == len(fields):
        return of_creatures
    if not fields[1:] or not any(headings):
        return [at for at in worded[:1] if at < 3]
    known = len(unknown) < len(fields)
    return [
        at for at in worded[:1] if at < 3 and (known or at in of_creatures) and mostly(columns[at], _is_short)
    ]


def _beside_rolls(
    sheet: DataSheet,
    columns: list[list[str]],
    fields: list[Field],
    worded: list[int],
    of_creatures: list[int],
) -> list[int]:
    """The encounters of a table with no heading that says where they are."""
    if len(of_creatures) > 1 and len(of_creatures) * 2 >= len(worded):
        return worded
    short = [at for at in worded if sheet.headings[at] and mostly(columns[at], _is_short, 0.8)]
    if len(short) > 2 or (short and not of_creatures):  # in a language that we don't know, say
        return sorted({*worded[:1], *short, *of_creatures})
    others = [at for at, field in enumerate(fields) if field in _WORDY and mostly(columns[at], is_words)]
    others.sort(key=lambda at: (not holds_encounters(columns[at]), _WORDY.index(fields[at])))
    return of_creatures or worded[:1] or others[:1]


def _is_short(cell: str) -> bool:
    return len(cell) < 50


def _are_numbers(sheet: DataSheet, at: int) -> bool:
    cells = sheet.column(at)
    foreign = len(sheet.headings) == 3 and at == 2 and not _REFERENCES.search(sheet.headings[at])
    return (foreign or not sheet.headings[at]) and mostly(cells, is_number) and any(map(dice_in, cells))


def _drop_rivals(sheet: DataSheet, fields: list[Field]) -> None:
    """Challenge rating beats Hit Dice. Tables that stand side by side each keep their own Number."""
    side_by_side = fields.count(Field.MONSTER) > 1
    for field in set(fields) - REPEATABLE - {Field.NOTHING}:
        rivals = [at for at, other in enumerate(fields) if other is field]
        ranks = {at: (not any(sheet.column(at)), _rank(sheet.headings[at], field)) for at in rivals}
        best = min(rivals, key=ranks.__getitem__)
        for at in rivals:
            if at != best and not (side_by_side and field in _PER_ENCOUNTER and ranks[at] == ranks[best]):
                fields[at] = Field.STATS if field is Field.THREAT else Field.NOTHING


def _rank(heading: str, field: Field) -> tuple[int, ...]:
    named, rank = field_named(heading)
    if named is not field:
        return (10_000,)
    return (rank % 1000, rank, heading != field) if field is Field.THREAT else (heading != field, rank)
