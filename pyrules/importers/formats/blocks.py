"""Stat blocks written as Markdown text, each under a heading with the monster's name."""

import re
from collections.abc import Iterator

from pyrules.importers.fields import Field, field_named
from pyrules.importers.formats.records import Record, fields_of, sheet_of_records
from pyrules.importers.limits import LONGEST_CELL, check_rows
from pyrules.importers.old_cells import SIZED, tidy
from pyrules.importers.sheets import Sheet

_HEADING = re.compile(r"^[> ]{0,4}#{1,6} +(?![*_]*(?:\w+ )?(?:re)?(?:action|trait)s?\W*$)(.+)", re.M | re.I)
_VITAL = re.compile(
    r"^[-*_+> ]{0,8}(?:(?:armou?r class|hit points|hit dice|ac|hp|hd)[*_: ]{1,6}[\d½]|\d+ ?hp\b)", re.M | re.I
)
_LABELLED = re.compile(
    r"[*_]{2,3}([^*_]{1,60}?)[.:]?[*_]{2,3}:?((?:(?![,;] \*\*).)*)|^([A-Z][\w. ]{1,30}): (.+)"
)
_IN_A_LINE = re.compile(r"\b(HD|CR|LV|MV|NA|ATK|Att):? ([^,;]+)")
_ARMED = re.compile(r"([a-z][a-z ]{1,30}) \(d\d", re.I)  # "rusty axe (d8)"


def take_stat_blocks(text: str) -> tuple[list[Sheet], str]:
    """The stat blocks as a sheet, and the rest of the text."""
    if "# " not in text or not _VITAL.search(text):
        return [], text
    check_rows(text.count("\n#") // 4)
    before, *sections = _HEADING.split(text)
    records, rest = [], [before]
    for name, body in zip(sections[::2], sections[1::2], strict=True):
        if _VITAL.search(body):
            records.append(_record(name, body[:LONGEST_CELL]))
            check_rows(len(records))
            body = "".join(f"\n{line}" for line in body.split("\n") if "|" in line) + "\n"
            if body.isspace():
                continue
        rest.append(f"## {name}{body}")
    if not records:
        return [], text
    if not any(Field.THREAT in fields_of(record) for record in records):
        records[0][Field.THREAT.value] = ""  # a bestiary, even in a game without levels
    return [sheet_of_records("", "", records)], "".join(rest)


def _record(name: str, body: str) -> Record:
    record: dict[str, list[str]] = {"Name": [name.strip("#*_ ")]}
    for heading, value in _details(body):
        record.setdefault(heading, []).append(tidy(value).strip("*_ "))
    return record


def _details(body: str) -> Iterator[tuple[str, str]]:
    """A label that names no column is a power, or under "Actions" an attack."""
    powers = "Special abilities"
    for whole in body.split("\n"):
        line = re.sub(r"^[> ]*(?:[-+*] )?", "", whole).strip()
        bare = re.sub("[*_]", "", line)
        if re.fullmatch(r"[# ]*(?:\w+ )?(?:re)?actions\W*", bare, re.I):
            powers = "Attacks"
        elif SIZED.match(bare) and line != bare and len(bare) < 100:
            yield "Type", bare
        elif _VITAL.match(line) and len(re.findall(r"\b[A-Z]{2,3}\b", bare)) > 2:
            yield from _IN_A_LINE.findall(bare)
            yield from (("Attacks", arm) for arm in _ARMED.findall(bare))
        elif _LABELLED.match(line):
            for found in _LABELLED.finditer(line):
                label, value = found[1] or found[3], found[2] or found[4] or ""
                known = field_named(label)[0] not in (Field.NOTHING, Field.NAME, Field.MONSTER, Field.ROLL)
                yield (label, value) if known else (powers, label)
