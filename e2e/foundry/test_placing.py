"""From a card to tokens on the scene, and a fight."""

from playwright.sync_api import expect

from e2e.foundry.play import fight, import_grid, on_both_generations, open_region, roll_wolves, settle
from e2e.foundry.world import id_of, monster, pack, small_world

PLACE = "void document.querySelector('#chat-log [data-host=place-tokens]').click()"


def paste(gm, rows):
    gm.do("read-file", text="d4\tEncounter\n" + rows, name="Fen")
    gm.do("apply-import")
    gm.close_windows()


def roll(gm, row):
    gm.do("roll-encounter", typed=[row, "1"], roll_rest=True)
    return gm.cards.filter(has_text="Place tokens").last


def placed(foundry):
    return foundry.documents("Scene")[0]["tokens"][len(small_world()["documents"]["Scene"][0]["tokens"]) :]


@on_both_generations
def test_two_gms_place_a_card_once_and_start_its_combat(foundry, gm, generation):
    import_grid(gm)
    gm.run("await game.actors.getName('Wolf').update({ prototypeToken: { appendNumber: true } })")
    gm.run("await game.scenes.getName('Caves').view()")
    fight(gm, "Cave wolf")  # and it is forgotten
    gm.run("await game.scenes.getName('Camp').view(); canvas.stage.pivot = { x: 610, y: 190 }")
    met = roll_wolves(gm, "Monster")
    second = foundry.join("Second GM")
    second.unlock()
    expect(second.card(met)).to_contain_text("Place tokens")
    foundry.fault("Token", "before")
    gm.page.evaluate(PLACE)
    foundry.wait_until_held(gm)
    second.page.evaluate(PLACE)
    foundry.order("release")
    gm.told("are placed")
    second.told("already on this scene")
    for client in (gm, second):
        expect(client.page.locator("#notifications .warning")).to_have_count(0)

    wolves, tokens = placed(foundry), foundry.documents("Scene")[0]["tokens"]
    assert [(one["name"], one["hidden"]) for one in wolves] == [(f"Wolf ({n})", True) for n in (2, 3, 4)]
    assert len({(one["x"], one["y"]) for one in tokens}) == len(tokens)
    assert {one["elevation"] for one in wolves} == {10 if generation == 14 else 0}

    second.card(met).get_by_role("button", name="start combat").click()
    second.told("has started")
    gm.card(met).get_by_role("button", name="start combat").click()
    gm.told("has started")
    forgotten, combat = foundry.documents("Combat")
    assert (len(forgotten["combatants"]), len(combat["combatants"])) == (1, 3 + 3)
    assert (combat["round"], combat["active"], combat["scene"]) == (1, True, id_of("Camp"))


def test_actors_are_found_by_name_or_picked(new_foundry):
    world = small_world() | {
        "packs": [pack("Actor", monster("Owl Bear", 7, "fey"), monster("Cave Horror", 2))]
    }
    foundry = new_foundry(world=world)
    gm = foundry.begin()
    paste(gm, "1\t2d4 goblins\n2\t1 owlbear and 2 wolves\n3-4\t2 Grues\n")
    open_region(gm, "Fen").get_by_role("button", name="Open Owl").click()
    expect(gm.screen.get_by_label("Threat", exact=True)).to_have_value("7")
    gm.close_windows()

    for _ in range(2):
        count = len(foundry.documents("Scene")[0]["tokens"])
        roll(gm, "2").get_by_role("button", name="Place tokens").click()
        gm.wait("(n) => canvas.scene.tokens.size === n", count + 3)
    [owlbear] = [actor["_id"] for actor in foundry.documents("Actor") if actor["name"] == "Owl Bear"]
    assert [one["actorId"] for one in placed(foundry)] == [owlbear, id_of("Wolf"), id_of("Wolf")] * 2
    gm.cards.last.get_by_role("button", name="Open the sheet").first.click()
    gm.wait("standIn.sheets.includes('Owl Bear')")

    card = roll(gm, "3")
    card.get_by_role("button", name="Place tokens").click()
    for name in ("Nobody", "Cave Horror"):
        expect(gm.dialog).to_have_count(1)
        gm.dialog.get_by_label("Actor for Grue").fill(name)
        gm.dialog.get_by_role("button", name="Place tokens").click()
        if name == "Nobody":
            expect(gm.dialog).to_contain_text("No actor is called “Nobody”")
    gm.wait("canvas.scene.tokens.getName('Cave Horror (2)')")
    roll(gm, "3").get_by_role("button", name="Place tokens").click()
    gm.wait("canvas.scene.tokens.getName('Cave Horror (4)')")
    gm.page.locator(".token", has_text="Cave Horror (4)").click()
    expect(gm.lore.locator("h1").last).to_contain_text("Grue")


def test_a_card_works_after_its_actor_is_deleted_and_another_is_linked(foundry, gm):
    import_grid(gm)
    settle(gm)
    met = roll_wolves(gm, "Monster")
    gm.run("await game.actors.getName('Wolf').delete()")
    open_region(gm, "Moor")
    relink = gm.screen.locator("[data-actor-drop*=link-monster]")
    gm.drop(relink.first, "Actor", f"Actor.{id_of('Lurker')}")
    gm.told("Linked Wolf")
    expect(relink).to_have_count(0)
    gm.reload().card(met).get_by_role("button", name="Place tokens").click()
    gm.told("are placed")
    assert [one["actorId"] for one in placed(foundry)] == [id_of("Lurker")] * 3
