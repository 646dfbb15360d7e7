"""The classics on the built page, with the network off."""

from playwright.sync_api import expect


def test_a_ready_region_plays_and_its_monsters_can_be_changed(tab):
    page = tab.page
    tab.go("Regions")
    tab.press("Swamp", page.locator("#fb-ready-regions"))
    expect(tab.title).to_have_text("Swamp")

    tab.go("Bestiary")
    tab.enter("Search", "trolls")
    tab.press("Troll", page.locator(".fb-monsters"))
    expect(page.locator("#fb-classic")).to_contain_text("our entry on the Troll")
    tab.enter("Facts", "The troll hates fire.\nIts den is called a troll hole.")
    expect(page.get_by_text("Players read: “It hates fire.”")).to_be_visible()
    expect(page.get_by_text("This gives its name away")).to_be_visible()
    tab.press("Choose another")
    page.get_by_label("Fill its blanks from").select_option("Ogre")
    expect(page.locator("#fb-classic")).to_contain_text("our entry on the Ogre")
    tab.press("Use none")
    expect(page.locator("#fb-classic")).to_contain_text("None of our entries")

    tab.go("Bestiary")
    tab.confirm("Redraw drafts")
    expect(tab.toast).to_contain_text("Redrew the drafts of 1 monster")
