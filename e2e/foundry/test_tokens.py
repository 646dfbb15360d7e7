"""Selecting and clicking tokens, and who may."""

from playwright.sync_api import expect

from e2e.foundry.play import make_common, on_both_generations, open_screen, settle, update_actor
from e2e.foundry.world import character, id_of, monster, small_world, token

RECALL = """([token, character]) => game.modules.get('foreboding').api.recallLore({
  token: canvas.scene.tokens.get(token) ?? game.scenes.getName('Caves').tokens.get(token),
  character: game.actors.get(character),
})"""


def recall(client, monster, hero):
    return client.page.evaluate(RECALL, [id_of(monster), id_of(hero)])


@on_both_generations
def test_the_gm_selects_a_monster_and_rolls_for_a_character(foundry, gm):
    ana = foundry.join("Ana")
    make_common(gm, "wyvern")
    gm.token("Wyvern").click()
    expect(gm.lore).to_contain_text("Wyvern")
    gm.lore.locator(f"[data-command=recall-lore][data-args*={id_of('Brindle')}]").click()
    expect(ana.cards.first).to_contain_text("Brindle · Level Check")
    message = foundry.documents("ChatMessage")[0]
    assert message["speaker"] == {"alias": "Foreboding"}
    assert [term["faces"] for roll in message["rolls"] for term in roll["terms"]] == [20] * 3  # L16

    gm.close_windows()
    gm.token("Wolf").click(button="right")
    gm.page.locator("#token-hud").get_by_label("Monster lore").click()
    gm.lore.locator("[data-command=recall-lore]").filter(has_text="party").click()
    expect(ana.cards.last).to_contain_text("Wolf")


def test_copies_share_one_attempt_until_one_is_split_or_disguised(new_foundry):
    world = small_world()
    world["packs"] = [
        {"id": "dnd5e.monsters", "label": "Monsters", "type": "Actor", "documents": [monster("Owlbear", 3)]}
    ]
    source = {"compendiumSource": f"Compendium.dnd5e.monsters.Actor.{id_of('Owlbear')}"}
    world["documents"]["Actor"] += [
        monster("Old Hoot", 3, _stats=source, prototypeToken={"actorLink": True}),
        monster("Moss Bear", 3, _stats=source),
    ]
    world["documents"]["Scene"][0]["tokens"] += [
        token("Old Hoot", "Old Hoot", 6, 3),
        token("Moss Bear", "Moss Bear", 7, 3),
    ]
    foundry = new_foundry(world=world)
    gm, ana = foundry.begin(), foundry.join("Ana")
    make_common(gm, "moss-bear", "owlbear")
    for name in ("Goblin twin", "Snaggle", "Goblin", "Old Hoot", "Moss Bear"):
        recall(ana, name, "Brindle")
    ana.tool("guide")
    expect(ana.guide.locator(".foreboding-fragment")).to_contain_text(["Goblin", "Moss Bear", "Owlbear"])
    expect(ana.guide.locator(".foreboding-fragment")).to_have_count(3)

    gm.token("Snaggle").click()
    gm.lore.get_by_label("Make it a monster of its own").fill("Marsh goblin")
    gm.lore.get_by_role("button", name="Split it off").click()
    expect(gm.lore.locator("h1").last).to_contain_text("Marsh goblin")
    recall(ana, "Snaggle", "Brindle")
    expect(ana.cards.last).to_contain_text("Marsh goblin")

    gm.token("Wyvern").click()
    expect(gm.lore.locator("h1").last).to_contain_text("Wyvern")
    gm.lore.get_by_label("Disguise it as").fill("Owlbear")
    gm.lore.get_by_role("button", name="Owlbear").click()
    expect(gm.lore).to_contain_text("in disguise")
    recall(ana, "Wyvern", "Brindle")
    expect(ana.cards.last).to_contain_text("Owlbear")


def test_a_player_is_refused_what_is_not_theirs(foundry, gm):
    ana = foundry.join("Ana")
    settle(gm)
    records = len(foundry.blobs())
    assert "no such token in sight" in recall(ana, "Lurker", "Brindle")["refused"]
    assert "no such token in sight" in recall(ana, "Cave wolf", "Brindle")["refused"]
    assert "not your character" in recall(ana, "Goblin", "Corvin")["refused"]
    for command, args in [("undo", {}), ("recall-lore", {"monster": "wolf"}), ("roll-encounter", {})]:
        assert ana.send(command, **args)["refused"]
    assert len(foundry.blobs()) == records

    forged = '<button data-command="pass-turn">Press me</button>'
    ana.page.evaluate(
        "(content) => ChatMessage.create({ content, flags: { foreboding: { card: 'x' } } }) && 0", forged
    )
    gm.page.get_by_role("button", name="Press me").click()
    gm.do("refresh-actors")
    assert len(foundry.blobs()) == records


def test_a_gms_slip_does_not_give_a_hidden_token_away(gm):
    for name in ("Lurker", "Wolf"):
        gm.token(name).hover()
        gm.page.keyboard.press("l")
    expect(gm.cards.first).to_contain_text("Wolf")
    expect(gm.cards.filter(has_text="Lurker")).to_have_count(0)


def test_who_joins_the_party(new_foundry):
    world = small_world()
    actors, users = world["documents"]["Actor"], world["documents"]["User"]
    actors += [character("Mule", "Ana") | {"type": "npc"}, character("Spare", "Ana")]
    actors.append(character("Sidekick", "Cat") | {"type": "npc"})
    users[-1]["character"] = id_of("Sidekick")
    members = open_screen(new_foundry(world=world).begin(), "party").locator(".fb-member[role=group]")
    names = members.evaluate_all("(all) => all.map((member) => member.ariaLabel)")
    assert names == ["Brindle", "Corvin", "Dagny", "Sidekick", "Spare"]


def test_a_rival_on_a_character_sheet_is_a_monster(new_foundry):
    world = small_world()
    world["documents"]["Actor"].append(character("Black Aldo", "GM", level=7))
    world["documents"]["Scene"][0]["tokens"].append(token("Black Aldo", "Black Aldo", 6, 3))
    gm = new_foundry(world=world).begin()
    gm.token("Black Aldo").click()
    expect(gm.lore.locator("h1").last).to_contain_text("Black Aldo")


def test_another_system_is_mapped_once(new_foundry):
    world = small_world() | {"system": "homebrew"}
    for actor in world["documents"]["Actor"]:
        actor |= {"system": {"rank": 5, "sort": "spook"}, "derived": {}}
    foundry = new_foundry(world=world)
    gm, ana = foundry.begin(), foundry.join("Ana")
    for field, path in [("level", "system.rank"), ("threat", "rank"), ("type", "system.sort")]:
        form = open_screen(gm, "settings").locator(f"[data-command=map-field][data-args*='\"{field}\"']")
        form.locator("input").fill(path)
        gm.page.keyboard.press("Enter")
        expect(form).not_to_have_attribute("aria-busy", "true")
    make_common(gm, "wyvern")
    ana.click_for_lore("Wyvern")
    expect(ana.cards.last).to_contain_text("Spook")
    expect(open_screen(gm, "party").get_by_label("Level").first).to_have_value("5")
    gm.page.evaluate("const { system } = game.actors.getName('Wolf'); system.rank = { system }; 0")  # a loop
    assert not recall(ana, "Wolf", "Brindle").get("refused")


def test_the_gms_edits_survive_a_refresh_from_the_actor(foundry, gm):
    recall(gm, "Wolf", "Brindle")
    gm.do("edit-monster", id="wolf", territory="The high moor")
    update_actor(gm, "Wolf", {"system": {"details": {"cr": 2}}})
    recall(gm, "Wolf", "Brindle")
    gm.drop(open_screen(gm, "bestiary").locator("[data-actor-drop]").first, "Actor", f"Actor.{id_of('Wolf')}")
    expect(gm.screen.get_by_label("Threat", exact=True)).to_have_value("2")
    expect(gm.screen.get_by_label("Territory", exact=True).first).to_have_value("The high moor")
