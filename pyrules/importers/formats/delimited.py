"""CSV and TSV with any common separator, and lists typed or pasted as plain lines."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.formats.lines import open_lines
from pyrules.importers.limits import check_columns, check_rows
from pyrules.importers.old_cells import dice_in, span
from pyrules.importers.sheets import Contents, find_sheets, is_heading_cell

_SEPARATORS = "\t;|,"
_END = "\uffff"  # a row of our own, which an unclosed quote would swallow


def starts_with_headings(text: str) -> bool:
    """Then it is a CSV, even if its cells hold Markdown or HTML."""
    line = text[:10_000].partition("\n")[0]
    return not re.search("[|<]", line) and any(_fit(line, separator)[0] for separator in _SEPARATORS)


def open_delimited(text: str) -> Contents:
    head = text[:100_000]
    separator = max(_SEPARATORS, key=lambda separator: _fit(head, separator))
    if _fit(head, separator) < (0, 0.5):
        aligned = re.sub(r"(?<=\S) {2,}(?=\S)", "\t", head)
        if len(head) < len(text) or not _fit(aligned, "\t")[0]:
            return open_lines(text)
        text, separator = aligned, "\t"
    warnings: list[str] = []
    return Contents(list(find_sheets("", _rows(text, separator, warnings))), warnings=warnings)


def _fit(text: str, separator: str) -> tuple[int, float]:
    """How many headings the separator brings out, and the share of rows that it splits well."""
    rows = [line.split(separator) for line in islice(filter(str.strip, text.split("\n")), 50)]
    split = [row[:50] for row in rows if len(row) > 1]
    tops = (row for row in map(_bare, split[:10]) if not span(row[0]))
    headings = max((sum(map(is_heading_cell, row)) for row in tops), default=0)
    if separator == ",":
        split = [row for row in split if not _is_phrase(row)]
    return headings if headings > 1 else 0, len(split) / max(len(rows), 1)


def _bare(row: list[str]) -> list[str]:
    return [cell.strip("\"' \t") for cell in row]


def _is_phrase(row: list[str]) -> bool:
    """Its commas belong to a name or a sentence: "Beetle, Fire"."""
    spaced = len(row) < 3 or any(cell.startswith(" ") for cell in row)
    return spaced and not any(span(cell) or dice_in(cell) == cell != "" for cell in _bare(row))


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
