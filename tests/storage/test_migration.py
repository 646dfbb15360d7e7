"""What the released build stored opens whole. The files in format-1/ were written by commit c0eda9e."""

import gzip
import json
from collections import Counter
from enum import StrEnum
from pathlib import Path

import pytest

from pyrules import Game, notes_of
from pyrules.engine.codec import key_of
from pyrules.views.screens import NAMES
from tests.host import GM, Host

FOLDER = Path(__file__).parent / "format-1"
SMALL = (FOLDER / "small.foreboding.json").read_text()
EXPORT = gzip.decompress((FOLDER / "page-export.json.gz").read_bytes()).decode()
STORE = json.loads(gzip.decompress((FOLDER / "page-store.json.gz").read_bytes()))
KEYS = [(member.value, key_of(member)) for kind in StrEnum.__subclasses__() for member in kind]


def values(data):
    """Every number and text in some JSON, with labels and keys as one."""
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from values(value)
    else:
        yield data


def missing(old, new):
    had, has = Counter(values(old)), Counter(values(new))
    lost = had - has
    gained = has - had
    return {value for value in lost if not any(label == value and gained[key] for label, key in KEYS)}


@pytest.mark.parametrize("text", [SMALL, EXPORT], ids=["small", "played"])
def test_a_file_opens_with_every_value_that_it_had(text):
    game, old = Game.load(text), json.loads(text)
    new = json.loads(game.save())
    assert (game.problems, new["version"]) == ([], 2)
    for kind, entries in old["state"].items():
        assert (len(new["state"][kind]), missing(entries, new["state"][kind])) == (len(entries), set()), kind
    for before, after in zip(old["history"], new["history"], strict=True):
        assert not missing(before, after), before["head"]
    assert game.send("undo").record and game.send("roll-encounter", {"lair": "Run"}).cards


def test_labels_become_keys_and_rows_groups():
    game = Game.load(SMALL)
    assert all(json.loads(SMALL)["state"].values()), "the fixture has every kind of entry"
    assert [n.text for n in notes_of(game.campaign, "bram", "wight").standing if n.witnessed] == ["Marshes"]
    state = json.loads(game.save())["state"]
    assert {key.partition("/")[2] for key in state["hearsay"]} <= {
        "name",
        "threat",
        "type",
        "territory",
        "fact",
        "rumor",
    }
    assert state["knowledge"]["party/wight"]["notes"][0]["piece"].islower()
    old_rows = json.loads(SMALL)["state"]["regions"]["fen"]["rows"]
    assert [row.monster for row in game.campaign.regions["fen"].rows] == [
        r.get("monster", "") for r in old_rows
    ]


def test_a_character_removed_before_the_migration_leaves_nothing_to_a_namesake():
    game = Game.load(EXPORT)
    game.send("save-character", {"name": "Wren"})
    assert "wren" not in game.campaign.characters and "wren-2" in game.campaign.characters


@pytest.mark.parametrize("writes_done", range(4))
def test_a_store_is_backed_up_and_then_migrated_and_may_stop_at_any_write(writes_done):
    host = Host(STORE["blobs"], STORE["archive"])
    assert host.opened == {"old_format": True}
    writes = host.call("checkpoint")["writes"]
    assert writes["archive"] == {f"format-1-{name}": text for name, text in STORE["blobs"].items()}
    for step in ("archive", "put", "drop")[:writes_done]:
        host.write({step: writes[step]})
    again = host.reopened()
    assert (again.problems, again.export()) == ([], Game.load(EXPORT).save())
    assert ("old_format" in again.opened) == (writes_done < 3)


@pytest.mark.parametrize("damage", [{}, {"shelf-prep": "torn"}, {"shelf-play": "torn"}])
def test_the_backup_is_the_file_that_the_released_build_exported(damage):
    host = Host(STORE["blobs"] | damage, STORE["archive"])
    for turn in range(120):
        host.send("set-turn", turn=turn)
    backup, old = json.loads(host.call("export", backup=True)["blobs"]["text"]), json.loads(EXPORT)
    assert backup | {"state": {kind: {} for kind in old["state"]} | backup["state"]} == old


@pytest.mark.parametrize("name", ["page", "foundry"])
def test_every_screen_and_old_card_draws(name):
    host = Host(STORE["blobs"], STORE["archive"], host=name)
    monster, region = next(iter(host.game.campaign.acquaintances)), host.game.campaign.watch.region
    for screen in NAMES - {"saves"}:
        place = {"screen": screen, "monster": monster, "character": "agnes", "chapter": 1}
        place["id"] = region if screen == "region" else monster
        assert "html" in host.call("view", viewer=GM, place=place), screen
    assert host.call("posts")["posts"]
