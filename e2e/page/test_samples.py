"""A real bestiary and a real table, imported and played."""

import re

from playwright.sync_api import expect


def test_level_one_of_the_ose_dungeon(table, samples):
    table.go("Import")
    table.page.get_by_label("File to import").set_input_files(samples / "fvtt-ose-monsters.db")
    expect(table.title).to_have_text("Import preview")
    table.press("Import", table.page.locator(".fb-heading"))
    expect(table.title).to_have_text("Bestiary")
    table.go("Import")
    table.page.get_by_label("File to import").set_input_files(samples / "table-ose-dungeon-d20.md")
    table.press(re.compile(r"Import and play .*Level 1$"))
    expect(table.title).to_contain_text("Level 1")

    for row, name, dice, number in (("20", "Wolf", "2d6", "6 5"), ("6", "Goblin", "2d4", "3 4")):
        table.press("Use real dice")
        for roll in (row, "1"):
            table.dialog.get_by_role("textbox").fill(roll)
            table.press("Use this roll")
        while "number" not in table.dialog.get_by_role("heading").inner_text().lower():
            table.press("Roll it for me")
        expect(table.dialog).to_contain_text(f"Roll {dice}")
        table.throw(number)
        card = table.card("monster")
        expect(card.locator(".fb-aside")).to_contain_text(name)
        expect(card.locator("dd").first).to_have_text(str(sum(map(int, number.split()))))

    before = table.card_ids()
    table.click(table.token_of("Goblin"))
    assert table.card_ids()[0] not in before
    expect(table.cards.first).to_contain_text(re.compile(r"Name\s*Goblin.*Threat\s*1\s", re.DOTALL))
