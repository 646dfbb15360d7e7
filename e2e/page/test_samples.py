"""A real bestiary and a real table, imported and played."""

import re

from playwright.sync_api import expect


def test_level_one_of_the_ose_dungeon(tab, samples):
    tab.go("Import")
    tab.page.get_by_label("File to import").set_input_files(samples / "fvtt-ose-monsters.db")
    expect(tab.title).to_have_text("Import preview")
    tab.press("Import", tab.page.locator(".fb-heading"))
    expect(tab.title).to_have_text("Bestiary")
    tab.go("Import")
    tab.page.get_by_label("File to import").set_input_files(samples / "table-ose-dungeon-d20.md")
    tab.press(re.compile(r"Import and play .*Level 1$"))
    expect(tab.title).to_contain_text("Level 1")

    for row, name, dice, number in (("20", "Wolf", "2d6", "6 5"), ("6", "Goblin", "2d4", "3 4")):
        tab.press("Use real dice")
        for roll in (row, "1"):
            tab.dialog.get_by_role("textbox").fill(roll)
            tab.press("Use this roll")
        while "number" not in tab.dialog.get_by_role("heading").inner_text().lower():
            tab.press("Roll it for me")
        expect(tab.dialog).to_contain_text(f"Roll {dice}")
        tab.throw(number)
        card = tab.card("monster")
        expect(card.locator(".fb-aside")).to_contain_text(name)
        expect(card.locator("dd").first).to_have_text(str(sum(map(int, number.split()))))

    before = tab.card_ids()
    tab.click(tab.token_of("Goblin"))
    assert tab.card_ids()[0] not in before
    expect(tab.cards.first).to_contain_text(re.compile(r"Name\s*Goblin.*Threat\s*1\s", re.DOTALL))
