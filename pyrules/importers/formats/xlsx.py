"""Excel workbooks."""

import re
import warnings
from datetime import date
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

from attrs import evolve
from openpyxl import load_workbook

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.contents import Contents
from pyrules.importers.formats.grids import add_grid
from pyrules.importers.limits import MEGABYTE, MOST_COLUMNS, MOST_UNPACKED, check_rows, check_size
from pyrules.importers.reading import LeftOut, Place
from pyrules.steps import Steps, portion

_UNNAMED = re.compile(r"(?:Sheet|Tabelle|Feuille?|Hoja|Foglio|Planilha|Blad|Arkusz|Лист) ?\d*")
_LONGEST_GAP = 1000  # of empty rows; formatting can run on for a million


def add_workbook(contents: Contents, place: Place, data: bytes) -> Steps[None]:
    try:
        yield from _add_tabs(contents, place, data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        raise Refusal(_("This workbook is damaged or cut off ({cause}).", cause=str(error)[:100])) from error


def _add_tabs(contents: Contents, place: Place, data: bytes) -> Steps[None]:
    with ZipFile(BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()), MOST_UNPACKED)
        if "xl/workbook.xml" not in archive.namelist():
            raise Refusal(
                _("This is no Excel workbook. Save it as .xlsx, or copy its table and paste the text.")
            )
        for member in archive.infolist():
            _check_part(archive, member)
    with warnings.catch_warnings(action="ignore"):  # about styles, which we don't read
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for hidden in (tab.title for tab in workbook.worksheets if tab.sheet_state != "visible"):
        contents.left_out.append(LeftOut(evolve(place, title=hidden), _("A hidden sheet.")))
    shown: list[Any] = [tab for tab in workbook.worksheets if tab.sheet_state == "visible"]
    count = 0
    for index, tab in enumerate(shown):
        height = tab.max_row or 1
        tab.reset_dimensions()  # some programs state them wrongly
        grid: list[list[str]] = []
        gap = 0
        for row in tab.iter_rows():
            cells = [_text(cell) for cell in row[: MOST_COLUMNS + 1]]
            gap = 0 if any(cells) else gap + 1
            if gap > _LONGEST_GAP:
                why = _("Whatever follows {count:,} empty rows.", count=_LONGEST_GAP)
                contents.left_out.append(LeftOut(evolve(place, title=tab.title), why, minor=True))
                break
            grid.append(cells)
            count += not gap
            check_rows(count - 1)
            yield (index + min(len(grid) / height, 1)) / len(shown)
        its = place if _UNNAMED.fullmatch(tab.title) else evolve(place, title=tab.title)
        yield from portion(add_grid(contents, its, grid), (index + 1) / len(shown), (index + 1) / len(shown))


def _check_part(archive: ZipFile, member: ZipInfo) -> None:
    """A large part is a run of small rows, strings or styles. openpyxl would hold a huge one whole,
    and take long to reach the row that is one too many."""
    if member.file_size > MEGABYTE and re.search(
        r"(sheet\d*|Strings|styles|workbook)\.xml$", member.filename
    ):
        rows = 0
        with archive.open(member) as part:
            while len(chunk := part.read(MEGABYTE)) == MEGABYTE:
                if not re.search(rb"[<:](?:row|si|xf|cellStyle|definedName|hyperlink)\b", chunk):
                    raise Refusal(_("This workbook unpacks to a row of more than 1 MB, which is too large."))
                rows += chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>")
                check_rows(rows - 1)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date):  # it was typed as a range or a fraction: 1-5 is a day, 1-50 a month
        return f"{value:%Y-%m-%d}" if "d" in cell.number_format.lower() else f"{value:%b-%y}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
