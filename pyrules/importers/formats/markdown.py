"""Markdown and plain text as blocks, as people type them, with Obsidian's and Homebrewery's marks."""

import re
from html import unescape

from attrs import evolve

from pyrules.errors import Refusal
from pyrules.importers.formats.blocks import BOLD, Block, Data, Grid, Line, Title
from pyrules.importers.formats.html import html_blocks
from pyrules.importers.formats.yaml_text import parse_yaml
from pyrules.importers.limits import MOST_COLUMNS, MOST_ROWS, check_columns, check_rows
from pyrules.steps import Steps, portion
from pyrules.text.cells import LONGEST_CELL, tidy

_RULE = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[-:| \t]+")
_HEADING = re.compile(r"(#{1,6})(?: +|(?=[A-Z#]))(.+)|\*\*([^*]{1,100})\*\*:?")
_BAR = re.compile(r"(?<!\\)\|(?![^\[\]|]{1,200}\]\])")  # not that of a wiki link: [[Wolf|wolves]]
_FENCE = re.compile(r"(?:```+|~~~+) ?([\w-]*)[^`]*")
_MARGIN = re.compile(r"^(?: {0,3}>){1,5} ?(?:\[![\w|-]+\][-+]? ?)?")  # a quotation, or Obsidian's callout
_LAYOUT = re.compile(
    r"\{\{[^{}]*|\}\}|\\(?:page|column)\w*|[-_*=: ]+|(?:</?(?:div|br|details|center)\b[^<>]*>)+|\{:.*\}"
)
_UNSEEN = re.compile(r"<!--(?:(?!<!--).){0,5000}?-->|<style\b(?:(?!<style).){0,50000}?</style>", re.S)


def markdown_blocks(text: str) -> Steps[list[Block]]:
    check_rows(text.count("\n") // 8)
    raw = _UNSEEN.sub("", text).lstrip("\n").split("\n")
    lines = [_MARGIN.sub("", line) if ">" in line[:4] else line for line in raw]
    blocks: list[Block] = []
    at = 0
    while at < len(lines):
        done = at / len(lines)
        yield done
        line, below = lines[at].strip(), "".join(lines[at + 1 : at + 2]).strip()
        fence = _FENCE.fullmatch(line)
        if (at == 0 and line == "---") or (fence and fence[1] in ("statblock", "yaml", "yml", "json")):
            end = _until(lines, at + 1, r"\s*(?:```|~~~)" if fence else r"(?:---|\.\.\.)\s*$")
            try:
                value = yield from portion(parse_yaml("\n".join(lines[at + 1 : end])), done, done)
            except Refusal:  # then its lines are read as text
                value = None
            if isinstance(value, dict) or (fence and isinstance(value, list)):
                blocks.append(Data(value, front_matter=not fence))
                at = end
        elif re.search(r"<table[\s>]", line, re.I) and not line.startswith("|"):
            end = _until(lines, at, r"(?i).*</table")
            blocks += yield from portion(html_blocks("\n".join(lines[at : end + 1])), done, done)
            at = end
        elif line.startswith("{|"):
            end = _until(lines, at, r"\s*\|\}")
            blocks.append(_wiki_table(lines[at + 1 : end]))
            at = end
        elif ("|" in line and _RULE.fullmatch(below)) or (line[:1] == below[:1] == "|"):
            at = yield from portion(_add_table(blocks, lines, at), done, done)
        elif "\t" in line and "\t" in below:
            end = _until(lines, at, r"(?!\s*+[^\t]*\t)")
            blocks.append(Grid([row.split("\t") for row in lines[at:end]]))
            at = end - 1
        elif re.fullmatch(r"\^[\w-]+", line) and blocks and isinstance(blocks[-1], Grid):
            blocks[-1] = evolve(blocks[-1], anchor=line)
        elif heading := _HEADING.fullmatch(line):
            blocks.append(
                Title(_cell(heading[2] or heading[3]).strip("#*_: "), len(heading[1] or "") or BOLD)
            )
        elif line and re.fullmatch("={3,}", below):
            blocks.append(Title(_cell(line), 1))
        elif line and not fence and not _LAYOUT.fullmatch(line):
            indented = lines[at].startswith(("  ", "\t"))
            blocks += (Line(part, indented) for part in tidy(_cell(line)).split("\n") if part)
        at += 1
    return blocks


def _until(lines: list[str], start: int, end: str) -> int:
    """The first line from `start` on that matches `end`."""
    return next((at for at in range(start, len(lines)) if re.match(end, lines[at])), len(lines))


def _add_table(blocks: list[Block], lines: list[str], start: int) -> Steps[int]:
    """A table runs on over blank lines, to the next table or a line with no bar. Returns its last line."""
    rows, last = [], start
    for at in range(start, len(lines)):
        line, below = lines[at].strip(), "".join(lines[at + 1 : at + 2]).strip()
        if (
            at > start
            and line
            and ("|" not in line or (_RULE.fullmatch(below) and not _RULE.fullmatch(line)))
        ):
            break
        last = at
        if line and not _RULE.fullmatch(line):
            cells = _BAR.split(line.removeprefix("|"), maxsplit=MOST_COLUMNS + 1)
            check_columns(len(cells) - 1)
            rows.append([_cell(cell.strip()) for cell in cells])
            check_rows(len(rows) - 1 if len(rows) > MOST_ROWS else 0)
            yield 0
    blocks.append(Grid(rows, headed=bool(rows and "".join(rows[0]))))
    return last


def _wiki_table(lines: list[str]) -> Grid:
    """MediaWiki's: "|-" starts a row, and a cell may have its style before a single bar."""
    rows: list[list[str]] = [[]]
    for line in map(str.strip, lines):
        if line.startswith("|-"):
            rows.append([])
        elif line:
            cells = re.split(r"\|\||!!", line.lstrip("|!+"))
            rows[-1] += (_cell(re.sub(r'^[^|\[]*="[^|]*\|', "", cell).replace("'''", "**")) for cell in cells)
    return Grid(rows, headed=True)


def _cell(text: str) -> str:
    """With its line breaks, entities and escapes as the characters that they stand for."""
    if not re.search(r"[\\<&]", text):
        return text
    marks = r"\\([!-/:-@\[-`{-~])|(<br ?/?>)|&#?\w+;"
    return re.sub(marks, lambda m: m[1] or ("\n" if m[2] else unescape(m[0])), text[: LONGEST_CELL * 2])
