"""CSV and TSV, with any common separator or with columns lined up by spaces."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.contents import Contents
from pyrules.importers.formats.grids import add_grid, is_heading_cell
from pyrules.importers.limits import check_columns, check_rows
from pyrules.importers.reading import Place
from pyrules.importers.rolls import read_roll
from pyrules.steps import Steps
from pyrules.text.amounts import is_dice

_SEPARATORS = "\t;|,"
_SPACES = "  "
_END = "\uffff"  # a row of our own, which an unclosed quote would swallow
_MARKUP = re.compile(
    r"^[ >]{0,8}(?=[-: \t]{0,200}\|)(?=[:| \t]{0,20}-)[-:| \t]{3,}$|<table[\s>]|\A---\n|^```|^\{\|",
    re.M | re.I,
)
_WORDS_AND_NUMBERS = re.compile(r"^\d[-–\d]*[.):]? +[^\W\d]{2}|^\w+ [-+]?\d")


def separator_of(text: str) -> str:
    """What stands between the cells. Nothing if the text is no such table."""
    head = text[:100_000]
    first = head.partition("\n")[0]
    headed = not re.search("[|<]", first) and any(_fit(first, separator)[0] for separator in _SEPARATORS)
    if not headed and (_MARKUP.search(text) or len(re.findall(r"^#{1,6} [^,;\t]*$|^\*\*", head, re.M)) > 2):
        return ""
    separator = max(_SEPARATORS, key=lambda separator: _fit(head, separator))
    if _fit(head, separator) >= (0, 0.5):
        return separator
    return _SPACES if head == text and _fit(_tabbed(text), "\t")[0] else ""


def add_delimited(contents: Contents, place: Place, text: str, separator: str) -> Steps[None]:
    if separator == _SPACES:
        text, separator = _tabbed(text), "\t"
    check_rows(
        text.count("\n") - 1 if '"' not in text and "\n\n" not in text and f"{separator}\n" not in text else 0
    )
    yield from add_grid(contents, place, _rows(text, separator, contents.warnings), size=text.count("\n"))


def _tabbed(text: str) -> str:
    return re.sub(r"(?<=\S) {2,}(?=\S)", "\t", text)


def _fit(text: str, separator: str) -> tuple[int, float]:
    """How many headings the separator brings out, and the share of rows that it splits well."""
    lines = islice(filter(str.strip, text.split("\n", 200)[:200]), 50)
    rows = [[cell.strip("\"'") for cell in line.split(separator, 50)[:50]] for line in lines]
    split = [row for row in rows if len(row) > 1 and not re.match("[-*+] ", "".join(row))]
    tops = (
        [cell.strip("\"' \t") for cell in row]
        for row in split[:10]
        if not row[0][:1].isdigit() or is_dice(row[0])
    )
    headings = max(
        (sum(map(is_heading_cell, row)) for row in tops if not _is_prose(row, separator)), default=0
    )
    if separator in ",;":
        split = [row for row in split if not _is_phrase(row)]
    return headings if headings > 1 else 0, len(split) / max(len(rows), 1)


def _is_prose(row: list[str], separator: str) -> bool:
    """A stat block's line, such as "AC 6, HD 2", or a sentence."""
    return separator in ",;" and sum(
        bool(re.search(r"[A-Z*]:? \d| [-+]\d|\d [A-Z]{2}|.{60}", c)) for c in row
    ) * 2 >= len(row)


def _is_phrase(row: list[str]) -> bool:
    """Its commas belong to a name or a sentence: "Beetle, Fire", "1-3 Goblins, 2d4"."""
    spaced = any(cell.startswith(" ") for cell in row)
    if row[1].startswith(" ") and _WORDS_AND_NUMBERS.search(row[0]) and not read_roll(row[0]):
        return True
    return spaced and not any(read_roll(cell.strip()) or is_dice(cell.strip()) for cell in row)


def _lines(text: str, separator: str) -> Iterator[str]:
    for line in StringIO(text):
        check_columns(line.count(separator) // 100)  # spreadsheets may pad a row with thousands of blanks
        yield line


def _rows(text: str, separator: str, warnings: list[str]) -> Iterator[list[str]]:
    reader = csv.reader(_lines(f"{text}\n{_END}", separator), delimiter=separator, skipinitialspace=True)
    line = 1
    widths = [0, 0]
    try:
        for count, row in enumerate(reader):
            check_rows(count // 4)  # blank ones count for less
            if row == [_END]:
                break
            if row and row[-1].endswith(_END):
                raise Refusal(
                    _("A quote on line {line} is never closed. The file may be cut off.", line=line)
                )
            line, widths = reader.line_num + 1, [widths[1], len(row)]
            yield row
    except csv.Error:
        raise Refusal(
            _("A cell on line {line} is too long. Its quote may never be closed.", line=line)
        ) from None
    if not text.endswith("\n") and 0 < widths[1] < widths[0]:
        warnings.append(_("The last line is short. The file may be cut off."))
