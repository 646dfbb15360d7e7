"""Shared by the import tests."""

from base64 import b64encode
from collections import Counter
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from attrs import evolve
from openpyxl import Workbook

from pyrules import Game


def offer(game, data, name="marsh.csv"):
    """`data` is one file's, or several by name."""
    files = data if isinstance(data, dict) else {name: data}
    encoded = {
        name: b64encode(one.encode() if isinstance(one, str) else one).decode() for name, one in files.items()
    }
    uploads = [{"name": name, "data": one} for name, one in encoded.items()]
    return game.send("read-file", {"files": uploads} if uploads[1:] else {"file": uploads[0]})


def bring(game, data, name="marsh.csv"):
    offer(game, data, name)
    return game.send("apply-import")


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def rows(table):
    """Each row in short: its group, "→" and its table, or its event."""
    return [
        " + ".join(f"{one.number} {one.name}".strip() for one in row.group)
        or (f"→ {row.table}" if row.table else row.event)
        for row in table.rows
    ]


def exports(game, format):
    regions = sorted(game.campaign.regions.values(), key=lambda region: region.name)
    grids = (game.send("export-grid", {"region": region.id, "format": format}) for region in regions)
    return [result.download for result in (game.send("export-bestiary", {"format": format}), *grids)]


def monsters_in(game):
    """But for their ids, who wrote what, their spacing and the order of their rumors."""
    monsters = game.campaign.monsters.values()
    plain = (evolve(m, id="", actor="", edited=(), rumors=sorted(map(repr, m.rumors))) for m in monsters)
    return Counter(repr(monster).replace(" ", "") for monster in plain)


def assert_reads_back(game, format):
    other = Game.new(starter=False, seed=2)
    written = exports(game, format)
    for export in written:
        bring(other, export.text, export.name)
    assert monsters_in(other) == monsters_in(game)
    assert exports(other, format) == written
