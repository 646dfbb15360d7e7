"""Scenes, time, combat, dragged documents and the guard's roll."""

import json

from playwright.sync_api import expect

from e2e.foundry.play import (
    encounters,
    import_grid,
    on_both_generations,
    open_region,
    open_screen,
    roll_wolves,
)
from e2e.foundry.world import empty_world, id_of, monster, small_world, token


def advance(gm, seconds):
    gm.page.evaluate("(seconds) => game.time.advance(seconds)", seconds)
    gm.do("refresh-actors")  # commands run in order


def test_the_guards_player_rolls_once_when_asked(foundry, gm):
    ana, ben = foundry.join("Ana"), foundry.join("Ben")
    gm.do("set-guard", character=id_of("Brindle"))
    gm.say("/foreboding guard")
    expect(ben.cards).to_have_count(1)
    expect(ben.cards.get_by_role("button")).to_have_count(0)
    ana.cards.get_by_role("button", name="Roll").dblclick()
    expect(encounters(ben)).to_have_count(1)
    gm.do("refresh-actors")
    expect(encounters(gm)).to_have_count(1)
    dice = [term for roll in foundry.documents("ChatMessage")[1]["rolls"] for term in roll["terms"]]
    colorset = ben.page.evaluate("standIn.colorsets[0].name")
    assert [die["number"] for die in dice if die["options"].get("colorset") == colorset] == [1]
    assert dice[0]["number"] == 2


def test_checks_follow_scenes_and_time_but_not_in_combat(gm):
    import_grid(gm)
    gm.do("edit-region", id="moor", every_turns=2)
    gm.page.evaluate("game.scenes.getName('Caves').activate()")
    open_region(gm, "Moor").get_by_role("button", name="Bind the scene in view").click()
    expect(gm.screen.get_by_role("button", name="Unbind Caves")).to_be_visible()
    gm.close_windows()
    gm.do("add-region", name="Elsewhere")
    gm.do("enter-region", region="elsewhere")
    gm.page.evaluate("game.scenes.getName('Camp').activate()")
    gm.page.evaluate("game.scenes.getName('Caves').activate()")

    gm.page.evaluate("Combat.create({ started: true }).then(() => {})")
    advance(gm, 1200)
    gm.tool("turn")
    advance(gm, -1200)
    expect(gm.cards).to_have_count(0)
    gm.page.evaluate("game.combat.delete().then(() => {})")
    advance(gm, 599)
    expect(gm.cards).to_have_count(0)
    advance(gm, 86_400)
    expect(encounters(gm)).to_have_count(1)
    expect(encounters(gm)).to_contain_text("Moor · Turn 147")


@on_both_generations
def test_a_card_places_its_monsters_once_and_survives_their_actor(foundry, gm):
    import_grid(gm)
    met = roll_wolves(gm, "Monster")
    before = len(foundry.documents("Scene")[0]["tokens"])
    gm.reload().card(met).get_by_role("button", name="Place tokens").click()
    gm.told("placed: 3")
    gm.card(met).get_by_role("button", name="Place tokens").click()
    gm.told("already")
    gm.card(met).get_by_role("button", name="start combat").click()
    gm.told("combat tracker")
    placed = foundry.documents("Scene")[0]["tokens"][before:]
    assert [(each["actorId"], each["hidden"]) for each in placed] == [(id_of("Wolf"), True)] * 3
    assert len({(each["x"], each["y"]) for each in placed}) == 3
    assert len(foundry.documents("Combat")[0]["tokens"]) == 3 + 3

    gm.page.evaluate(
        "game.modules.get('foreboding').api.recallLore({ token: canvas.scene.tokens.getName('Wolf') })"
    )
    gm.page.evaluate("game.actors.getName('Wolf').delete().then(() => {})")
    expect(gm.card(roll_wolves(gm, "Monster"))).to_contain_text("Wolf")
    open_region(gm, "Moor")
    relink = gm.screen.locator("[data-actor-drop*=link-monster]")
    gm.drop(relink.first, "Actor", f"Actor.{id_of('Lurker')}")
    gm.told("Linked Wolf")
    expect(relink).to_have_count(0)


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


def test_a_folder_and_a_compendiums_actor_can_be_dragged_in(new_foundry):
    world = small_world()
    world["packs"] = [
        {"id": "dnd5e.monsters", "label": "Monsters", "type": "Actor", "documents": [monster("Owlbear", 3)]}
    ]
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

    import_grid(gm)
    packed = f"Compendium.dnd5e.monsters.Actor.{id_of('Owlbear')}"
    gm.drop(open_screen(gm, "bestiary").locator("[data-actor-drop]"), "Actor", packed)
    expect(gm.screen.get_by_label("Threat", exact=True)).to_have_value("3")
    cell = open_region(gm, "Moor").get_by_label("Monster, row 1")
    cell.fill("Owlbear")
    cell.press("Enter")
    expect(gm.screen.get_by_role("button", name="Open Owlbear")).to_be_visible()
    gm.close_windows()
    before = len(foundry.documents("Scene")[0]["tokens"])
    for count in (1, 2):
        gm.card(roll_wolves(gm, "Monster")).get_by_role("button", name="Place tokens").click()
        gm.wait("(n) => standIn.notices.filter((notice) => notice.includes('placed')).length === n", count)
    [owlbear] = [actor for actor in foundry.documents("Actor") if actor["name"] == "Owlbear"]
    assert {each["actorId"] for each in foundry.documents("Scene")[0]["tokens"][before:]} == {owlbear["_id"]}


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
