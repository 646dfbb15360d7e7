"""Beside other packages: small ones of our own, and real ones where they have been fetched.

FOUNDRY_PACKAGES names a folder with anonymous/ (reonZ/anonymous), jquery/jquery.min.js, dnd5e/dnd5e.css, and
shadowdark/ with shadowdark.css and monsters.json (its pack's actors, with their items inside them).
"""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.foundry.play import drop_pack, encounters, import_grid, open_screen, roll_wolves, settle
from e2e.foundry.test_names import ATTACK, messages
from e2e.foundry.world import empty_world, id_of, pack, small_world, token

OURS = Path(__file__).parent / "neighbours"
FETCHED = Path(os.environ.get("FOUNDRY_PACKAGES", ""))
needs_fetched = pytest.mark.skipif(
    "FOUNDRY_PACKAGES" not in os.environ, reason="FOUNDRY_PACKAGES names no fetched packages."
)

# What a system's stylesheet must not change, for everything in a card and on the GM's screen.
# A drawing's size follows the card's width.
STYLES = """(all) => all.map((one) => {
  const style = getComputedStyle(one);
  const names = ["color", "backgroundColor", "fontSize", "textTransform", "display", "borderTopWidth"];
  return [one.tagName, one.className, ...names.map((name) => style[name])].join();
})"""


def package(id, folder, **manifest):
    return {"id": id, "folder": str(folder), **manifest}


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        ("pushy", OURS),
        *(pytest.param(name, FETCHED / name, marks=needs_fetched) for name in ("dnd5e", "shadowdark")),
    ],
)
def test_a_systems_stylesheet_leaves_cards_and_screens_alone(new_foundry, expect_error, system, folder):
    expect_error("404")  # its fonts and pictures
    others = [package(system, folder, styles=[f"{system}.css"], layer="system")]
    gm = new_foundry(world=small_world() | {"system": system}, others=others).begin()
    import_grid(gm)
    for column in ("Monster", "Tracks"):
        roll_wolves(gm, column)
    open_screen(gm, "party")
    ours = gm.page.locator(".foreboding-card, :is(.foreboding-card, .foreboding-foundry) :not(.fb-drawing)")
    styled = ours.evaluate_all(STYLES)
    gm.run(
        "[...document.querySelectorAll('style')].find((one) => one.textContent.includes('others/')).remove()"
    )
    assert {
        one for one, plain in zip(styled, ours.evaluate_all(STYLES), strict=True) if one != plain
    } == set()


def test_pathfinders_own_name_hiding_comes_first(new_foundry):
    others = [package("pf2e", OURS, esmodules=["name-hiding.js"])]
    foundry = new_foundry(world=small_world() | {"system": "pf2e"}, others=others)
    gm, ana = foundry.begin(), foundry.join("Ana")
    settle(gm)
    expect(ana.nameplate("Wyvern")).not_to_have_text("Wyvern")
    gm.run("await game.settings.set('pf2e', 'metagame_tokenSetsNameVisibility', true)")
    expect(ana.reload().nameplate("Wyvern")).to_have_text("Wyvern")


@pytest.mark.parametrize("real", [False, pytest.param(True, marks=needs_fetched)])
def test_anonymous_comes_first(new_foundry, real):
    others = [package("anonymous", OURS)]
    if real:
        manifest = json.loads((FETCHED / "anonymous/module.json").read_text("utf-8"))
        jquery = package("jquery", FETCHED / "jquery", scripts=["jquery.min.js"])
        others = [jquery, package(folder=FETCHED / "anonymous", **manifest)]
    foundry = new_foundry(world=small_world() | {"system": "ose"}, others=others)
    gm, ana = foundry.begin(), foundry.join("Ana")
    settle(gm)
    gm.run(ATTACK, "Wolf")
    expect(messages(ana).locator(".message-sender")).to_have_text("Unknown Npc" if real else "Wolf")
    expect(ana.nameplate("Wolf")).to_have_text("Wolf")
    ana.click_for_lore("Wolf")
    expect(ana.cards.last).to_contain_text("Wolf")


@needs_fetched
def test_an_evening_with_shadowdarks_own_monsters(new_foundry):
    actors = json.loads((FETCHED / "shadowdark/monsters.json").read_text("utf-8"))
    peasant = next(actor for actor in actors if actor["name"] == "Peasant")
    world = empty_world(["Ana"], system="shadowdark") | {"packs": [pack("Actor", *actors)]}
    sheet = {"level": {"value": 2}, "abilities": {"int": {"value": 13}}}
    hero = {"_id": id_of("Hero"), "name": "Hero", "type": "Player", "system": sheet}
    light = {"_id": id_of("Torch"), "name": "Torch", "type": "Light", "system": {}}
    world["documents"]["Actor"] = [peasant, light, hero | {"ownership": {id_of("Ana"): 3}}]
    tokens = [token("Peasant", peasant["_id"], 6), token("Torch", "Torch", 7)]
    world["documents"]["Scene"] = [{"_id": id_of("Cave"), "name": "Cave", "active": True, "tokens": tokens}]
    foundry = new_foundry(world=world)
    gm, ana = foundry.begin(), foundry.join("Ana")
    gm.run("setInterval(() => game.time.advance(1), 1000)")
    expect(ana.nameplate("Torch")).to_have_text("Torch")
    ana.click_for_lore("Peasant")
    expect(ana.nameplate("Peasant")).to_have_text("Peasant")
    gm.token("Peasant").click()
    expect(gm.lore).to_contain_text("The truth")
    expect(gm.lore).not_to_contain_text("in the dark")

    gm.do("read-file", text="d4\tEncounter\n1-2\t2d4 giant rats\n3-4\tFrost giants\n", name="Pit")
    gm.do("apply-import")
    gm.close_windows()
    gm.do("roll-encounter", typed=["1", "1"], roll_rest=True)
    encounters(gm).get_by_role("button", name="start combat").click()
    gm.told("has started")
    assert foundry.documents("Actor")[-1]["name"] == "Rat, Giant"
    drop_pack(gm, "test.actor")
    gm.screen.locator("[data-command=apply-import]").first.click()
    gm.screen.get_by_label("Search", exact=True).fill("aboleth")
    expect(gm.screen).to_contain_text("1 found")
