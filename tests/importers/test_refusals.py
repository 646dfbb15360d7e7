"""Bad files are refused with their cause, and no file makes a reader fail in any other way."""

import json
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import Game
from pyrules.errors import Refusal
from pyrules.importers import limits, read
from tests.importers.importing import bring, offer, workbook
from tests.importers.test_formats import BESTIARIES, TABLES


def zipped(name, content):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


BAD = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "noise": (Random(1).randbytes(5000), "binary"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(200), "binary"),
    "pdf": (b"%PDF-1.7 ...", "PDF"),
    "old excel": (b"\xd0\xcf\x11\xe0" + bytes(100), "xlsx"),
    "other zip": (zipped("word/document.xml", "<a/>"), "no Excel workbook"),
    "one huge row": (zipped("xl/workbook.xml", "<c/>" * 300_000), "too large"),
    "slashes": (b"/" * 200 + b"x\n", "No table or monster"),
    "cut json": (b'[{"name": "Hag", "cr": 3},\n{"name": "Le', "line 2.*cut off"),
    "cut json lines": (b'{"name": "Hag", "cr": 3}\n{"name": "Eel", "cr":', "line 2.*cut off"),
    "broken json": (b'[{"name": "Hag"\n"cr": 3}]', "line 2, column 1"),
    "cut csv": (b'Name,CR\nHag,3\n"Leech, Gi', "line 3.*cut off"),
    "cut html": (b"<table><tr><td>1<td>Hag", "cut off"),
    "cut xlsx": (workbook(A=[["Name", "CR"], ["Hag", 3]])[:900], "cut off"),
    "deep lists": (b"[" * 100_000 + b"]" * 100_000, "nested too deeply"),
    "deep objects": (b'{"a":' * 100 + b"1" + b"}" * 100, "nested too deeply"),
    "deep html": (b"<table><td>" * 1000, "nested too deeply"),
    "long number": (b'{"cr":' + b"9" * 5000 + b"}", "too long"),
    "wide": (b"Name,CR" + b",x" * 400 + b"\nHag,3\n", "too many columns"),
    "prose": (b"Dear all,\nWe play on Friday at my place.\nBring something to eat.\n", "No table or monster"),
    "other json": (b'{"name": "app", "version": "1.0"}', "No table or monster"),
    "headings alone": (b"Name,CR\n", "no rows under the headings Name, CR"),
    "no names": (b"CR,Type\n3,Fey\n1,Beast\n", "None of these columns holds names or encounters: CR, Type"),
    "nameless actor": (b'{"type": "npc", "system": {"hp": 1}, "items": []}', "An actor has no name"),
    "notes": (b"## Ideas\nhttps://example.org/fen\n## Birds\nThey swoop down at dusk.\n", "No table"),
}


@pytest.mark.parametrize("kind", BAD)
def test_refused_with_the_cause(kind):
    data, cause = BAD[kind]
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_too_large():
    with pytest.raises(Refusal, match="limit is 64 MB"):
        read(bytes(limits.MOST_BYTES + 1))


def test_too_many_rows(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 10)
    with pytest.raises(Refusal, match="too many rows"):
        read("Name,CR\n" + "Hag,3\n" * 11)


def test_a_zip_bomb_is_not_unpacked(monkeypatch):
    monkeypatch.setattr("pyrules.importers.formats.xlsx.MOST_UNPACKED", limits.MEGABYTE)
    with pytest.raises(Refusal, match="too large"):
        read(zipped("xl/workbook.xml", bytes(2 * limits.MEGABYTE)))


def test_a_refusal_leaves_the_campaign_and_the_last_preview():
    game = Game.new(starter=False)
    offer(game, TABLES["csv"])
    before = game.save(), dict(game.desk)
    with pytest.raises(Refusal):
        offer(game, BAD["cut json"][0])
    assert (game.save(), game.desk) == before


def imports_or_refuses(data):
    game = Game.new(starter=False, seed=1)
    try:
        bring(game, data)
    except Refusal:
        assert not game.campaign.monsters
    for region in game.campaign.regions.values():
        assert all(row.event or row.monster in game.campaign.monsters for row in region.rows)
    assert Game.load(game.save()).campaign == game.campaign


GOOD = [
    text if isinstance(text, bytes) else text.encode() for text in (*TABLES.values(), *BESTIARIES.values())
]
SCRAPS = [
    *(bytes([byte]) for byte in b'\n\t,;|"-0d9[]{}<>(\0\xff'),
    b"00",
    b"d%",
    b"1/0",
    b"null",
    b"\\ud800",
    b"0d0",
]
KEYS = [
    "name",
    "cr",
    "type",
    "results",
    "range",
    "formula",
    "weight",
    "items",
    "system",
    "data",
    "text",
    "rows",
    "roll",
    "monster",
    "1-2",
    "speed",
]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 20)
    | st.floats()
    | st.sampled_from(["", "Hag", "1d6", "2 eels"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=5),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.sampled_from(GOOD),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 6), st.sampled_from(SCRAPS))),
)
def test_damaged_files(data, edits):
    for at, length, scrap in edits:
        data = data[:at] + scrap + data[at + length :]
    imports_or_refuses(data)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(JSON)
def test_json_of_any_shape(value):
    imports_or_refuses(json.dumps(value))
