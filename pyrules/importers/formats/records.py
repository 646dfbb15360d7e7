"""JSON objects as the rows of a sheet. A nested key is headed by its path."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html import unescape
from itertools import pairwise
from typing import Any

from pyrules.importers.fields import STAT_BLOCK, Field, field_named
from pyrules.importers.limits import DEEPEST, LONGEST_CELL
from pyrules.importers.old_cells import tidy
from pyrules.importers.sheets import Sheet
from pyrules.text.nesting import depth_of

Record = dict[str, Any]

_MOST_UNKNOWN = 60  # columns that are offered for mapping, beyond the known
_DEEPEST = 4
_LABELS = ("name", "Name", "title", "value", "type", "label")
_WHOLE = STAT_BLOCK.union((Field.NAME, Field.THREAT, Field.TYPE, Field.TERRITORY, Field.NUMBER, Field.TRAITS))


def flatten(value: dict[str, Any], path: str = "") -> Record:
    record: Record = {}
    for key, child in value.items():
        heading = path + key
        if isinstance(child, dict) and path.count("›") < _DEEPEST and field_named(heading)[0] not in _WHOLE:
            record.update(flatten(child, f"{heading} › "))
        else:
            record[heading] = child
    return record


def fields_of(headings: Iterable[str]) -> set[Field]:
    return {field_named(heading)[0] for heading in headings}


def sheet_of_records(title: str, dice: str, records: Sequence[Record]) -> Sheet:
    keys = dict.fromkeys(key for record in records for key in record)
    known = [key for key in keys if field_named(key)[0] is not Field.NOTHING][: _MOST_UNKNOWN * 2]
    kept = {*known, *[key for key in keys if field_named(key)[0] is Field.NOTHING][:_MOST_UNKNOWN]}
    fields = {key: field_named(key)[0] for key in keys if key in kept}
    rows = [tuple(_cell(record.get(key), field) for key, field in fields.items()) for record in records]
    headings = (f"{key} ({dice})" if dice and field is Field.ROLL else key for key, field in fields.items())
    return Sheet(title, tuple(map(tidy, headings)), rows)


def _cell(value: Any, field: Field) -> str:
    if field is not Field.NOTHING and isinstance(value, str) and value[:2] in ('["', "[{", '{"', "[]"):
        with suppress(ValueError):  # databases keep lists as JSON within JSON
            value = json.loads(value) if depth_of(value, DEEPEST) == 0 else value
    ends = list(value.values()) if isinstance(value, dict) and field in (Field.ROLL, Field.NUMBER) else value
    if isinstance(ends, list) and _is_range(ends):
        return f"{ends[0]}–{ends[-1]}"
    if field in (Field.NAME, Field.THREAT, Field.TYPE) and isinstance(value, dict):
        inner = (v for k, v in value.items() if k in _LABELS or field_named(k)[0] is field)
        value = next(inner, next(iter(value.values()), None))
    return text_of(value)


def _is_range(numbers: list[Any]) -> bool:
    """Its two ends, or all of it."""
    if len(numbers) < 2 or not all(isinstance(number, int) for number in numbers):
        return False
    return len(numbers) == 2 or all(after - before == 1 for before, after in pairwise(numbers))


def text_of(value: Any, depth: int = 0) -> str:
    """A value as a cell would hold it: one item a line, each a name and then its description."""
    if isinstance(value, str):
        return tidy(_without_tags(value[: LONGEST_CELL * 2]) if "<" in value or "&" in value else value)
    if value is None or value is False or depth > _DEEPEST:
        return ""
    if isinstance(value, list):
        return "\n".join(filter(None, (text_of(item, depth + 1) for item in value[:40])))[:LONGEST_CELL]
    if not isinstance(value, dict):
        return str(value).removesuffix(".0")
    label = next((text for key in _LABELS if (text := text_of(value.get(key), depth + 1))), "")
    if label and not label[0].isdigit():
        about = text_of(value.get("desc") or value.get("description") or value.get("entries"), depth + 1)
        return f"{label}. {' '.join(about[:200].split())}" if about else label
    parts = ((tidy(key), text_of(child, depth + 1)) for key, child in list(value.items())[:40])
    return ", ".join(f"{key} {text}" for key, text in parts if text and text != "0")[:LONGEST_CELL]


def _without_tags(html: str) -> str:
    return unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", re.sub(r"<br ?/?>|</p>|</li>", "\n", html)))
