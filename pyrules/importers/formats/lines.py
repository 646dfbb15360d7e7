"""Tables written as lists: "1-2 Goblins", "3. Wolves", or one monster a line."""

import re
from itertools import pairwise

from pyrules.importers.limits import check_rows, check_tables
from pyrules.importers.old_cells import dice_in, span, tidy
from pyrules.importers.sheets import Contents, Sheet, find_sheets, sheet_of

_BREAK = re.compile(r"<br ?/?>", re.I)
_BULLET = re.compile(r"[-*•+] +")
_ENDS_IN_RANGE = re.compile(r" (\d{1,3}(?: ?[-–—] ?\d{1,3})?)$")
_NUMBERED = re.compile(
    r"(\d{1,4}(?: ?(?:[-–—]|to) ?\d{1,4}(?!\w)|\+)?)(?:[.):,]* +(?:[-–—=] +)?|[.):](?=\D))(\S.*)"
)


def open_lines(text: str) -> Contents:
    text = _BREAK.sub("\n", text)
    check_rows(text.count("\n") // 4)
    lines = [_plain(line) for line in map(tidy, text.split("\n")) if line]
    sheets = _numbered_lists(lines) or _rolls_last(lines)
    if sum(len(sheet.rows) for sheet in sheets) > 1:
        return Contents(sheets)
    return Contents([sheet for title, rows in _plain_lists(lines) for sheet in find_sheets(title, rows)])


def _plain_lists(lines: list[str]) -> list[tuple[str, list[list[str]]]]:
    """One for each heading."""
    lists: list[tuple[str, list[list[str]]]] = [("", [])]
    for line in lines:
        if line.startswith("#") or line.endswith(":"):
            lists.append((line.strip("#: "), []))
            check_tables(len(lists) // 4)
        else:
            lists[-1][1].append([line])
    return lists


def _rolls_last(lines: list[str]) -> list[Sheet]:
    """As in "Gnoll 01-03". Only ranges that follow on from each other are rolls, not numbers appearing."""
    ended = ((line, _ENDS_IN_RANGE.search(line[-20:])) for line in lines)
    sheets = _numbered_lists(
        [f"{end[1]} {line.removesuffix(end[0])}" if end else line for line, end in ended]
    )
    spans = [[span(row[0]) or (0, 0) for row in sheet.rows] for sheet in sheets]
    follow_on = all(after[0] == before[1] + 1 for its in spans for before, after in pairwise(its))
    return sheets if follow_on and all(len(its) > 2 for its in spans) else []


def _plain(line: str) -> str:
    """Without a bullet, a bold number's marks, or the quotes of a one-column CSV."""
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    line = re.sub(r"^\*\*([-–\d .:]+)\*\*", r"\1", line)
    return line[1:-1].replace('""', '"') if re.fullmatch('".*"', line) else line


def _numbered_lists(lines: list[str]) -> list[Sheet]:
    """Each run of lines whose numbers rise. In "3 wolves" above "2 bears" they are numbers appearing."""
    runs: list[tuple[str, str, list[tuple[str, ...]]]] = []
    title = above = ""
    last: int | None = None
    for line in lines:
        numbered = _NUMBERED.fullmatch(line)
        rolls = span(numbered[1]) if numbered else None
        if not numbered or not rolls:
            if runs and not above and line[:1].islower() and not dice_in(line[:5]):  # a line that was wrapped
                runs[-1][2][-1] = (runs[-1][2][-1][0], f"{runs[-1][2][-1][1]} {line}")
                continue
            is_heading = re.fullmatch(
                r"(?:roll|\d*d[\d%]+) (?:encounter|monster|result|creature)s?", line, re.I
            )
            if (
                not is_heading
                and len(line) <= 80
                and (line.startswith(("#", "**")) or not above or not title)
            ):
                title = line.strip("#*: ")
            above = line if dice_in(line) or not dice_in(above) else above
            continue
        counted_by_markdown = (
            last is not None and not above and line.startswith("1. ") and runs[-1][2][0][0] == "1"
        )
        if counted_by_markdown and last is not None and len(runs[-1][2]) == last:
            rolls = (last + 1, last + 1)
        if last is None or (rolls[0] <= last and (above or rolls[0] <= 2)):
            runs.append((title, _only_dice(above), []))
        roll = str(rolls[0]) if counted_by_markdown else numbered[1]
        runs[-1][2].append((roll, numbered[2]))
        last, above = rolls[0], ""
    lists = [run for run in runs if len(run[2]) > 1 and re.match(r"0*[0-3]\b|11\b", run[2][0][0])]
    if sum(len(rows) for _title, _dice, rows in lists) < 0.6 * sum(line[:1].isdigit() for line in lines):
        return []
    return [sheet_of(title, (dice or "Roll", "Result"), rows) for title, dice, rows in lists]


def _only_dice(line: str) -> str:
    """Where a line names several, as in "d4 by day, d6 by night", the rows must tell."""
    dice = dice_in(line)
    return "" if dice_in(line.replace(dice, "")) else dice
