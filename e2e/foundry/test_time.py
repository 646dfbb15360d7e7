"""World time, scenes and fights; and cards that wait for someone."""

from playwright.sync_api import expect

from e2e.foundry.play import (
    encounters,
    fight,
    import_grid,
    make_common,
    open_region,
    open_screen,
    restore,
    save_file,
    settle,
)
from e2e.foundry.world import id_of


def advance(gm, seconds):
    gm.run("await game.time.advance(argument)", seconds)
    gm.do("refresh-actors")  # commands run in order


def test_ticks_are_quiet_and_only_a_fight_here_holds_checks(foundry, gm):
    import_grid(gm)
    gm.do("edit-region", id="moor", every_turns=2)
    gm.do("add-monster", name="Grue")
    gm.do("undo")
    settle(gm)
    gm.run("window.commands = []; Hooks.on('foreboding.command', (name) => commands.push(name))")
    gm.run("for (let n = 0; n < 30; n++) await game.time.advance(25)")
    gm.do("redo")
    assert gm.page.evaluate("commands") == ["follow-time", "redo"]
    assert "Grue" in gm.do("undo")["notice"]

    for name in ("Wyvern", "Wolf"):
        gm.do("edit-monster", id=name.lower(), frequency="Rare")  # so that meeting it deals no card
    fight(gm, "Brindle", "Wyvern")
    advance(gm, 1200)
    gm.told("a fight on this scene holds it")
    gm.tool("turn")
    advance(gm, -1200)
    expect(gm.cards).to_have_count(0)

    # Initiative is left running here, and a combat is forgotten elsewhere.
    gm.run("await game.combat.combatants.contents[1].update({ defeated: true })")
    gm.run("await game.scenes.getName('Caves').view()")
    fight(gm, "Cave wolf")
    advance(gm, 600)
    expect(encounters(gm)).to_have_count(1)


def test_a_new_referee_catches_up_with_the_scene_and_the_time(foundry, gm):
    import_grid(gm)
    gm.do("edit-region", id="moor", every_turns=3)
    gm.run("await game.scenes.getName('Caves').activate()")
    open_region(gm, "Moor").get_by_role("button", name="Bind the scene in view").click()
    expect(gm.screen.get_by_role("button", name="Unbind Caves")).to_be_visible()
    gm.do("add-region", name="Elsewhere")
    gm.do("bind-scene", region="elsewhere", scene=id_of("Camp"))
    gm.run("await game.scenes.getName('Camp').activate()")
    expect(open_screen(gm, "log")).to_contain_text("The party enters Elsewhere")

    make_common(gm, "wolf")
    held = []
    gm.page.context.route("**/python/worker.js*", lambda route: held.append(route))
    gm.reload().run(
        """await game.scenes.getName('Caves').activate();
        const wolf = game.scenes.getName('Caves').tokens.getName('Cave wolf');
        for (const hidden of [true, false]) await wolf.update({ hidden });
        for (let n = 0; n < 6; n++) await game.time.advance(300);
        for (let n = 0; n < 3; n++) game.modules.get('foreboding').api.send('refresh-actors');"""
    )
    gm.told("is starting")
    gm.page.wait_for_timeout(300)
    expect(gm.page.locator("#notifications li")).to_have_count(1)
    held[0].continue_()
    expect(encounters(gm)).to_contain_text(["Moor · Day 1, watch 1, Turn 3"])
    expect(gm.cards.filter(has_text="Common knowledge").filter(has_text="Wolf")).to_have_count(1)
    expect(gm.page.locator("#notifications")).not_to_contain_text("is starting")


def test_a_restored_campaign_counts_time_from_now_and_a_tool_works_once(foundry, gm):
    settle(gm)
    file = save_file(gm)
    advance(gm, 1800)
    restore(gm, file)
    gm.told("is now this world")
    gm.close_windows()
    gm.page.locator("[data-tool=foreboding-turn]").click(click_count=3)
    assert "Turn 1" in gm.do("undo")["notice"]
    assert "nothing to undo" in gm.send("undo")["refused"]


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

    gm.do("call-guard", lair="Run")
    ben.say("/fb encounter")
    ben.told("Only the guard")
    ana.say("/fb encounter")
    expect(encounters(ben)).to_have_count(2)
    expect(ana.page.locator(".chat-popout")).to_have_count(0)


def test_a_call_or_a_question_is_not_missed_and_typing_outlasts_a_redraw(foundry, gm):
    ana, ben = foundry.join("Ana"), foundry.join("Ben")
    settle(gm)
    gm.do("edit-monster", id="wyvern", frequency="Rare")
    gm.do("save-character", id=id_of("Brindle"), monster_lore=1)
    gm.do("edit-ruleset", target=-40)  # every check is a Legendary Success
    ana.click_for_lore("Wyvern")
    question = ana.cards.last.get_by_label("questions left")
    question.press_sequentially("Does it")
    gm.do(
        "share-notes",
        **ana.cards.last.locator("[data-command=share-notes]").evaluate("(b) => JSON.parse(b.dataset.args)"),
    )
    expect(ana.cards.locator("[data-command=share-notes]")).to_have_count(0)
    question = ana.cards.get_by_label("questions left")
    expect(question).to_be_focused()
    ana.page.keyboard.type(" swim?")
    expect(question).to_have_value("Does it swim?")

    for client in (gm, ben):
        client.run("ui.sidebar.collapse()")
    ana.page.keyboard.press("Enter")
    waiting = gm.page.locator(".chat-popout")
    expect(waiting).to_contain_text("Does it swim?")
    expect(question).to_have_value("")
    waiting.get_by_role("button", name="No", exact=True).click()
    expect(waiting).to_have_count(0)

    gm.do("set-guard", character=id_of("Corvin"))
    gm.do("call-guard")
    ben.page.locator(".chat-popout").get_by_role("button", name="Roll").click()
    expect(ben.page.locator(".chat-popout")).to_have_count(0)
    expect(encounters(ana)).to_have_count(1)
    expect(waiting).to_have_count(0)
