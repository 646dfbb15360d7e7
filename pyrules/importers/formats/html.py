"""HTML tables, each named by its caption or the heading above it."""

import re
from collections.abc import Iterable
from html.parser import HTMLParser

from attrs import Factory, define

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.limits import DEEPEST, MOST_COLUMNS, check_columns, check_rows, check_tables, too_deep
from pyrules.importers.old_cells import tidy
from pyrules.importers.reading import Steps
from pyrules.importers.sheets import Contents, Sheet, find_sheets

_TITLES = frozenset(("h1", "h2", "h3", "h4", "h5", "h6", "caption"))
_STRESS = frozenset(("a", "b", "strong"))
_UNSEEN = frozenset(("script", "style", "sup", "title"))
_LONG = 1000  # rows
_BREAKS = frozenset(("br", "p", "li", "div"))


@define
class _Table:
    title: str
    rows: list[dict[int, list[str]]] = Factory(list)  # a cell is its pieces of text
    below: dict[int, tuple[int, list[str]]] = Factory(dict)  # cells that span rows: until which, and the cell
    cell: list[str] | None = None
    stress: list[tuple[list[str], list[str]]] = Factory(list)
    headed: bool = False

    def start_row(self) -> None:
        check_rows(len(self.rows))
        self.rows.append({at: cell for at, (until, cell) in self.below.items() if until > len(self.rows)})
        self.cell = None

    def start_cell(self, across: int, down: int) -> None:
        if not self.rows:
            self.start_row()
        row, self.cell = self.rows[-1], []
        at = next(at for at in range(len(row) + 1) if at not in row)
        check_columns(at)
        for column in range(at, min(at + across, MOST_COLUMNS)):
            row[column] = self.cell if column == at else []
        if down > 1:
            self.below[at] = (len(self.rows) - 1 + down, self.cell)

    def sheets(self) -> list[Sheet]:
        grid = (["".join(row.get(at, ())) for at in range(max(row, default=-1) + 1)] for row in self.rows)
        stressed: dict[str, str] = {}
        for cell, part in self.stress:
            if re.search(r"[^\W\d]{3}", words := tidy("".join(part))):
                stressed.setdefault(tidy("".join(cell)), words)
        return list(find_sheets(self.title, grid, stressed, self.headed))


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: list[Sheet] = []
        self.open: list[_Table] = []
        self._title: list[str] = []
        self._inside: set[str] = set()

    @property
    def title(self) -> str:
        """The last heading, without the link that a wiki or a manual puts after it."""
        return re.sub(r" ?(?:[¶§#🔗]|\[ ?edit.{0,20}\])$", "", tidy("".join(self._title)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        table = self.open[-1] if self.open else None
        if tag in _TITLES:
            self._title = []
        if tag in _TITLES or tag in _UNSEEN:
            self._inside.add(tag)
        elif tag == "table":
            self.open.append(_Table(self.title))
            if len(self.open) > DEEPEST:
                raise too_deep()
        elif table and tag == "tr":
            table.start_row()
        elif table and tag in ("td", "th"):
            sizes = {
                name: int(value) for name, value in attrs if value and re.fullmatch("[1-9][0-9]{0,3}", value)
            }
            table.start_cell(sizes.get("colspan", 1), sizes.get("rowspan", 1))
            table.headed |= tag == "th" and len(table.rows) == 1
            self._inside.clear()
        elif table and table.cell is not None and tag in _BREAKS:
            table.cell.append("\n")
        elif table and table.cell is not None and tag in _STRESS:
            table.stress.append((table.cell, []))
            self._inside.add(tag)

    def handle_endtag(self, tag: str) -> None:
        self._inside.discard(tag)
        if self.open and tag == "caption":
            self.open[-1].title = self.title
        elif self.open and tag in ("td", "th"):
            self.open[-1].cell = None
        elif self.open and tag == "table":
            self.sheets += self.open.pop().sheets()
            check_tables(len(self.sheets))

    def handle_data(self, data: str) -> None:
        if self._inside & _UNSEEN:
            return
        data = data.replace("\n", " ")
        if self._inside & _TITLES:
            self._title.append(data)
        if self.open and (table := self.open[-1]).cell is not None:
            table.cell.append(data)
            if self._inside & _STRESS and table.stress:
                table.stress[-1][1].append(data)


def open_html(pieces: Iterable[str], count: int) -> Steps[Contents]:
    parser = _Parser()
    for at, piece in enumerate(pieces):
        parser.feed(piece.replace("<![", "<!"))  # Office's conditional sections are no concern of ours
        yield min(at / count, 1)
    if parser.open:
        raise _cut_off()
    return Contents(parser.sheets)


def _cut_off() -> Refusal:
    return Refusal(_("A table in this HTML is never closed. The file may be cut off."))


def open_page(text: str) -> Steps[Contents]:
    check_rows(text.count("<tr") - 1)
    if text.rfind("<td") > text.rfind("</table") and text.count("<tr") > _LONG:
        raise _cut_off()  # without reading up to it
    pieces = re.split("(?=<tr)", text)
    return open_html(pieces, len(pieces))
