"""Which column holds what, judged by its heading and its cells."""

import re
from collections.abc import Callable

from pyrules.importers.cells import DICE, blank, dice_in, span, threat, undated
from pyrules.importers.entries import read_numbers
from pyrules.importers.fields import REPEATABLE, Field, field_named
from pyrules.importers.sheets import Sheet

Mapping = tuple[Field, ...]  # one field for each column

SIZES = r"(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-sized?)?"
BESTIARY = frozenset((Field.THREAT, Field.TYPE, Field.TERRITORY, Field.FREQUENCY, Field.FACTS, Field.LOOKS))
_PER_ENCOUNTER = (Field.NUMBER, Field.NUMBER_IN_LAIR, Field.THREAT)
_REMARKS = re.compile(
    r"note|comment|source|page|book|ref|detail|desc|activity|doing|treasure|reaction|link", re.I
)


def recognise(sheet: Sheet) -> Mapping:
    columns = [[cell for cell in sheet.column(at) if not blank(cell)] for at in range(len(sheet.headings))]
    fields = [_by_heading(heading, cells) for heading, cells in zip(sheet.headings, columns, strict=True)]
    _find_roll(sheet, columns, fields)
    _find_names(sheet, columns, fields)
    _drop_rivals(sheet, fields)
    return tuple(fields)


def _mostly(cells: list[str], test: Callable[[str], object], share: float = 0.6) -> bool:
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def _is_dice(cell: str) -> bool:
    return len(cell) < 30 and bool(re.fullmatch(rf"[(\[/r ]*{DICE}[\d\Wd]*|\d+", cell))


def _is_words(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell)) and not undated(cell)


def _is_threat(cell: str) -> bool:
    return (
        bool(re.match(r"(?:CR|HD|Level|LV)?\W*[\d½¼⅛⅓]", cell, re.I) or undated(cell))
        and threat(cell) is not None
    )


def _by_heading(heading: str, cells: list[str]) -> Field:
    """What the heading names, unless the cells say otherwise."""
    field = field_named(heading)[0]
    if field in (Field.NOTHING, Field.LOOKS) and _mostly(cells, re.compile(rf"{SIZES} \w+", re.I).match, 0.9):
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


def _counts_up(cells: list[str]) -> bool:
    """Ranges that rise, as rolls do and numbers appearing don't."""
    spans = [found for cell in cells if (found := span(cell))]
    rising = sum(after[0] > before[0] for before, after in zip(spans, spans[1:], strict=False))
    return len(spans) >= max(2, 0.6 * len(cells)) and rising >= 0.8 * (len(spans) - 1)


def _find_roll(sheet: Sheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A roll column may have any heading. In a bestiary, a column that counts up is only an index."""
    if Field.ROLL in fields or (Field.WEIGHT in fields and Field.MONSTER in fields):
        named = Field.MONSTER in fields or not BESTIARY.intersection(fields)
        if named or _mostly(columns[fields.index(Field.ROLL)], span, 0.9):
            return
    for at, cells in enumerate(columns):
        index = field_named(sheet.headings[at])[1] == 99 or re.fullmatch(
            "no.?|number", sheet.headings[at], re.I
        )
        open_to_it = fields[at] is Field.NOTHING or (index and at == 0)
        if not open_to_it or not _counts_up(cells):
            continue
        ranged = any(found[0] < found[1] for cell in cells if (found := span(cell)))
        if ranged or (
            Field.ROLL not in fields and not BESTIARY.intersection(fields) and len(sheet.rows) <= 100
        ):
            fields[at] = Field.ROLL
        else:
            fields[at] = Field.NOTHING


def _find_names(sheet: Sheet, columns: list[list[str]], fields: list[Field]) -> None:
    """A sheet is a table if it has an Encounter column, and a bestiary if it has a Name."""
    rolled = Field.ROLL in fields or (Field.WEIGHT in fields and not BESTIARY.intersection(fields))
    named = [at for at, field in enumerate(fields) if field in (Field.NAME, Field.MONSTER)]
    unknown = [at for at, f in enumerate(fields) if f is Field.NOTHING and _mostly(columns[at], _is_words)]
    if not named:
        plain = [at for at in unknown if not _REMARKS.search(sheet.headings[at])]
        others = [at for at, f in enumerate(fields) if f in (Field.EVENT, Field.TYPE, Field.TERRITORY)]
        several = rolled and any(sheet.headings)
        named = (plain if several else plain[:1]) or unknown[:1] or (others[:1] if rolled else [])
    elif rolled:  # "Day encounter" beside "Encounter"
        named += [at for at in unknown if re.search(r"(encounter|monster)s?$", sheet.headings[at], re.I)]
    listed = not rolled and (
        BESTIARY.intersection(fields)
        or (Field.NAME in fields and Field.MONSTER not in fields and len(fields) > 2)
    )
    headings = {field_named(sheet.headings[at]) for at in named}
    if listed or (len(headings) > 1 and all(field is not Field.NOTHING for field, _rank in headings)):
        best = min(
            headings, key=lambda known: (known[1] // 100, known[0] is not Field.NAME, known[1]), default=None
        )
        for at in named:
            fields[at] = Field.NOTHING
        named = [at for at in named if field_named(sheet.headings[at]) == best]
    for at in named:
        fields[at] = Field.NAME if listed else Field.MONSTER
    for at, field in enumerate(fields):
        if listed and field in (Field.WEIGHT, Field.ROLL_END, Field.EVENT):
            fields[at] = Field.NOTHING
        elif listed and field is Field.REGION:
            fields[at] = Field.NOTHING if Field.TERRITORY in fields else Field.TERRITORY
        elif not listed and field is Field.NOTHING and Field.NUMBER not in fields and _are_numbers(sheet, at):
            fields[at] = Field.NUMBER


def _are_numbers(sheet: Sheet, at: int) -> bool:
    cells = sheet.column(at)
    return not sheet.headings[at] and _mostly(cells, _is_dice) and any("d" in cell for cell in cells)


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
