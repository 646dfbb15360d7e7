"""What players' screens call monsters, and which tokens are not monsters (L10, L25)."""

from playwright.sync_api import expect

from e2e.foundry.play import fight, make_common, settle
from e2e.foundry.world import character, id_of, monster, small_world, token

ATTACK = """const { id, name, actorId, parent } = token(argument);
  const speaker = { scene: parent.id, token: id, actor: actorId, alias: name };
  await ChatMessage.create({ speaker, content: `<p>The ${name.toLowerCase()} bites.</p>` });"""
TARGET = """const { uuid, name } = token(argument);
  await ChatMessage.create({ content: `<p>A wolf?</p><a data-target-uuid="${uuid}">${name}</a>` });"""
WORLD_DOCUMENTS = ("Actor", "Scene")


def messages(client):
    return client.page.locator("#chat-log > li:not(:has(.foreboding))")


def shown(client):
    """All that a screen says of tokens, attributes included."""
    return client.page.locator(".nameplate, #combat, #chat-log > li").evaluate_all(
        '(all) => all.map((one) => one.outerHTML.replace(/ (id|data-[\\w-]+)="[^"]*"/g, \'\')).join()'
    )


def test_l25_names_are_hidden_until_a_character_learns_them(new_foundry):
    world = small_world()
    world["documents"]["Scene"][0]["tokens"].append(token("Wyvern (2)", "Wyvern", 9, 2))
    foundry = new_foundry(world=world, generation=13)
    ana = foundry.join("Ana")
    expect(ana.nameplate("Wyvern")).to_have_text("Wyvern")  # no campaign has begun
    before = [foundry.documents(kind) for kind in WORLD_DOCUMENTS]
    gm, ben = foundry.begin(), foundry.join("Ben")
    make_common(gm, "goblin")
    gm.do("edit-monster", id="wyvern", frequency="Rare", glimpse="Winged shape")
    expect(ana.nameplate("Wyvern (2)")).to_have_text("Winged shape (2)")
    expect(ana.nameplate("Goblin")).not_to_contain_text("Goblin")
    expect(ana.nameplate("Corvin")).to_have_text("Corvin")
    expect(gm.nameplate("Wyvern")).to_have_text("Wyvern")

    fight(gm, "Brindle", "Wyvern", "Wyvern (2)", "Goblin")
    gm.run(ATTACK, "Wyvern")
    ana.run(TARGET, "Wyvern (2)")
    expect(ben.cards).to_contain_text(["Goblin"])  # it has been met
    expect(ben.nameplate("Goblin")).to_have_text("Goblin")
    expect(ben.tracker.locator(".name")).to_have_text(
        ["Brindle", "Winged shape Group", "Winged shape", "Winged shape (2)", "Goblin"]
    )
    expect(messages(ben)).to_have_text(["Winged shapeThe Winged shape bites.", "AnaA wolf?Winged shape (2)"])
    assert "wyvern" not in shown(ben).lower()

    gm.do("reveal", monster="wyvern", character=id_of("Brindle"), piece="Name", text="Wyvern")
    expect(ana.nameplate("Wyvern (2)")).to_have_text("Wyvern (2)")
    expect(ana.tracker).to_contain_text("Wyvern Group")
    expect(messages(ana).first).to_have_text("WyvernThe wyvern bites.")
    assert [foundry.documents(kind) for kind in WORLD_DOCUMENTS] == before

    gm.run("await token('Wyvern').delete()")
    gm.run("await game.settings.set('foreboding', 'hideNames', false)")
    expect(ben.nameplate("Wyvern (2)")).to_have_text("Wyvern (2)")
    expect(messages(ben).first).to_contain_text("wyvern bites")
    gm.run("await game.settings.set('foreboding', 'hideNames', true)")
    settle(gm)
    gm.page.close()
    expect(messages(ben.reload()).first).to_contain_text("Winged shape bites")
    assert "wyvern" not in shown(ben).lower()


def test_l25_a_token_is_labelled_only_once_players_can_see_it(foundry, gm):
    ana = foundry.join("Ana")
    gm.do("add-monster", name="Lurker")
    gm.do("edit-monster", id="lurker", frequency="Rare", glimpse="Ripple overhead")
    gm.do("edit-monster", id="wolf", frequency="Common", glimpse="Lean grey shape")
    settle(gm)
    assert "Ripple" not in foundry.received("Ana")
    gm.run("await token('Lurker').update({ hidden: false })")
    expect(ana.nameplate("Lurker")).to_have_text("Ripple overhead")

    ana.run("await game.scenes.getName('Caves').view()")
    expect(ana.nameplate("Cave wolf")).to_have_text("Lean grey shape")
    gm.run("await game.scenes.getName('Caves').view()")
    gm.run("for (const hidden of [true, false]) await token('Cave wolf').update({ hidden })")
    expect(ana.nameplate("Cave wolf")).to_have_text("Cave wolf")
    expect(ana.cards).to_contain_text(["Wolf"])

    gm.run("await game.settings.set('foreboding', 'keys', {})")  # with no referee, nothing is given away
    gm.reload().run(
        "await canvas.scene.createEmbeddedDocuments('Token', [argument], { keepId: true })",
        token("Late wyvern", "Wyvern", 9),
    )
    ana.run("await game.scenes.getName('Camp').view()")
    expect(ana.nameplate("Late wyvern")).to_have_text("Unknown creature")


def test_l10_npcs_things_summons_and_shapes(new_foundry):
    world = small_world()
    documents = world["documents"]
    del documents["User"][2]["character"]
    documents["Actor"] += [
        monster("Bob the Innkeeper", 0, prototypeToken={"actorLink": True}),
        monster("Chest", 0) | {"type": "vehicle"},
        character("Spare", "Ana"),
        character("Brindle (Wolf)", "Ana") | {"flags": {"dnd5e": {"originalActor": id_of("Brindle")}}},
    ]
    documents["Scene"][0]["tokens"] += [
        token("Hooded man", "Bob the Innkeeper", 7, 3, actorLink=True),
        token("Chest", "Chest", 8, 3),
        token("Summoned wolf", "Wolf", 9, 3, delta={"ownership": {id_of("Ben"): 3}}),
        token("Brindle (Wolf)", "Brindle (Wolf)", 9, 4, actorLink=True),
    ]
    foundry = new_foundry(world=world)
    gm, ana = foundry.begin(), foundry.join("Ana")
    make_common(gm, "bob-the-innkeeper")
    for name in ("Hooded man", "Chest", "Summoned wolf"):
        expect(ana.nameplate(name)).to_have_text(name)
    ana.click_for_lore("Hooded man")
    ana.told("Select your character")
    ana.token("Brindle (Wolf)").click()
    ana.token("Hooded man").click()
    ana.told("No lore tells")

    gm.token("Chest").click()
    gm.page.wait_for_timeout(100)
    settle(gm)
    expect(gm.lore).to_be_hidden()
    gm.token("Hooded man").click()
    gm.lore.get_by_label("NPC", exact=True).uncheck()
    expect(ana.nameplate("Hooded man")).not_to_have_text("Hooded man")
    gm.lore.get_by_label("Frequency").select_option("Rare")
    gm.lore.get_by_label("Famous").check()
    expect(gm.lore.locator(".fb-specimen .fb-tag")).to_have_text(["Rare", "Famous"])
    ana.token("Hooded man").click()
    expect(ana.cards.last).to_contain_text("Hearsay · Brindle")
    expect(ana.cards.last).not_to_contain_text("(Wolf)")
