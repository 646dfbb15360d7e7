"""A world's first question, and lore checks that use the live sheets."""

from playwright.sync_api import expect

from e2e.foundry.world import small_world


def test_the_suggested_ruleset_rolls_the_sheets_own_skill_and_an_edit_asks_the_gm_alone(new_foundry):
    world = small_world({"Ana": "Brindle", "Ben": "Corvin"})
    world["documents"]["Actor"][0]["derived"]["skills"] = {"nat": {"total": 30, "value": 1}}
    foundry = new_foundry(world=world)
    gm, ana, ben = foundry.begin(), foundry.join("Ana"), foundry.join("Ben")
    gm.run("game.modules.get('foreboding').api.openScreen()")
    expect(gm.screen.get_by_role("radio", name="Fifth edition")).to_be_checked()
    gm.screen.get_by_role("button", name="Play with these rules").click()
    expect(gm.screen.locator("#fb-setup")).to_have_count(0)
    gm.run("game.modules.get('foreboding').api.openScreen('party')")
    nature = gm.screen.get_by_role("group", name="Brindle").get_by_role("spinbutton", name="Nature")
    expect(nature).to_have_value("30")
    expect(nature).not_to_be_editable()
    gm.close_windows()

    ana.click_for_lore("Wyvern")
    expect(ben.cards.filter(has_text="Nature")).to_contain_text("Legendary Success")
    expect(ana.cards.filter(has_text="questions left")).to_contain_text("+ 30")
    gm.do("edit-monster", id="wyvern", threat="9")
    gm.cards.get_by_role("button", name="Tell them the truth").click()
    expect(ana.cards.last).to_contain_text("From the GM")
    assert "no longer true" not in foundry.received("Ana")
