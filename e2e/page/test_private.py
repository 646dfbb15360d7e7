"""Handing the device to one player, the players' window, and print."""

import re

from playwright.sync_api import expect

from e2e.page.tab import CARD, Tab


def test_the_private_view_holds_one_players_rumors_until_handed_back(tab):
    tab.click(tab.tokens.first)
    tab.go("Field guides")
    tab.press("Odo")
    tab.press("Hand the device to Odo")

    def private():
        expect(tab.title).to_have_text("For Odo alone")
        expect(tab.cards.first).to_contain_text("Hearsay · Odo")
        html = "".join(tab.page.inner_html(part) for part in ("#banners", "#screen", "body > aside"))
        assert re.findall("GM only|fb-truth|Hearsay · Agnes|Roll encounter", html, re.IGNORECASE) == []

    private()
    tab.page.get_by_text("Write a note").first.click()
    tab.page.get_by_role("textbox", name="Own notes").first.fill("Ask the miller")
    tab.press("Save the note")
    expect(tab.page.locator(".fb-jotting")).to_have_text("Ask the miller")
    tab.page.keyboard.press("1")
    tab.page.go_back()
    tab.page.go_back()
    private()
    tab.reload()
    private()

    tab.button("Hand back to the GM").click()
    tab.page.keyboard.press("Enter")
    expect(tab.dialog).to_have_count(0)
    private()
    tab.confirm("Hand back to the GM")
    expect(tab.button("Roll encounter")).to_be_visible()


def test_the_players_window_follows_undo_reload_and_another_campaign(tab):
    players = tab.players_window()
    card = players.locator(f"#{tab.roll()}")
    expect(card).to_be_visible()
    players.reload()
    expect(card).to_be_visible()
    tab.press("Undo")
    expect(card).to_have_count(0)
    tab.begin("Another")
    expect(players.locator(f"#{tab.roll()}")).to_be_visible()
    expect(players.locator(f"{CARD} button")).to_have_count(0)


def test_a_players_window_follows_its_own_tab_only(tab):
    players = tab.players_window()
    other = Tab(tab.page.context.new_page())
    tab.begin("Mine", starter=False)
    expect(players.get_by_role("heading", level=1)).to_have_text("Foreboding")
    theirs = other.players_window()
    expect(theirs.locator(f"#{other.roll()}")).to_be_visible()
    expect(players.locator(CARD)).to_have_count(0)


def test_each_sheet_prints_alone(tab):
    tab.page.evaluate("() => { window.print = () => document.body.dataset.printing = ''; }")
    tab.click(tab.tokens.first)
    tab.press("Print")
    for sheet, text, pages in (
        ("The GM’s grid", "Sedge Dog", 1),
        ("The guard’s grid, blank", "Spoor", 1),
        ("Rumor slips", "Odo", None),
        ("The field guide of Agnes", "Agnes", None),
    ):
        tab.press(sheet)
        tab.page.wait_for_selector("body[data-printing]")
        tab.page.emulate_media(media="print")
        expect(tab.page.locator("#paper")).to_contain_text(text)
        expect(tab.page.locator("#screen")).to_be_hidden()
        pdf = tab.page.pdf(prefer_css_page_size=True)
        assert pages in (None, len(re.findall(rb"/Type /Page\b", pdf)))
        tab.page.emulate_media(media="screen")
        tab.page.evaluate("delete document.body.dataset.printing")
    tab.go("Play")
    expect(tab.page.locator("#paper")).to_be_empty()
