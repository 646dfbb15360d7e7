"""A region with groups, leads and a night tab, written and travelled on the built page."""

import re

from playwright.sync_api import expect

from e2e.page.test_editors import field, paste, write


def test_leads_groups_and_nights_are_written_and_a_day_is_travelled(tab):
    page = tab.page
    tab.go("Prep")
    field(page, "Or name a blank one").fill("Old Forest")
    tab.press("Add region")
    rows = ["1 ogre with 2d4 goblins", "→ Animals", "Roll twice", "A horn sounds, far off.", "No encounter"]
    paste(field(page, "Monster, row 2"), "\n".join(rows))
    expect(field(page, "Monster, row 2")).to_have_value("Ogre + 2d4 Goblin")
    write(tab, "GM’s note, row 2", "They quarrel over a goat.")
    tab.enter("Folder", "The wilds")
    tab.press("Open Animals")
    tab.enter("Monster, row 1", "→ Old Forest")
    expect(tab.toast).to_contain_text("Animals → Old Forest → Animals")
    tab.enter("Monster, row 1", "2d6 wolves")
    tab.press("Old Forest")
    tab.press("Shadowdark")
    page.get_by_role("combobox", name="Roll the grid").select_option("0")
    tab.enter("Turns between checks", "0")
    tab.press("Add a night table")
    expect(tab.title).to_have_text("Old Forest by night")

    tab.go("Regions")
    expect(page.get_by_role("heading", name="The wilds")).to_be_visible()
    expect(page.locator("#fb-sub-tables")).to_contain_text("2 sub-tables")
    tab.press("Play Old Forest")
    expect(tab.tokens).to_have_count(0)
    tab.roll_by_hand("1 2", "1", "5")
    expect(page.get_by_role("rowheader", name="3 › 1")).to_be_visible()
    tab.roll_by_hand("1 1", "1")
    expect(tab.tokens).to_have_count(2)
    expect(tab.card("monster")).to_contain_text(re.compile("quarrel over a goat.*Activity", re.S))

    page.locator("#fb-now").click()
    page.get_by_role("combobox", name="Watch 2").select_option(index=2)
    tab.settle()
    tab.press("Next watch")
    expect(page.locator("#fb-now")).to_have_text("Day 1, watch 2, Turn 0")
    expect(page.locator("#fb-guard")).to_have_value(page.locator("#fb-rota-2").input_value())
    tab.press("Next day")
    expect(page.locator("#fb-now")).not_to_have_text("Day 1, watch 2, Turn 0")
