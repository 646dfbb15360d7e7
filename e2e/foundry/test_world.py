"""Dragged documents, real actors, and an empty world."""

import json

from playwright.sync_api import expect

from e2e.foundry.play import (
    drop_pack,
    encounters,
    open_screen,
)
from e2e.foundry.world import empty_world, id_of, monster, pack, small_world, token


def test_a_dragged_table_becomes_a_region(new_foundry):
    world = small_world()
    results = [
        {"type": "document", "name": "Wolf", "documentUuid": f"Actor.{id_of('Wolf')}", "range": [1, 2]},
        {
            "type": "text",
            "description": f"[[/r 2d4]] @UUID[Actor.{id_of('Goblin')}]{{Goblins}}",
            "range": [3, 4],
        },
    ]
    results = [{"_id": id_of(f"result{n}"), **result} for n, result in enumerate(results)]
    world["documents"]["RollTable"] = [
        {"_id": id_of("Fen"), "name": "Fen", "formula": "1d4", "results": results}
    ]
    gm = new_foundry(world=world).begin()
    gm.drop(open_screen(gm, "play").locator(".foreboding h1"), "RollTable", f"RollTable.{id_of('Fen')}")
    gm.screen.get_by_role("button", name="Import and play").click()
    expect(gm.screen.get_by_role("button", name="Roll encounter")).to_be_visible()
    gm.do("roll-encounter", typed=["3", "1"], roll_rest=True)
    expect(encounters(gm)).to_contain_text("Fen")
    expect(encounters(gm)).to_contain_text("number on 2d4")
    encounters(gm).get_by_role("button", name="Place tokens").click()
    gm.told("placed")


def roll_table(name, entry, uuid):
    results = [
        {"_id": id_of("first"), "type": "document", "name": entry, "documentUuid": uuid, "range": [1, 2]},
        {"_id": id_of("second"), "type": "text", "description": "Wolf", "range": [3, 4]},
    ]
    return {"_id": id_of(name), "name": name, "formula": "1d4", "results": results}


def test_folders_compendiums_and_the_tables_that_they_lead_to_can_be_dragged_in(new_foundry):
    world = small_world()
    world["packs"] = [
        pack("Actor", monster("Owlbear", 3)),
        pack("RollTable", roll_table("Heath", "Beasts", f"RollTable.{id_of('Beasts')}")),
    ]
    world["documents"]["RollTable"] = [roll_table("Beasts", "Lurker", f"Actor.{id_of('Lurker')}")]
    world["documents"]["Folder"] = [{"_id": id_of("Fey"), "name": "Fey", "type": "Actor"}]
    world["documents"]["Actor"] += [monster(name, 1, folder=id_of("Fey")) for name in ("Pixie", "Satyr")]
    foundry = new_foundry(world=world)
    gm = foundry.begin()
    gm.drop(open_screen(gm, "play").locator(".foreboding h1"), "Scene", f"Scene.{id_of('Camp')}")
    gm.told("Drop an actor, a roll table")
    gm.drop(gm.screen.locator(".foreboding h1"), "Folder", f"Folder.{id_of('Fey')}")
    gm.screen.locator("[data-command=apply-import]").click()
    gm.screen.get_by_label("Search", exact=True).fill("satyr")
    expect(gm.screen).to_contain_text("1 found")

    packed = f"Compendium.test.actor.Actor.{id_of('Owlbear')}"
    gm.drop(open_screen(gm, "bestiary").locator("[data-actor-drop]"), "Actor", packed)
    expect(gm.screen.get_by_label("Threat", exact=True)).to_have_value("3")

    drop_pack(gm, "test.rolltable")
    gm.screen.get_by_role("button", name="Import and play").first.click()
    expect(gm.screen.get_by_role("button", name="Roll encounter")).to_be_visible()
    gm.do("roll-encounter", typed=["1", "1", "1"], roll_rest=True)
    expect(encounters(gm)).to_contain_text("By way of Beasts")
    expect(encounters(gm)).to_contain_text("Lurker")


def test_real_actors_and_a_real_table(new_foundry, samples):
    world = empty_world(["Ana"], system="ose")
    actors = [json.loads(line) for line in (samples / "fvtt-ose-monsters.db").read_text("utf-8").splitlines()]
    goblin = next(actor for actor in actors if actor["name"] == "Goblin")
    sheet = {"details": {"level": 1}, "scores": {"int": {"value": 13}}}
    hero = {
        "_id": id_of("Hero"),
        "name": "Hero",
        "type": "character",
        "system": sheet,
        "ownership": {id_of("Ana"): 3},
    }
    world["documents"]["Actor"] = [*actors, hero]
    world["documents"]["Scene"] = [
        {"_id": id_of("Cave"), "name": "Cave", "active": True, "tokens": [token("Snaggle", goblin["_id"], 6)]}
    ]
    foundry = new_foundry(world=world)
    gm, ana = foundry.begin(), foundry.join("Ana")
    ana.click_for_lore("Snaggle")
    expect(ana.cards.last).to_contain_text("Goblin")
    open_screen(gm, "imports").locator("input[type=file]").set_input_files(
        samples / "table-ose-dungeon-d20.md"
    )
    gm.screen.get_by_role("button", name="Import and play").first.click()
    gm.screen.get_by_role("button", name="Roll encounter").click()
    expect(encounters(ana)).to_contain_text("Level 1")


def test_every_window_opens_in_an_empty_world(new_foundry):
    foundry = new_foundry(world=empty_world(["Ana"]))
    ana = foundry.join("Ana")
    for window in ("guide", "grid"):
        ana.tool(window)
        expect(getattr(ana, window)).to_contain_text("Nothing yet")
    gm = foundry.join("GM")
    gm.trust_the_table()
    for screen in (
        "play",
        "guide",
        "ledger",
        "odds",
        "log",
        "regions",
        "bestiary",
        "party",
        "settings",
        "imports",
    ):
        open_screen(gm, screen)
        gm.close_windows()
    gm.page.keyboard.press("Alt+Shift+E")
    expect(encounters(ana)).to_have_count(1)
