"""Double clicks, removals, and text that was never sent."""

import re

from playwright.sync_api import expect

from e2e.page.tab import Tab


def test_a_double_click_does_one_thing_and_a_removal_offers_undo(tab):
    page = tab.page
    for delay in (0, 120):  # the second click comes during the command, or after it
        tab.button("Roll encounter").dblclick(delay=delay)
        tab.settle()
        tab.press("Undo")
        expect(tab.button("Undo")).to_be_disabled()

    tab.go("Party")
    party = page.locator("[id^=fb-character-]")
    tab.button("Remove Agnes").dblclick(delay=120)
    tab.settle()
    expect(party).to_have_count(3)
    expect(tab.offer).to_contain_text("Agnes")
    tab.button("Undo", tab.offer).dblclick(delay=120)
    expect(party).to_have_count(4)
    expect(tab.offer).to_have_count(0)

    tab.go("Regions")
    tab.press(re.compile("^Edit "))
    bins = page.locator("[data-command=remove-row]")
    rows = bins.count()
    bins.nth(2).dblclick(delay=120)
    expect(tab.offer).to_contain_text(re.compile("row", re.IGNORECASE))
    expect(bins).to_have_count(rows - 1)

    other = Tab(page.context.new_page())
    other.roll()
    tab.press("Undo", tab.offer)
    expect(tab.toast).to_contain_text("no longer the last thing done")


def test_typed_text_outlives_a_redraw_a_reload_and_a_closed_tab(tab):
    def name(tab):
        return tab.page.get_by_role("form", name="A new character").get_by_label("Name")

    tab.go("Party")
    name(tab).fill("Half a na")
    odo = tab.page.get_by_role("group", name="Odo")
    tab.enter("Level", "5", odo)
    expect(name(tab)).to_have_value("Half a na")
    tab.press("Undo")
    expect(odo.get_by_label("Level")).to_have_value("1")

    odo.get_by_label("Name").fill("Odo the Bo")
    tab.reload()
    expect(odo.get_by_label("Name")).to_have_value("Odo the Bo")
    odo.get_by_label("Name").focus()
    tab.page.keyboard.press("Tab")
    expect(tab.page.get_by_role("group", name="Odo the Bo")).to_be_visible()

    tab.page.close()
    tab = Tab(tab.page.context.new_page())
    tab.go("Party")
    expect(name(tab)).to_have_value("Half a na")
    tab.press("Add character")
    expect(name(tab)).to_have_value("")
    assert tab.page.evaluate("Object.keys(localStorage)") == []


def test_a_players_typing_comes_back_to_them_alone(tab):
    page, note = tab.page, tab.page.get_by_role("textbox", name="Own notes").first

    def hand_to(name):
        tab.go("Field guides")
        tab.press(name)
        tab.press(f"Hand the device to {name}")
        expect(tab.title).to_have_text(f"For {name} alone")

    def typed():
        return "".join(page.locator("input, textarea").evaluate_all("all => all.map((one) => one.value)"))

    tab.click(tab.tokens.first)
    hand_to("Odo")
    page.get_by_text("Write a note").first.click()
    note.fill("I took the ring")
    assert page.locator("form[data-command]:not([autocomplete=off])").count() == 0
    tab.confirm("Hand back to the GM")
    hand_to("Agnes")
    assert typed() == ""
    tab.confirm("Hand back to the GM")
    tab.go("Field guides")
    tab.press("Odo")
    assert typed() == ""
    hand_to("Odo")
    expect(note).to_have_value("I took the ring")
