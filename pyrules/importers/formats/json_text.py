"""JSON and JSON Lines, with the trailing commas and comments that people leave in."""

import json
import re

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.limits import DEEPEST, check_rows, too_deep
from pyrules.steps import Steps
from pyrules.text.nesting import depth_of

_START = re.compile(
    r'(?:(?://.*\n|/\*[^/]*\*/)\s*)*(?:\{\s*(?:["}/]|$)|\[\s*(?:["{\]/]|\[\s*["{\[]|\[\s*\d+\s*,|$))'
)
_DECODER = json.JSONDecoder(strict=False)
_PIECE = re.compile(r".{1,500000}\\*.?", re.S)  # it never ends within an escape
_BETWEEN = re.compile(r"[\s,]*")
_LAX = re.compile(r'("[^"\\]*+(?:\\.[^"\\]*+)*+")|,(?=\s*[\]}])|//.*|/\*[^/]*\*/')


def is_json(text: str) -> bool:
    return bool(_START.match(text[:2000].lstrip()))


def parse_json(text: str, mended: bool = False) -> Steps[object]:
    """One value, or a list of those that stand one a line. A list is parsed an item at a time."""
    unclosed = yield from _open_brackets(text)
    if unclosed > 0 and not re.search(r"[\]}]\s*$|(?<![:/])//", text[-200:]):
        line = text.rstrip().count("\n") + 1
        raise Refusal(_("The JSON stops short at line {line}. The file is cut off.", line=line))
    listed = (
        re.match(r"\s*\[(?=\s*\{)", text) if not unclosed and text[-200:].rstrip().endswith("]") else None
    )
    at, end = (listed.end(), text.rindex("]")) if listed else (0, len(text))
    values = []
    try:
        while (at := _BETWEEN.match(text, at).end()) < end:  # type: ignore[union-attr]
            value, at = _DECODER.raw_decode(text, at)
            values.append(value)
            check_rows(len(values))
            yield at / len(text)
    except json.JSONDecodeError as error:
        if mended or text[error.pos : error.pos + 1] not in (",", "]", "}", "/"):
            message = _("The JSON is broken or cut off at line {line}, column {column}: {cause}.")
            raise Refusal(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
        return (yield from parse_json(_LAX.sub(r"\1", text), mended=True))
    except ValueError:
        raise Refusal(_("The JSON holds a number that is too long.")) from None
    return values if listed else values[0] if len(values) == 1 else _latest(values)


def _open_brackets(text: str) -> Steps[int]:
    """How many are open where the text ends. Refuses text that is too deep to parse."""
    unclosed, quote = 0, ""
    for found in _PIECE.finditer(text):
        piece = quote + found[0]
        if (opened := depth_of(piece, DEEPEST - unclosed)) is None:
            raise too_deep()
        unclosed += opened
        quote = '"' * (piece.replace("\\\\", "").replace('\\"', "").count('"') % 2)
        yield 0
    return unclosed


def _latest(lines: list[object]) -> list[object]:
    """Foundry's .db files are logs: a later line replaces or deletes the document with its id."""
    latest: dict[object, object] = {}
    for at, line in enumerate(lines):
        id = line.get("_id") if isinstance(line, dict) else None
        latest[id if isinstance(id, str) and id else at] = line
    return [line for line in latest.values() if not (isinstance(line, dict) and "$$deleted" in line)]
