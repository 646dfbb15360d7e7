"""Every screen for every user: screen readers, both themes, a phone, and the keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from e2e.page import axe
from e2e.page.tab import PHONE
from e2e.page.tour import tour


def unfit_for_a_phone(page):
    page.evaluate("scrollTo(0, 0)")  # or what has slid under Play's heading counts as too small
    width = page.evaluate("document.documentElement.scrollWidth")
    return ([f"{width} px wide"] if width > 390 else []) + axe.run(page, runOnly="target-size")


@pytest.mark.parametrize(
    ("device", "faults"), [({}, axe.violations), (PHONE, unfit_for_a_phone)], ids=["axe", "phone"]
)
def test_every_screen(new_tab, device, faults):
    tab = new_tab(reduced_motion="reduce", **device)
    found = {name: faults(page) for name, page in tour(tab)}
    assert [f"{name}: {fault}" for name, faults in found.items() for fault in faults] == []


def test_play_by_keyboard(tab):
    page, keys = tab.page, tab.page.keyboard
    keys.press("r")
    expect(page.locator("[aria-live]")).to_contain_text(tab.cards.first.get_by_role("heading").inner_text())
    card = page.locator(f"#{tab.card_ids()[0]}")
    keys.press("Control+z")
    expect(card).to_contain_text("Withdrawn")
    keys.press("Control+Shift+z")
    expect(card).not_to_contain_text("Withdrawn")
    keys.press("Control+z")
    expect(card).to_contain_text("Withdrawn")

    for _ in range(40):
        keys.press("Tab")
        if page.locator(".foreboding-token:focus").count():
            break
    keys.press("Enter")
    expect(tab.card("hearsay")).to_be_visible()
    expect(page.locator(".foreboding-token:focus")).to_have_count(1)

    keys.press("?")
    expect(tab.dialog).to_contain_text(re.compile(r"R\s*Roll encounter"))
    keys.press("Escape")
    cards = tab.card_ids()
    keys.press("/")
    keys.type("rr")
    expect(page.get_by_text("No monster has that name.")).to_be_visible()
    assert tab.card_ids() == cards
    keys.press("Tab")
    keys.press("6")
    expect(tab.title).to_have_text("Log")
    page.go_back()
    expect(tab.button("Roll encounter")).to_be_visible()


def test_real_dice_by_keyboard_end_on_the_card(tab):
    keys = tab.page.keyboard
    keys.press("d")
    for dice, roll in (("2d6", "3 4"), ("1d6", "4")):
        expect(tab.dialog).to_contain_text(f"Roll {dice}")
        keys.type(f"{roll}\n")
    expect(tab.card("tracks")).to_be_focused()
    expect(tab.page.locator("[aria-live]")).to_contain_text("Tracks")
    keys.press("Tab")
    expect(tab.button("Follow")).to_be_focused()


def test_the_chosen_theme_is_kept(new_tab):
    tab = new_tab(color_scheme="dark")
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    tab.press("Light or dark")
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(new_tab, motion, moves):
    tab = new_tab("addEventListener('animationstart', () => { window.moved = true; })", reduced_motion=motion)
    tab.roll()
    tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert tab.page.evaluate("window.moved === true") is moves
