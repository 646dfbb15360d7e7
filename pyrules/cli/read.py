"""`foreboding read FILE`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from pyrules.encounters.grid import range_text
from pyrules.importers import ImportedRow, ImportedTable, Reading, Role, read, read_paths
from pyrules.importers.limits import MOST_BYTES
from pyrules.model.bestiary import Monster, threat_text


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("read", help="show what an import would take from a file")
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a file, folder or zip; - for standard input"
    )
    parser.add_argument("--language", default="", help="such as ru, for text that isn't Unicode")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if options.files == ["-"]:
        reading = read(sys.stdin.buffer.read(MOST_BYTES + 1), language=options.language)
    else:
        reading = read_paths(*options.files, language=options.language)
    if options.json:
        print(json.dumps(as_json(reading), indent=1))
    else:
        encoding = sys.stdout.encoding
        print("\n".join(_lines(reading)).encode(encoding, "replace").decode(encoding))


def as_json(reading: Reading) -> dict[str, Any]:
    """What the file doesn't say is null."""
    return {
        "monsters": [_monster(monster) for monster in reading.monsters],
        "tables": [_table(table) for table in reading.tables],
        "characters": [
            {"name": c.name, "level": c.level, "int_modifier": c.int_modifier} for c in reading.characters
        ],
        "warnings": list(reading.warnings),
        "left_out": [{"where": one.where, "why": one.why, "texts": one.texts} for one in reading.left_out],
    }


def _monster(monster: Monster) -> dict[str, Any]:
    threat = monster.threat
    return {
        "name": monster.name,
        "threat": int(threat) if threat is not None and threat == int(threat) else threat,
        "frequency": None if "frequency" in monster.guessed else monster.frequency.value,
        "type": monster.type or None,
        "territory": monster.territory or None,
        "number": monster.number or None,
        "number_in_lair": monster.number_in_lair or None,
        "facts": list(monster.facts),
    }


def _table(table: ImportedTable) -> dict[str, Any]:
    return {
        "name": table.name,
        "dice": table.dice,
        "role": table.role.name.lower(),
        "night": table.night or None,
        "outdoors": table.outdoors,
        "encounters": table.encounters,
        "rows": [_row(row) for row in table.rows],
    }


def _row(row: ImportedRow) -> dict[str, Any]:
    return {
        "low": row.low,
        "high": row.high,
        "monster": row.monster or None,
        "event": row.event or None,
        "number": row.number or None,
        "number_in_lair": row.number_in_lair or None,
        "group": [{"monster": one.name, "number": one.number or None} for one in row.group],
        "table": row.table or None,
        "draws": row.draws,
        "nothing": row.nothing,
        "guessed": row.guessed,
        "note": row.note or None,
        "lair": next(filter(None, row.lair), None),
        "spoor": next(filter(None, row.spoor), None),
        "tracks": next(filter(None, row.tracks), None),
        "traces": list(filter(None, row.traces)),
    }


def _lines(reading: Reading) -> Iterator[str]:
    for monster in reading.monsters:
        threat = "" if monster.threat is None else f"Threat {threat_text(monster.threat)}"
        yield f"{monster.name:<36} {threat:<12} {monster.type}".rstrip()
    for character in reading.characters:
        yield f"{character.name:<36} a character of level {character.level}"
    for table in reading.tables:
        kind = (
            "outdoors" * table.outdoors if table.role is Role.REGION else table.role.lower(),
            "not encounters" * (not table.encounters),
        )
        yield f"{table.name} ({', '.join(filter(None, (table.dice, *kind)))})"
        for row in table.rows:
            yield f"  {range_text(row.low, row.high):>7}  {_contents(row)}{' (guessed)' * row.guessed}"
    yield from (f"Warning: {warning}" for warning in reading.warnings)
    if lines := sum(len(one.texts) for one in reading.left_out if one.minor):
        yield f"Other lines left out: {lines}. --json lists them."
    yield f"Read {reading.tally(len(reading.tables))}."


def _contents(row: ImportedRow) -> str:
    if row.table or row.again:
        return f"→ {row.table or 'this table'}" + f", {row.draws} times" * (row.draws > 1)
    group = " + ".join(f"{one.number} {one.name}".strip() for one in row.group)
    return group or (f"Event: {row.event}" if row.event else "Nothing")
