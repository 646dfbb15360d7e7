"""A GM chooses a lore ruleset, fills in the party for it, and plays it."""

from playwright.sync_api import expect

from e2e.page import axe


def test_fifth_edition_then_pathfinder_then_an_edit(tab):
    page = tab.page
    page.get_by_text("Which game do you play?").click()
    expect(page.get_by_role("group", name="Who has Monster Lore?")).to_be_visible()
    page.get_by_role("radio", name="Fifth edition").check()
    expect(page.get_by_role("group", name="Who has Monster Lore?")).to_be_hidden()
    tab.tick("Odo", page.get_by_role("group", name="Who can track?"))
    assert axe.violations(page) == []
    tab.press("Play with these rules")
    expect(page.locator("#fb-setup")).to_have_count(0)

    tab.go("Party")
    odo = page.get_by_role("group", name="Odo")
    expect(odo.get_by_label("Can track")).to_be_checked()
    tab.enter("Arcana", "30", odo)
    assert axe.violations(page) == []
    tab.go("Play")
    tab.click(tab.token_of("Mud Sexton"))
    expect(tab.cards.filter(has_text="Odo")).to_contain_text("Legendary Success")

    tab.go("Settings")
    page.get_by_label("Ruleset").select_option("roll-under")
    tab.settle()
    page.get_by_label("Ruleset").select_option("pf2e")
    tab.settle()
    tab.go("Odds")
    expect(page.get_by_role("row", name="Famous, Unique")).to_contain_text("28")
    tab.go("Play")
    tab.click(tab.token_of("Sedge Dog"))
    expect(tab.cards.first).to_contain_text("Difficulty")
    expect(tab.cards.first.locator(".fb-die")).to_have_count(0)

    tab.go("Bestiary")
    tab.press("Mud Sexton")
    tab.enter("Threat", "9")
    tab.press("Tell them the truth")
    tab.go("Play")
    expect(tab.cards.first).to_contain_text("From the GM")
