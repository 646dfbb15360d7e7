"""Which column holds what, judged by its heading and its cells."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from pyrules.content.phrases.places import places_in
from pyrules.content.phrases.shapes import shapes, types_in
from pyrules.importers.fields import REPEATABLE, SIGNS, STAT_BLOCK, Field, field_named
from pyrules.importers.old_cells import DICE, SIZED, blank, dice_in, frequency, span, threat, undated
from pyrules.importers.old_rows import read_entry, read_numbers
from pyrules.importers.sheets import Sheet

Mapping = tuple[Field, ...]  # one field for each column

BESTIARY = frozenset((Field.THREAT, Field.TYPE, Field.TERRITORY, Field.FREQUENCY, Field.FACTS, Field.LOOKS))
_OF_MONSTERS = STAT_BLOCK.union(BESTIARY - {Field.TERRITORY}, (Field.NUMBER,))
_OF_TABLES = (Field.WEIGHT, Field.ROLL_END, Field.EVENT)
_PER_ENCOUNTER = (Field.NUMBER, Field.NUMBER_IN_LAIR, Field.THREAT)
_REMARKS = re.compile(
    r"note|comment|source|page|book|ref|detail|desc|treasure|reaction|link|damage|dmg|distance", re.I
)


def recognise(sheets: Sequence[Sheet]) -> list[Mapping]:
    mappings = [_recognise(sheet) for sheet in sheets]
    return [
        (Field.NOTHING,) * len(fields) if len(sheets) > 1 and _lists_other_things(sheet, fields) else fields
        for sheet, fields in zip(sheets, mappings, strict=True)
    ]


def is_export(fields: Sequence[Field]) -> bool:
    """One of our own, whose cells mean just what they say."""
    return Field.CLEARABLE in fields and (Field.EVENT in fields or Field.FALSEHOODS in fields)


def are_creatures(names: list[str], share: float) -> bool:
    """As far as the stock knows their words."""
    return _mostly(names[:: len(names) // 50 + 1], lambda name: types_in(name[:60]), share)


def _lists_other_things(sheet: Sheet, fields: Mapping) -> bool:
    """A chapter or workbook also lists towns, spells and gear under "Name", and powers by Hit Dice."""
    if Field.NAME not in fields:
        return False
    at = fields.index(Field.NAME)
    by_level = Field.THREAT in fields[:at] and field_named(sheet.headings[at])[0] is Field.NOTHING
    if _OF_MONSTERS.intersection(fields) and not by_level:
        return False
    about = sheet.headings[at] if by_level else f"{sheet.title} {sheet.headings[at]}"
    return not re.search("monster|creature|best", about, re.I) and not are_creatures(sheet.column(at), 0.25)


def _recognise(sheet: Sheet) -> Mapping:
    columns = [[cell for cell in sheet.column(at) if not blank(cell)] for at in range(len(sheet.headings))]
    fields = [_by_heading(heading, cells) for heading, cells in zip(sheet.headings, columns, strict=True)]
    _find_by_cells(sheet, columns, fields)
    _find_roll(sheet, columns, fields)
    _find_names(sheet, columns, fields)
    _drop_rivals(sheet, fields)
    return tuple(fields)


def _mostly(cells: list[str], test: Callable[[str], object], share: float = 0.6) -> bool:
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def _is_dice(cell: str) -> bool:
    return len(cell) < 30 and bool(re.fullmatch(rf"[(\[/r ]*{DICE}[\d\Wd]*|\d+", cell))


def _is_words(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]", cell)) and not undated(cell) and not _is_dice(cell) and not span(cell)


def _is_threat(cell: str) -> bool:
    return (
        bool(re.match(r"(?:CR|HD|Level|LV)?\W*[\d½¼⅛⅓]", cell, re.I) or undated(cell))
        and threat(cell) is not None
    )


def _by_heading(heading: str, cells: list[str]) -> Field:
    """What the heading names, unless the cells say otherwise."""
    field = field_named(heading)[0]
    if field in (Field.NOTHING, Field.LOOKS) and _mostly(cells, SIZED.match, 0.9):
        return Field.TYPE if len(cells) > 3 or field is Field.NOTHING else field  # "Large undead"
    if field is Field.LAIR and _mostly(cells, _is_dice):
        return Field.NUMBER_IN_LAIR
    if (field is Field.NOTHING or _mostly(cells, span)) and dice_in(heading):
        field = Field.ROLL
    tests: dict[Field, Callable[[str], object]] = {
        Field.ROLL: span,
        Field.ROLL_END: span,
        Field.WEIGHT: re.compile(r"\d+ ?%?$").match,
        Field.THREAT: _is_threat,
        Field.NAME: _is_words,
        Field.MONSTER: _is_words,
        Field.TYPE: lambda cell: (
            cell.lower() not in ("npc", "monster", "creature", "text") and _is_words(cell)
        ),
        Field.NUMBER: lambda cell: read_numbers(cell)[0],
        Field.NUMBER_IN_LAIR: lambda cell: "%" not in cell and read_numbers(cell)[0],
    }
    if field not in tests or not cells or _mostly(cells, tests[field], 0.5):
        return field
    return Field.NUMBER if field is Field.ROLL and _mostly(cells, _is_dice) else Field.NOTHING


def _find_by_cells(sheet: Sheet, columns: list[list[str]], fields: list[Field]) -> None:
    """Columns with no heading, after the names, may still plainly hold Types, Territories or the like."""
    types = {shape.type for shape in shapes().values()}
    tests: dict[Field, Callable[[str], object]] = {
        Field.FREQUENCY: lambda cell: len(cell) > 2 and frequency(cell),
        Field.TYPE: lambda cell: (
            cell.lower() in types or (types_in(cell[:40]) and columns[at].count(cell) > 5)
        ),
        Field.TERRITORY: lambda cell: len(cell) < 40 and places_in(cell) and not types_in(cell),
    }
    names = next((at for at, cells in enumerate(columns) if _mostly(cells, _is_words)), len(columns))
    for at, cells in enumerate(columns):
        if at > names and not sheet.headings[at] and fields[at] is Field.NOTHING:
            kinds = list(set(cells))  # a few words, much repeated, need not all be known
            judged = (kinds, 0.6) if len(kinds) * 5 < len(cells) else (cells, 0.8)
            fits = (field for field, test in tests.items() if _mostly(judged[0], test, judged[1]))
            fields[at] = next(fits, Field.NOTHING)
            if _mostly(cells, _is_threat, 1) and any(
                re.fullmatch(r"1/\d|0\.\d+|\d\+\d\**", c) for c in cells
            ):
                fields[at] = Field.THREAT


def _counts_up(cells: list[str]) -> bool:
    """Ranges that rise, as rolls do and numbers appearing don't."""
    spans = [found for cell in cells if (found := span(cell))]
    rising = sum(after[0] > before[0] for before, after in pairwise(spans))
    return len(spans) >= max(2, 0.6 * len(cells)) and rising >= 0.8 * (len(spans) - 1)


def _find_roll(sheet: Sheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A roll column may have any heading. In a bestiary, a column that counts up is only an index."""
    if Field.ROLL in fields or (Field.WEIGHT in fields and Field.MONSTER in fields):
        return
    for at, cells in enumerate(columns):
        index = at == 0 and re.fullmatch(r"#|no\.?|num(ber)?", sheet.headings[at], re.I)
        if (fields[at] is Field.NOTHING or index) and _counts_up(cells):
            ranged = any(found[0] < found[1] for cell in cells if (found := span(cell)))
            listed = BESTIARY.intersection(fields) or Field.NAME in fields or len(sheet.rows) > 100
            plain = not listed and _low(cells) in (1, 2, 3, 11)
            among_rolls = Field.ROLL in fields and len(cells) < len(sheet.rows)
            fields[at] = (
                Field.ROLL if ranged or among_rolls or (plain and Field.ROLL not in fields) else Field.NOTHING
            )


def _low(cells: list[str]) -> int:
    return min(found[0] for cell in cells if (found := span(cell)))


def _find_names(sheet: Sheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A sheet is a table if it has an Encounter column, and a bestiary if it has a Name."""
    described = bool(BESTIARY.intersection(fields))
    rolled = Field.ROLL in fields or (Field.WEIGHT in fields and not described)
    of_names = Field.NAME in fields or not (
        {Field.NUMBER, *SIGNS}.intersection(fields)
        or re.search("encounter|result", " ".join(sheet.headings), re.I)
    )
    listed = not rolled and (described or (of_names and sum(map(bool, sheet.headings)) > 2))
    named = _name_columns(sheet, columns, fields, rolled)
    for at, field in enumerate(fields):
        if at in (named[:1] if listed else named):
            fields[at] = Field.NAME if listed else Field.MONSTER
        elif field in (Field.NAME, Field.MONSTER) or (listed and field in _OF_TABLES):
            fields[at] = Field.NOTHING
        elif listed and field is Field.REGION:
            fields[at] = Field.TERRITORY
        elif field is Field.NOTHING and Field.NUMBER not in fields and _are_numbers(sheet, at):
            fields[at] = Field.NUMBER


def _name_columns(sheet: Sheet, columns: list[list[str]], fields: list[Field], rolled: bool) -> list[int]:
    """Several, where tables stand side by side: one for each level, say, or terrain."""
    headings = sheet.headings
    named = [at for at, field in enumerate(fields) if field in (Field.NAME, Field.MONSTER)]
    worded = [
        at for at, field in enumerate(fields) if field is Field.NOTHING and _mostly(columns[at], _is_words)
    ]
    plain = [at for at in worded if not _REMARKS.search(headings[at])]
    if named:
        ranks = {at: field_named(headings[at]) for at in named}
        best = min(ranks.values(), key=lambda known: (known[1] // 100, known[0] is not Field.NAME, known[1]))
        akin = [at for at in plain if rolled and re.search(r"(encounter|monster)s?\b", headings[at], re.I)]
        if (
            rolled
            and len(plain) > 1
            and plain[0] < named[0]
            and all(_mostly(columns[at], _is_name) for at in plain)
        ):
            akin = plain if headings[named[0]].lower() == "monster" else akin  # "Animal", "Flyer", "Monster"
        return sorted([at for at in named if ranks[at] == best] + akin)
    if rolled:
        others = [
            at for at, field in enumerate(fields) if field in (Field.EVENT, Field.TYPE, Field.TERRITORY)
        ]
        return (plain if any(headings) else plain[:1]) or worded[:1] or others[:1]
    fits = _is_name if len(fields) > 1 and any(headings) else _is_words
    known = not any(headings) or len(fields) == 1 or any(field is not Field.NOTHING for field in fields)
    return [at for at in plain[:1] if known and at < 3 and _mostly(columns[at], fits)]


def _is_name(cell: str) -> bool:
    return len(read_entry(cell).monster) * 2 > len(cell)


def _are_numbers(sheet: Sheet, at: int) -> bool:
    cells = sheet.column(at)
    foreign = len(sheet.headings) == 3 and at == 2 and not _REMARKS.search(sheet.headings[at])
    return (foreign or not sheet.headings[at]) and _mostly(cells, _is_dice) and any("d" in c for c in cells)


def _drop_rivals(sheet: Sheet, fields: list[Field]) -> None:
    """Challenge rating beats Hit Dice. Tables that stand side by side each keep their own Number."""
    side_by_side = fields.count(Field.MONSTER) > 1
    for field in set(fields) - REPEATABLE - {Field.NOTHING}:
        rivals = [at for at, other in enumerate(fields) if other is field]
        ranks = {at: (not any(sheet.column(at)), _rank(sheet.headings[at], field)) for at in rivals}
        best = min(rivals, key=ranks.__getitem__)
        for at in rivals:
            if at != best and not (side_by_side and field in _PER_ENCOUNTER and ranks[at] == ranks[best]):
                fields[at] = Field.NOTHING


def _rank(heading: str, field: Field) -> tuple[int, ...]:
    named, rank = field_named(heading)
    if named is not field:
        return (1000,)
    return (rank % 100, rank) if field is Field.THREAT else (rank,)
