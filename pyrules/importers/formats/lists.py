"""Tables written as lists: "1-2 Goblins", "3. Wolves", or one monster a line."""

import re
from itertools import groupby, pairwise

from attrs import Factory, define, evolve

from pyrules.i18n import _
from pyrules.importers.contents import Contents, sheet_of
from pyrules.importers.fields import Field, field_of, words_for
from pyrules.importers.files import title_of
from pyrules.importers.formats.blocks import Line
from pyrules.importers.known import is_creature
from pyrules.importers.reading import LeftOut, Place
from pyrules.steps import Steps
from pyrules.text.amounts import dice_in, is_dice, plain_dice
from pyrules.text.ranges import BETWEEN, read_range
from pyrules.text.rows import read_row

_BULLET = re.compile(r"[-*•+] +")
_ROLL = rf"\d{{1,4}}(?:{BETWEEN}\d{{1,4}}(?![A-Za-z\d])|\+)?"
_NUMBERED = re.compile(rf"(?:d(?=\d+\. )|[(\[])?({_ROLL})(?:[.):,\]]* +(?:[-–—=:|→] +)?|[.):](?=\D))(\S.*)")
_INLINE_ROLL = re.compile(rf"(?<![^ ])d?({_ROLL})[.):=] ?(?=[^\W_])")
_ROLL_LAST = re.compile(rf"^(.+?) ({_ROLL})$")


@define
class _Run:
    """Rows whose rolls rise, and the lines above them."""

    above: list[str]
    rows: list[tuple[str, str]] = Factory(list)
    lines: list[str] = Factory(list)  # the rows as they were written
    last: tuple[int, int] = (0, 0)
    follow_on: int = 0  # rows that start where the last one ends


def add_lists(contents: Contents, place: Place, lines: list[Line]) -> Steps[None]:
    lines = _rolls_joined([part for line in lines for part in _run_on_rows(line)])
    runs, rest = yield from _runs(lines)
    if not runs and len(lines) < 1000:  # "Gnoll 01-03"
        turned = [
            evolve(line, text=_ROLL_LAST.sub(r"\2 \1", line.text[:200]) + line.text[200:]) for line in lines
        ]
        found, after = yield from _runs(turned)
        if found and all(run.follow_on == len(run.rows) - 1 > 1 for run in found):
            runs, rest = found, after
    for run in runs:
        _unfold(run)
        _add_numbered(contents, place, run)
    _add_unnumbered(contents, place, rest)


def _run_on_rows(line: Line) -> list[Line]:
    """ "1. Eel; 2. Pike; 3. Toad" as a line each."""
    marks = list(_INLINE_ROLL.finditer(line.text))
    spans = [read_range(mark[1]) or (0, 0) for mark in marks]
    follow_on = all(after[0] == before[1] + 1 for before, after in pairwise(spans))
    if len(marks) < 2 or not follow_on or (marks[0].start() and len(marks) < 3):
        return [line]
    cuts = pairwise([0, *(mark.start() for mark in marks), len(line.text)])
    return [Line(part) for start, end in cuts if (part := line.text[start:end].strip(" ;,"))]


def _unfold(run: _Run) -> None:
    """A table printed in two halves side by side has a second row on each line, when it is copied."""
    first, second = [], []
    next_roll = run.last[1] + 1
    for roll, words in run.rows:
        halves = re.fullmatch(rf"(.+?) ({next_roll}(?:{BETWEEN}\d+)?)[.:]? (\S.*)", words)
        if not halves or not (span := read_range(halves[2])):
            break
        first.append((roll, halves[1]))
        second.append((halves[2], halves[3]))
        next_roll = span[1] + 1
    if len(second) >= max(2, len(run.rows) - 1):
        run.rows = [*first, *run.rows[len(first) :], *second]


def _rolls_joined(lines: list[Line]) -> list[Line]:
    """A roll on a line of its own goes with the next line, and a one-column CSV loses its quotes."""
    joined: list[Line] = []
    for line in lines:
        text = line.text[1:-1].replace('""', '"') if re.fullmatch('".*"', line.text) else line.text
        if joined and re.fullmatch(rf"{_ROLL}[.:]?", joined[-1].text) and not re.fullmatch(_ROLL, text):
            text = f"{joined.pop().text} {text}"
        joined.append(evolve(line, text=text))
    return joined


def _runs(lines: list[Line]) -> Steps[tuple[list[_Run], list[str]]]:
    """The numbered lists, and the lines after the last."""
    runs: list[_Run] = []
    between: list[str] = []
    for line in lines:
        yield 0
        text = re.sub(
            r"^\*\*([-–\d .:]+)\*\*",
            r"\1",
            _BULLET.sub("", line.text, count=1) if _BULLET.match(line.text) else line.text,
        )
        numbered = _NUMBERED.fullmatch(text)
        rolls = read_range(numbered[1]) if numbered else None
        run = runs[-1] if runs else None
        nested = run and _BULLET.match(line.text) and not _BULLET.match(run.lines[0])
        if not numbered or not rolls or (line.indented and run and (nested or rolls[0] < run.last[0])):
            wrapped = line.indented or (
                text[:1].islower() and not dice_in(text[:5]) and not text.endswith(":")
            )
            if run and wrapped and not between:
                _add_words(run, [text], " " if text[:1].islower() else "\n")
            else:
                between.append(line.text)
            continue
        roll = numbered[1]
        if run and not between and text.startswith("1. ") and run.lines[-1].startswith("1. "):
            roll, rolls = str(len(run.rows) + 1), (len(run.rows) + 1,) * 2  # Markdown counts for you
        if run and (rolls[0] > run.last[0] or (not between and (roll == "0" or rolls[0] > 2))):
            run.follow_on += rolls[0] == run.last[1] + 1
            _add_words(run, [line for line in between if line not in run.above[-2:]], "\n")
        else:
            runs.append(run := _Run(between))
        run.rows.append((roll, re.sub(rf"^d?{roll}\. ".replace("+", "[+]"), "", numbered[2])))
        run.lines.append(line.text)
        run.last, between = rolls, []
    kept: list[_Run] = []
    waiting: list[str] = []
    for run in runs:
        starts_low = re.match(r"0*[0-5]\b|11\b", run.rows[0][0])
        rolled = any(map(dice_in, run.above[-2:])) or any(not roll.isdigit() for roll, _words in run.rows)
        if len(run.rows) > 1 and starts_low and (rolled or run.follow_on * 2 >= len(run.rows) - 1):
            kept.append(evolve(run, above=waiting + run.above))
            waiting = []
        else:
            waiting += run.above + run.lines
    return kept, waiting + between


def _add_words(run: _Run, lines: list[str], joint: str) -> None:
    if lines:
        run.rows[-1] = (run.rows[-1][0], joint.join([run.rows[-1][1], *lines]))
        run.lines += lines


def _add_numbered(contents: Contents, place: Place, run: _Run) -> None:
    above, headings = list(run.above), ("Roll", "Result")
    dice = next((_only_dice(line) for line in above[:-3:-1] if dice_in(line)), "")
    while above and _is_headings(above[-1]):  # "d6 Encounter"
        headings = (headings[0], _heading_in(above.pop()) or headings[1])
    short = [
        line
        for line in above[-3:]
        if len(line) <= 80
        and not (line.endswith(".") or _BULLET.match(line) or re.match(rf"{_ROLL} \d", line))
    ]
    labelled = [line for line in short if line.endswith(":") and not re.match(r"roll\b", line, re.I)]
    title = "".join(labelled[-1:] or ([] if place.title else short[:1]))
    _leave(contents, place, [line for line in above if line != title])
    contents.add(
        sheet_of(
            place.under(title.strip("*_: ")), (dice or headings[0], headings[1]), run.rows, in_prose=True
        )
    )


def _is_title(line: str) -> bool:
    says = words_for("encounters", "monsters", "outdoors", "indoors").search(line)
    return bool(says) and field_of(line) is Field.NOTHING and not read_row(line, is_creature, False).group


def _is_headings(line: str) -> bool:
    words = re.findall(r"[^\s*:|–—-]+", line[:80])
    return len(words) < 4 and all(is_dice(word) or field_of(word) is not Field.NOTHING for word in words)


def _heading_in(line: str) -> str:
    return next((word for word in line.strip("*: ").split() if field_of(word) is Field.MONSTER), "")


def _only_dice(line: str) -> str:
    """Where a line names several, as in "d4 by day, d6 by night", the rows must tell."""
    dice = dice_in(line)
    return "" if dice_in(plain_dice(line).replace(dice, "")) else dice


def _leave(contents: Contents, place: Place, lines: list[str]) -> None:
    """A line that starts like a row is worth a warning."""
    rows = [line for line in lines if re.match(rf"\d+{BETWEEN}\d+\W", line)]
    contents.leave_text(place, (line for line in lines if line not in rows))
    for row in rows:
        contents.left_out.append(LeftOut(place, _("“{row}” is in no table.", row=row[:60]), (row,)))


def _add_unnumbered(contents: Contents, place: Place, lines: list[str]) -> None:
    """Bullets are a list, and so are short lines. A line that ends in a colon is the next list's title."""
    starts = [0, *(at for at, line in enumerate(lines) if line.endswith(":") and len(line) <= 80), len(lines)]
    for start, end in pairwise(starts):
        part = lines[start:end]
        title = part.pop(0) if len(part) > 2 and part[0].endswith(":") else ""
        its = place.under(title.strip("*_: "))
        before = len(contents.sheets)
        for bulleted, group in groupby(part, lambda line: bool(_BULLET.match(line))):
            items = [_BULLET.sub("", line, count=1) if bulleted else line for line in group]
            short = sum(len(item) <= 60 for item in items) * 2 > len(items)
            if len(items) > 1 and (
                bulleted
                or short
                or words_for("encounters", "monsters").search(its.title or title_of(its.file))
            ):
                if not bulleted and not its.title and _is_title(items[0]):
                    its = place.under(items.pop(0).strip("*_: "))
                heading = items.pop(0) if field_of(items[0]) in (Field.MONSTER, Field.NAME) else ""
                contents.add(sheet_of(its, (heading,), [(item,) for item in items], in_prose=True))
            else:
                _leave(contents, place, items)
        if len(contents.sheets) == before:
            contents.leave_text(place, [title])
