"""Markdown tables, by way of HTML. They are taken a row at a time, and as loosely as people type them."""

import re
from collections.abc import Iterator
from html import escape

from markdown_it import MarkdownIt

from pyrules.importers.formats.html import open_html
from pyrules.importers.limits import LONGEST_CELL, MOST_COLUMNS, check_columns, check_rows
from pyrules.importers.reading import Steps
from pyrules.importers.sheets import Contents

_RULE = re.compile(r"(?=.*-)(?=.*\|)[-:| \t]+")
_TITLE = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?")
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]|]{1,200}\]\])")  # not that of a wiki link: [[Wolf|wolves]]
_MARKUP = re.compile(r"[\\`*_\[<&]")
_INLINE = MarkdownIt()


def open_markdown(text: str) -> Steps[Contents]:
    check_rows(text.count("\n") // 4)
    lines = [line.strip().lstrip("> ") for line in text.split("\n")]
    check_rows(sum("|" in line for line in lines) - 2)
    return open_html(_as_html(lines), len(lines))


def _as_html(lines: list[str]) -> Iterator[str]:
    """A piece for each line. A table runs on over blank lines, to the first that has no bar."""
    in_table = in_html = False
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        heads = "|" in line and bool(_RULE.fullmatch(below))
        ends = in_table and (heads or (line != "" and "|" not in line))
        in_table = heads or (in_table and not ends)
        in_html = in_html or line.startswith("<table")
        piece = ""
        if heads:
            piece = f"<table>{_row(line, 'th')}"
        elif in_table and line and not _RULE.fullmatch(line):
            piece = _row(line, "td")
        elif title := _TITLE.fullmatch(line):
            piece = f"<h2>{_inline(title[1] or title[2])}</h2>"
        elif in_html:
            piece, in_html = f"{line}\n", "</table>" not in line
        yield "</table>" * ends + piece
    yield "</table>" * in_table


def _row(line: str, tag: str) -> str:
    cells = _BAR.split(line.removeprefix("|"), maxsplit=MOST_COLUMNS + 1)
    check_columns(len(cells) - 1)
    return "<tr>" + "".join(f"<{tag}>{_inline(cell.strip())}" for cell in cells)


def _inline(text: str) -> str:
    text = text[:LONGEST_CELL]
    if not _MARKUP.search(text):
        return escape(text)
    html: str = _INLINE.renderInline(text)
    return re.sub(r"<(?!/?(?:a|b|i|em|strong|br|code|span|sup|img|u|small|font)\b)", "&lt;", html)
