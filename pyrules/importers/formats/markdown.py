"""Markdown tables, by way of HTML."""

import re

from markdown_it import MarkdownIt

from pyrules.importers.formats.html import open_html
from pyrules.importers.limits import check_rows
from pyrules.importers.sheets import Contents

_RULE = re.compile(r"(?=.*-)[-:| \t]*\|[-:| \t]*")


def open_markdown(text: str) -> Contents:
    check_rows(text.count("\n|") - 2)
    lines = [line.lstrip("> \t") for line in text.split("\n")]
    return open_html(MarkdownIt().enable("table").render("\n".join(_mended(lines))))


def _mended(lines: list[str]) -> list[str]:
    """Tables as they are typed: with a rule of the wrong width, blank lines within, or none around."""
    mended: list[str] = []
    in_table = False
    for line in lines:
        # The bar of a wiki link, [[Wolf|wolves]], divides no cells.
        line = re.sub(r"(\[\[[^\[\]|\\]{1,200})\|(?=[^\[\]|]{1,200}\]\])", r"\1\\|", line)
        if "|" in line and _RULE.fullmatch(line) and mended and "|" in mended[-1]:
            heading = mended.pop()
            width = len(re.split(r"(?<!\\)\|", heading.strip().removeprefix("|").removesuffix("|")))
            mended += ["", heading, "|---" * width + "|"]
            in_table = True
        elif in_table and line and "|" not in line:
            mended += ["", line]
            in_table = False
        elif line or not in_table:
            mended.append(line)
    return mended
