"""`foreboding read FILE`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pyrules.encounters.grid import range_text
from pyrules.importers import Entry, Reading, read
from pyrules.importers.limits import MOST_BYTES, check_size
from pyrules.model.bestiary import Monster, threat_text


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("read", help="show what an import would take from a file")
    parser.add_argument("file", metavar="FILE", help="a table or bestiary; - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    if options.file == "-":
        reading = read(sys.stdin.buffer.read(MOST_BYTES + 1))
    else:
        path = Path(options.file)
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            reading = read(file.read(MOST_BYTES + 1), path.name)
    if options.json:
        print(json.dumps(as_json(reading), indent=1))
    else:
        encoding = sys.stdout.encoding
        print("\n".join(_lines(reading)).encode(encoding, "replace").decode(encoding))


def as_json(reading: Reading) -> dict[str, Any]:
    """What the file doesn't say is null."""
    return {
        "monsters": [_monster(monster) for monster in reading.monsters],
        "tables": [
            {"name": table.name, "dice": table.dice, "rows": [_row(row) for row in table.rows]}
            for table in reading.tables
        ],
        "characters": [
            {"name": c.name, "level": c.level, "int_modifier": c.int_modifier} for c in reading.characters
        ],
        "warnings": list(reading.warnings),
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


def _row(row: Entry) -> dict[str, Any]:
    return {
        "low": row.low,
        "high": row.high,
        "monster": row.monster or None,
        "event": row.event or None,
        "number": row.number or None,
        "number_in_lair": row.number_in_lair or None,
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
        yield f"{table.name} ({table.dice})"
        for row in table.rows:
            number = f" ({row.number})" if row.number else ""
            yield f"  {range_text(row.low, row.high):>7}  {row.monster or f'Event: {row.event}'}{number}"
    yield from (f"Warning: {warning}" for warning in reading.warnings)
    yield f"Read {reading.tally(len(reading.tables))}."
