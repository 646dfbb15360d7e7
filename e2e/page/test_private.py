"""Handing the device to one player, the players' window, and print."""

import re

from playwright.sync_api import expect

from e2e.page.table import CARD, Table


def test_the_private_view_holds_one_players_rumors_until_handed_back(table):
    table.click(table.tokens.first)
    table.go("Field guides")
    table.press("Odo")
    table.press("Hand the device to Odo")

    def private():
        expect(table.title).to_have_text("For Odo alone")
        expect(table.cards.first).to_contain_text("Hearsay · Odo")
        html = "".join(table.page.inner_html(part) for part in ("#banners", "#screen", "body > aside"))
        assert re.findall("GM only|fb-truth|Hearsay · Agnes|Roll encounter", html, re.IGNORECASE) == []

    private()
    table.page.get_by_text("Write a note").first.click()
    table.page.get_by_role("textbox", name="Own notes").first.fill("Ask the miller")
    table.press("Save the note")
    expect(table.page.locator(".fb-jotting")).to_have_text("Ask the miller")
    table.page.keyboard.press("1")
    table.page.go_back()
    table.page.go_back()
    private()
    table.reload()
    private()

    table.button("Hand back to the GM").click()
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_have_count(0)
    private()
    table.confirm("Hand back to the GM")
    expect(table.button("Roll encounter")).to_be_visible()


def test_the_players_window_follows_undo_reload_and_another_campaign(table):
    players = table.players_window()
    card = players.locator(f"#{table.roll()}")
    expect(card).to_be_visible()
    players.reload()
    expect(card).to_be_visible()
    table.press("Undo")
    expect(card).to_have_count(0)
    table.begin("Another")
    expect(players.locator(f"#{table.roll()}")).to_be_visible()
    expect(players.locator(f"{CARD} button")).to_have_count(0)


def test_a_players_window_follows_its_own_tab_only(table):
    players = table.players_window()
    other = Table(table.page.context.new_page())
    table.begin("Mine", starter=False)
    expect(players.get_by_role("heading", level=1)).to_have_text("Foreboding")
    theirs = other.players_window()
    expect(theirs.locator(f"#{other.roll()}")).to_be_visible()
    expect(players.locator(CARD)).to_have_count(0)


def test_each_sheet_prints_alone(table):
    table.page.evaluate("() => { window.print = () => document.body.dataset.printing = ''; }")
    table.click(table.tokens.first)
    table.press("Print")
    for sheet, text, pages in (
        ("The GM’s grid", "Sedge Dog", 1),
        ("The guard’s grid, blank", "Spoor", 1),
        ("Rumor slips", "Odo", None),
        ("The field guide of Agnes", "Agnes", None),
    ):
        table.press(sheet)
        table.page.wait_for_selector("body[data-printing]")
        table.page.emulate_media(media="print")
        expect(table.page.locator("#paper")).to_contain_text(text)
        expect(table.page.locator("#screen")).to_be_hidden()
        pdf = table.page.pdf(prefer_css_page_size=True)
        assert pages in (None, len(re.findall(rb"/Type /Page\b", pdf)))
        table.page.emulate_media(media="screen")
        table.page.evaluate("delete document.body.dataset.printing")
    table.go("Play")
    expect(table.page.locator("#paper")).to_be_empty()
