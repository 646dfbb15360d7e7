"""Opened files. Every format is brought to sheets: rows of text under headings."""

from collections.abc import Iterable, Sequence

from attrs import Factory, define, frozen

from pyrules.i18n import _
from pyrules.importers.limits import check_rows
from pyrules.importers.reading import LeftOut, Place
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character

Cells = tuple[str, ...]
Record = dict[str, str]  # one monster or row: its texts by label, or by JSON path


@frozen
class DataSheet:
    place: Place
    headings: Cells  # blank where the file gives none
    rows: Sequence[Cells]  # each as wide as the headings
    records: Sequence[Record] = ()  # each row whole, where the rows have too many keys for columns
    in_prose: bool = False  # a list in running text, which may be no table at all
    stat_blocks: bool = False  # each row is known to be a monster

    def column(self, index: int, most: int = 100) -> list[str]:
        """Enough of a column to judge it by."""
        return [row[index] for row in self.rows[:: len(self.rows) // most + 1]]


@define
class Contents:
    """What the formats find. Each part of a file goes into a sheet or an actor, or is left out."""

    sheets: list[DataSheet] = Factory(list)
    actors: list[Monster | Character] = Factory(list)
    stat_blocks: list[tuple[Place, Record]] = Factory(list)
    documents: list[tuple[Place, dict[str, object]]] = Factory(list)  # Foundry's, which refer to each other
    left_out: list[LeftOut] = Factory(list)
    warnings: list[str] = Factory(list)
    rows: int = 0

    def add(self, sheet: DataSheet) -> None:
        self.rows += 0 if sheet.in_prose else len(sheet.rows)
        check_rows(max(self.rows, len(sheet.rows)))
        self.sheets.append(sheet)

    def leave_text(self, place: Place, texts: Iterable[str]) -> None:
        if texts := tuple(filter(None, texts)):
            self.left_out.append(LeftOut(place, _("Text that is no table or stat block."), texts, minor=True))


def sheet_of(place: Place, headings: Cells, rows: Sequence[Cells], in_prose: bool = False) -> DataSheet:
    """Rows of any width, squared off and without their empty columns."""
    width = max(map(len, (headings, *rows)))
    padded = [row + ("",) * (width - len(row)) for row in (headings, *rows)]
    used = [index for index in range(width) if any(row[index] for row in padded)]
    if len(used) < width:
        padded = [tuple(row[index] for index in used) for row in padded]
    return DataSheet(place, padded[0], padded[1:], in_prose=in_prose)
