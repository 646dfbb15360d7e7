"""Files to import. All but the real bestiary are made from the starter."""

import csv
import io
from itertools import cycle, islice

from bench.campaigns import names, starter, written
from bench.lore import SAMPLES

REAL_BESTIARY = SAMPLES / "bestiary-5e-srd-2014.json"


def _monsters(count):
    """Names that neither campaign has, each with a starter monster to copy."""
    return zip((f"Wild {name}" for name in names(count)), cycle(starter().campaign.monsters.values()))


def _bestiary(count):
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["Name", "HD", "Type", "Habitat", "Frequency", "No. Appearing", "Description"])
    for name, model in _monsters(count):
        rows.writerow([name, model.threat, model.type, model.territory, model.frequency, "2d4", model.looks])
    return text.getvalue()


def bestiary_file(count):
    return written(f"bestiary-{count}.csv", lambda: _bestiary(count))


def monster_files(count):
    """One monster to a file, as in a notes app's folder."""
    page = "# {0}\n\n**HD:** {1.threat}\n**Type:** {1.type}\n**Habitat:** {1.territory}\n\n{1.looks}\n"
    return [
        written(f"monsters/{name}.md", lambda name=name, model=model: page.format(name, model))
        for name, model in _monsters(count)
    ]


def _table(title, rows):
    lines = [f"| {roll} | {row} |\n" for roll, row in enumerate(rows, 1)]
    return f"## {title}\n\n| d{len(lines)} | Encounter |\n|---|---|\n{''.join(lines)}\n"


def _known(count, skip=0):
    """Rows of the starter's monsters."""
    monsters = sorted(one.name for one in starter().campaign.monsters.values() if one.frequency == "Common")
    return [f"1d4 {name}" for name in islice(cycle(monsters), skip, skip + count)]


def table_file():
    """A plain d20 table, whose signs must all be drafted."""
    return written("table.md", lambda: _table("Wolves", (f"2d4 {name} wolves" for name in names(20))))


def long_table_file(rows):
    """It becomes the region `long-<rows>`."""
    return written(f"long-{rows}.md", lambda: _table(f"Long {rows}", _known(rows)))


def tables_file(count):
    tables = (_table(f"{name} Moor", _known(12, at)) for at, name in enumerate(names(count)))
    return written(f"tables-{count}.md", lambda: "".join(tables))


def leads_file():
    """Each row of its region leads to a table of groups."""
    groups = (f"{one} and {other}" for one, other in zip(_known(6), _known(6, 1), strict=True))
    return written("leads.md", lambda: _table("Pass", ["Roll on Bands"] * 6) + _table("Bands", groups))
