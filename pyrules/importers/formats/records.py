"""Objects as records, and records as the rows of a sheet. A nested key is headed by its path."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import unescape
from itertools import pairwise
from typing import Any

from attrs import evolve

from pyrules.i18n import _
from pyrules.importers.contents import Contents, DataSheet, Record
from pyrules.importers.fields import Field, field_named, field_of, is_vital
from pyrules.importers.limits import DEEPEST
from pyrules.importers.reading import Place
from pyrules.steps import Steps
from pyrules.text.cells import tidy
from pyrules.text.nesting import depth_of

_MOST_KEYS = 60  # that get a column; the rest are in the sheet's records
_LABELS = ("name", "Name", "title", "value", "type", "label")
_WHOLE = (Field.NAME, Field.THREAT, Field.TYPE, Field.TERRITORY, Field.NUMBER, Field.ROLL)
_SINGLE = (Field.NAME, Field.THREAT, Field.TYPE)
_UNIFIED = (*_SINGLE, Field.TERRITORY, Field.NUMBER, Field.FREQUENCY)


def record_of(value: Mapping[str, Any], path: str = "") -> Record:
    record: Record = {}
    for key, child in value.items():
        heading = path + key
        field = field_of(heading)
        if isinstance(child, dict) and child.keys() == {"average", "formula"}:
            record[heading] = f"{text_of(child['average'])} ({text_of(child['formula'])})"
        elif field is Field.MONSTER and (group := _group(child)):
            record[heading] = group
        elif isinstance(child, dict) and field not in _WHOLE:
            record |= record_of(child, f"{heading} › ")
        elif isinstance(child, dict) and field in _SINGLE and child:  # {"cr": "3", "lair": "4"}
            main = next(
                (inner for inner in child if inner in _LABELS or field_of(inner) is field), next(iter(child))
            )
            record[heading] = text_of(child[main])
            record |= {f"{heading} {inner}": text_of(child[inner]) for inner in child if inner != main}
        else:
            record[heading] = _cell(child, field)
    return {heading: text for heading, text in record.items() if text}


def _group(value: Any) -> str:
    """A row's list of monsters, each with a name and a number, as a row's words."""
    members = []
    for one in value if isinstance(value, list) else [value]:
        cells = (
            {field_of(key): _cell(text, field_of(key)) for key, text in one.items()}
            if isinstance(one, dict)
            else {}
        )
        name = cells.pop(Field.NAME, "") or cells.pop(Field.MONSTER, "")
        if not name or cells.keys() - {Field.NUMBER}:
            return ""
        members.append(f"{cells.get(Field.NUMBER, '')} {{@creature {name}}}".strip())
    return " and ".join(members)


def _cell(value: Any, field: Field) -> str:
    if isinstance(value, str) and value[:2] in ('["', "[{", '{"', "[]"):
        with suppress(ValueError):  # databases keep lists as JSON within JSON
            value = json.loads(value) if depth_of(value, DEEPEST) == 0 else value
    ends = list(value.values()) if isinstance(value, dict) and field in (Field.ROLL, Field.NUMBER) else value
    if isinstance(ends, list) and field is not Field.STATS and _is_range(ends):
        return f"{ends[0]}–{ends[-1]}" if ends[1:] else str(ends[0])
    return text_of(value)


def _is_range(numbers: list[Any]) -> bool:
    """Its two ends, or all of it."""
    if not numbers or not all(isinstance(number, int) for number in numbers):
        return False
    return len(numbers) == 2 or all(after - before == 1 for before, after in pairwise(numbers))


def text_of(value: Any) -> str:
    """A value as a cell would hold it: one item a line, each a name and then its description."""
    if isinstance(value, str):
        return tidy(_without_tags(value[:50_000]) if "<" in value or "&" in value else value)
    if value is None or value is False:
        return ""
    if isinstance(value, list):
        return "\n".join(filter(None, map(text_of, value)))
    if not isinstance(value, dict):
        return str(value).removesuffix(".0")
    if "roll" in value and value.get("type") == "cell":  # 5etools
        return _cell(value["roll"], Field.ROLL)
    parts = {
        key: text for key, child in value.items() if key not in ("url", "index") and (text := text_of(child))
    }
    about = " ".join(
        parts.pop(key, "") for key in ("desc", "description", "entries", "entry", "items", "text", "effect")
    ).split()
    key = next((key for key in (*_LABELS[:4], "ac") if key in parts), "")
    label = parts.pop(key, "")
    rest = ", ".join(f"{key} {' '.join(text.split())}" for key, text in parts.items())
    words = " ".join(about) or rest  # beside a description, the rest is the same again for programs
    if key in ("value", "ac") and words:
        return f"{label} ({' '.join((*about, *parts.values()))})"
    return f"{label}. {words}" if label and words else label or words


def _without_tags(html: str) -> str:
    html = re.sub(r"<br ?/?>|</p>|</li>|</tr>|</h\d>", "\n", re.sub(r"</?(?:b|strong)>", "**", html))
    return unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", html))


def sheet_of_records(place: Place, dice: str, records: Sequence[Record]) -> Steps[DataSheet]:
    """Keys that name a field get a column first, and then the commonest others."""
    counts: Counter[str] = Counter()
    for record in records:
        counts.update(record.keys())
        yield 0
    ranked = sorted(counts, key=lambda key: (field_of(key) in (Field.NOTHING, Field.STATS), -counts[key]))
    kept = set(ranked[:_MOST_KEYS])
    keys = [key for key in counts if key in kept]
    rows = []
    for record in records:
        rows.append(tuple(record.get(key, "") for key in keys))
        yield len(rows) / len(records)
    headings = (f"{key} ({dice})" if dice and field_of(key) is Field.ROLL else key for key in keys)
    return DataSheet(place, tuple(map(tidy, headings)), rows, records)


def add_stat_blocks(contents: Contents) -> Steps[None]:
    """All the stat blocks of an import are one sheet, whatever each one calls its name or its Threat."""
    records = []
    for _place, record in contents.stat_blocks:
        best = {field_of(key): key for key in sorted(record, key=lambda key: -field_named(key)[1])}
        renamed = {best[field]: field.name.capitalize() for field in _UNIFIED if field in best}
        others = {key: text for key, text in record.items() if key not in renamed or is_vital(key)}
        records.append({"Name": "-"} | others | {heading: record[key] for key, heading in renamed.items()})
        yield len(records) / len(contents.stat_blocks) / 2
    if records:
        places = {place.file for place, _record in contents.stat_blocks}
        place = Place(places.pop() if len(places) == 1 else "", _("Monsters"))
        contents.add(evolve((yield from sheet_of_records(place, "", records)), stat_blocks=True))
