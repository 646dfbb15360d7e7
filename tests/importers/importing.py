"""Shared by the import tests."""

from base64 import b64encode
from io import BytesIO

from openpyxl import Workbook


def offer(game, data, name="marsh.csv"):
    data = data.encode() if isinstance(data, str) else data
    return game.send("read-file", {"file": {"name": name, "data": b64encode(data).decode()}})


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
