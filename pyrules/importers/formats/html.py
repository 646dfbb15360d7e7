"""HTML as blocks."""

import re
from html.parser import HTMLParser

from attrs import Factory, define

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.formats.blocks import BOLD, Block, Grid, Line, Title
from pyrules.importers.limits import DEEPEST, MOST_COLUMNS, check_columns, check_rows, too_deep
from pyrules.steps import Steps
from pyrules.text.cells import tidy

_LEVELS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "caption": BOLD, "summary": BOLD}
_UNSEEN = frozenset(("script", "style", "sup", "title", "nav", "select", "svg"))
_BREAKS = frozenset(
    ("br", "p", "li", "div", "dt", "ul", "ol", "section", "article", "blockquote", "hr", "pre")
)
_PIECE = 4000  # characters parsed in one step


@define
class _Table:
    rows: list[dict[int, list[str]]] = Factory(list)  # a cell is its pieces of text
    below: dict[int, tuple[int, list[str]]] = Factory(dict)  # cells that span rows: until which, and the cell
    cell: list[str] | None = None
    headed: bool = False

    def start_row(self) -> None:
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

    def grid(self) -> Grid:
        rows = [[_joined(row.get(at, [])) for at in range(max(row, default=-1) + 1)] for row in self.rows]
        return Grid(rows, self.headed)


def _joined(pieces: list[str]) -> str:
    """Bold marks close up to their words, and go where there are none."""
    text = "".join(pieces)
    if "\0" not in text:
        return text
    bold = re.sub(r"\x00(\s*+)([^\x00\x01]{0,300}?)(\s*)\x01", _bold, text)
    return bold.replace("\0", "").replace("\x01", "")


def _bold(marked: re.Match[str]) -> str:
    return f"{marked[1]}**{marked[2]}**{marked[3]}" if marked[2] else " "


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.open: list[_Table] = []
        self._line: list[str] = []
        self._level = 0
        self._unseen = ""
        self._counts: list[int | None] = []  # of the open lists' items; a bulleted list has none

    @property
    def _pieces(self) -> list[str]:
        cell = self.open[-1].cell if self.open and not self._level else None
        return self._line if cell is None else cell

    def end_line(self) -> None:
        if self._pieces is not self._line:
            self._pieces.append("\n")
            return
        text = tidy(_joined(self._line))
        if re.fullmatch(r"\d+\.|-", text):  # an item's mark waits for its words
            return
        if (self._level and text) or re.fullmatch(r"\*\*[^*]{1,100}\*\*:?", text):
            title = re.sub(r" ?(?:[¶§#🔗]|\[ ?edit.{0,20}\])$", "", text.replace("**", ""))
            self.blocks.append(Title(title.strip(": "), self._level or BOLD))
        elif text:
            self.blocks.append(Line(text, indented=len(self._counts) > 1))
        self._line, self._level = [], 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {
            name: int(value) for name, value in attrs if value and re.fullmatch("[1-9][0-9]{0,3}", value)
        }
        table = self.open[-1] if self.open else None
        if tag in _BREAKS or tag in _LEVELS or tag == "table":
            self.end_line()
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in _LEVELS and not (table and table.cell is not None):
            self._level = _LEVELS[tag]
        elif tag in ("b", "strong"):
            self._pieces.append("\0")
        elif tag in ("ol", "ul"):
            self._counts.append(numbers.get("start", 1) if tag == "ol" else None)
        elif tag == "li" and self._counts and not table:
            count = self._counts.pop()
            self._line = [f"{count}. " if count else "- "]
            self._counts.append(count and count + 1)
        elif tag == "table":
            self.open.append(_Table())
            if len(self.open) > DEEPEST:
                raise too_deep()
        elif table and tag == "tr":
            table.start_row()
        elif table and tag in ("td", "th"):
            table.start_cell(numbers.get("colspan", 1), numbers.get("rowspan", 1))
            table.headed |= tag == "th" and len(table.rows) == 1
            self._unseen, self._level = "", 0

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in ("b", "strong"):
            self._pieces.append("\x01")
        elif (tag in _BREAKS and tag != "dt") or tag in _LEVELS:
            self.end_line()
            del self._counts[len(self._counts) - (tag in ("ol", "ul")) :]
        elif self.open and tag in ("td", "th"):
            self.open[-1].cell = None
        elif self.open and tag == "table":
            self.blocks.append(self.open.pop().grid())

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._pieces.append(data.replace("\n", " "))


def is_html(text: str) -> bool:
    """As against Markdown with some HTML in it."""
    starts = re.match(
        r"\s*<(?:!doctype|\?xml|html|head|body|meta|table|h\d|p\b|div|section|ol|!--)", text[:500], re.I
    )
    return bool(starts) and not re.search(r"^(?:#{1,6} |\|.*\|$|> )", text[:100_000], re.M)


def html_blocks(text: str) -> Steps[list[Block]]:
    check_rows(text.count("<tr") - 1)
    if text.rfind("<td") > text.rfind("</table") and "</TABLE" not in text:
        raise Refusal(_("A table in this HTML is never closed. The file may be cut off."))
    parser = _Parser()
    text = text.replace("<![", "<!")  # Office's conditional sections are no concern of ours
    for at in range(0, len(text), _PIECE):
        parser.feed(text[at : at + _PIECE])
        yield at / len(text)
    parser.close()
    while parser.open:
        parser.handle_endtag("table")
    parser.end_line()
    return parser.blocks
