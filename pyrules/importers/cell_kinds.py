"""Whether a column's cells bear out its heading."""

import re
from collections.abc import Callable

from pyrules.importers.fields import FLAGS, Field, field_of
from pyrules.importers.known import is_creature, is_size_and_type
from pyrules.importers.rolls import read_roll
from pyrules.text.amounts import dice_in, is_dice, read_numbers
from pyrules.text.cells import ticked
from pyrules.text.dates import undated
from pyrules.text.rows import read_row


def mostly(cells: list[str], test: Callable[[str], object], share: float = 0.6) -> bool:
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def is_number(cell: str) -> bool:
    return len(cell) < 30 and (is_dice(cell.strip("()[]/r `")) or cell.isdigit())


def is_words(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]", cell)) and not is_number(cell) and not read_roll(cell)


def _is_threat(cell: str) -> bool:
    return bool(re.match(r"(?:CR|HD|Level|LV|Creature)?\W*[\d½¼⅛⅓]", cell, re.I) or undated(cell))


_TESTS: dict[Field, Callable[[str], object]] = {
    Field.ROLL: read_roll,
    Field.ROLL_END: read_roll,
    Field.WEIGHT: re.compile(r"[\d.,]+ ?%?$").match,
    Field.THREAT: _is_threat,
    Field.NAME: is_words,
    Field.MONSTER: is_words,
    Field.TYPE: lambda cell: cell.lower() not in ("npc", "monster", "creature", "text") and is_words(cell),
    Field.NUMBER: lambda cell: read_numbers(cell)[0],
    Field.NUMBER_IN_LAIR: lambda cell: "%" not in cell and read_numbers(cell)[0],
    **dict.fromkeys(FLAGS, lambda cell: ticked(cell) or cell.lower() in ("no", "n", "false", "0")),
}


def field_by_heading(heading: str, cells: list[str]) -> Field:
    """What the heading names, unless the cells say otherwise."""
    field = field_of(heading)
    if field in (Field.NOTHING, Field.LOOKS, Field.DESCRIPTION) and mostly(cells, is_size_and_type, 0.9):
        return Field.TYPE if len(cells) > 3 or field is Field.NOTHING else field
    if (
        field in (Field.LAIR, Field.NAME, Field.ROLL)
        and mostly(cells, is_number)
        and any(map(is_dice, cells))
    ):
        return Field.NUMBER_IN_LAIR if field is Field.LAIR else Field.NUMBER  # "Nombre" is French too
    if dice_in(heading) and mostly(cells, read_roll):
        return Field.ROLL
    fits = field not in _TESTS or not cells or mostly(cells, _TESTS[field], 0.5)
    return field if fits else Field.NOTHING


def holds_encounters(cells: list[str]) -> bool:
    def is_encounter(cell: str) -> bool:
        row = read_row(cell, is_creature, expect_monster=False)
        return bool(row.table or (row.group and (not row.note or "d" in row.group[0].number)))

    return mostly(cells[:: len(cells) // 12 + 1], is_encounter, 0.4)
