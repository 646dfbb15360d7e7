"""Bad files are refused with their cause, and no file makes a reader fail in any other way."""

import json
from random import Random

import pytest

from pyrules import Game
from pyrules.errors import Refusal
from pyrules.importers import limits, read
from tests.importers.importing import offer, workbook, zipped
from tests.importers.test_formats import TABLES

BAD = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "noise": (Random(1).randbytes(5000), "binary"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(200), "binary"),
    "pdf": (b"%PDF-1.7 ...", "PDF"),
    "old excel": (b"\xd0\xcf\x11\xe0" + bytes(100), "xlsx"),
    "other zip": (zipped({"word/document.xml": "<a/>"}), "no Excel workbook"),
    "one huge row": (zipped({"xl/workbook.xml": "<c/>" * 300_000}), "too large"),
    "slashes": (b"/" * 200 + b"x\n", "No table or monster"),
    "cut json": (b'[{"name": "Hag", "cr": 3},\n{"name": "Le', "line 2.*cut off"),
    "cut json lines": (b'{"name": "Hag", "cr": 3}\n{"name": "Eel", "cr":', "line 2.*cut off"),
    "broken json": (b'[{"name": "Hag"\n"cr": 3}]', "line 2, column 1"),
    "cut csv": (b'Name,CR\nHag,3\n"Leech, Gi', "line 3.*cut off"),
    "cut html": (b"<table><tr><td>1<td>Hag", "cut off"),
    "cut xlsx": (workbook(A=[["Name", "CR"], ["Hag", 3]])[:900], "cut off"),
    "deep lists": (b"[" * 100_000 + b"]" * 100_000, "nested too deeply"),
    "deep objects": (b'{"a":' * 100 + b"1" + b"}" * 100, "nested too deeply"),
    "deep after a comment": (b'// 5" tall\n' + b"[" * 100 + b"]" * 100, "nested too deeply"),
    "long cut html": (b"<table>" + b"<tr><td>1<td>Hag" * 2000, "cut off"),
    "deep html": (b"<table><td>" * 1000 + b"</table>", "nested too deeply"),
    "long number": (b'{"cr":' + b"9" * 5000 + b"}", "too long"),
    "wide": (b"Name,CR" + b",x" * 400 + b"\nHag,3\n", "too many columns"),
    "prose": (b"Dear all,\nWe play on Friday at my place.\nBring something to eat.\n", "No table or monster"),
    "other json": (b'{"name": "app", "version": "1.0"}', "No table or monster"),
    "headings alone": (b"Name,CR\n", "no rows under the headings Name, CR"),
    "a table's headings alone": (b"d8,Encounter\n", "no rows under the headings d8, Encounter"),
    "no names": (b"CR,Type\n3,Fey\n1,Beast\n", "None of these columns holds names or encounters: CR, Type"),
    "nameless actor": (b'{"type": "npc", "system": {"hp": 1}, "items": []}', "An actor has no name"),
    "broken yaml": (b"name: Hag\ncr: 3\ntraits: [a, b\nspeed: 3\n", "YAML is broken or cut off at line"),
    "yaml that repeats itself": (
        b"a: &a [x, x, x, x]\n"
        + b"".join(b"%c: &%c [*%c, *%c, *%c, *%c]\n" % (n + 1, n + 1, n, n, n, n) for n in b"abcdefghijkl"),
        "nested",
    ),
    "spells": (b"Name,Level,School\nShield,1,Abjuration\n", "None of these columns"),
    "another code page": ("к4;Монстр\n1-4;Гоблины\n".encode("cp1251"), "another language's encoding"),
    "xml": (b'<?xml version="1.0"?><monsters><monster name="Hag"/></monsters>', "XML"),
    "latex": (b"\\begin{tabular}{ll}\n1 & Hag\n2 & Eel\n", "LaTeX"),
    "no encounters": (b"d4,Encounter,Number\n1,,1d4\n2,,2\n", "names no encounter"),
    "damaged compendium": (zipped({"pack/000005.ldb": "x" * 99}), "compendium is damaged"),
    "save file": (Game.new(seed=1).save(), "own files"),
    "other names": (b'[{"name": "Help", "samples": ["a"]}, {"name": "Stop", "samples": ["b"]}]', "No table"),
    "notes": (b"## Ideas\nhttps://example.org/fen\n## Birds\nThey swoop down at dusk.\n", "No table"),
}


@pytest.mark.parametrize("kind", BAD)
def test_refused_with_the_cause(kind):
    data, cause = BAD[kind]
    with pytest.raises(Refusal, match=cause):
        read(data, language="en")


def test_brackets_in_strings_are_no_nesting():
    name = '\\"' + "[" * 50
    assert (
        read(json.dumps([{"name": f"Hag {name}", "cr": 3, "type": '[\\"' * 200_000}])).monsters[0].threat == 3
    )


def test_a_workbook_with_too_many_rows_is_not_loaded(monkeypatch):
    monkeypatch.setattr("pyrules.importers.formats.xlsx.load_workbook", None)
    with pytest.raises(Refusal, match="too many rows"):
        read(zipped({"xl/workbook.xml": "<row><c><v>1</v></c></row>" * 100_000}))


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
        read(zipped({"xl/workbook.xml": bytes(2 * limits.MEGABYTE)}))


def test_a_refusal_leaves_the_campaign_and_the_last_preview():
    game = Game.new(starter=False)
    offer(game, TABLES["csv"])
    before = game.save(), dict(game.scratch)
    with pytest.raises(Refusal):
        offer(game, BAD["cut json"][0])
    assert (game.save(), game.scratch) == before


def test_text_past_a_limit_is_never_cut_in_silence():
    facts = "\n".join(["It runs. " * 100] * 5)
    assert not read(f'Name,Threat,Facts\nHag,3,"{facts}"\n'.encode(), "a.csv").warnings
    name, fact = read(f"Name,Threat,Facts\n{'Hag' * 70},3,{'It runs. ' * 300}\n".encode(), "a.csv").warnings
    assert name.startswith("1 text under Name is cut at 200 characters")
    assert fact.startswith("1 text under Facts is cut at 2,000 characters")
