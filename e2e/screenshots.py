"""Retakes the manual's pictures of the page: `make page && .venv/bin/python -m e2e.screenshots`."""

import re

from e2e.browser import chromium, seed_dice
from e2e.page.tab import Tab
from e2e.pictures import save_picture
from tests.views.evening import evening

DESKTOP = {"width": 1280, "height": 940}
PHONE = {"width": 390, "height": 844}
MARGIN = 8
# The paper's shading would triple each file's size.
PLAIN = """#toast, #banners, .foreboding-offer { display: none !important }
.fb-on-page { background-image: none !important }"""
OWN_TABLE = """The Old Road
1 2d4 goblins
2 1 ogre with 1d6 wolves
3 Giant spider
4 A troll under a bridge
5 Lantern Hag
6 A cold wind puts out the torches."""


def shoot(page, name, part=None, height=None):
    """The window, or else one part of the page, down to `height`."""
    page.mouse.move(0, 0)
    page.add_style_tag(content=PLAIN)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0); document.fonts.ready")
    clip = None
    if part:
        box = part.bounding_box()
        clip = {"x": box["x"] - MARGIN, "y": box["y"] - MARGIN, "width": box["width"] + 2 * MARGIN}
        clip["height"] = height or box["height"] + 2 * MARGIN
    save_picture(name, page.screenshot(clip=clip, full_page=bool(clip), animations="disabled"))


def new_tab(browser):
    context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce", offline=True)
    seed_dice(context, 7)
    return Tab(context.new_page())


def first_evening(tab):
    """Takes each step that docs/first-evening.md describes."""
    page = tab.page
    tab.go("Regions")
    tab.press(re.compile("^Edit .*Parish"))
    shoot(page, "first-grid", page.locator(".fb-editor"), 442)
    tab.go("Play")
    tab.roll_by_hand("1 3", "3")
    tab.roll_by_hand("1 3", "4")
    shoot(page, "first-check", page.locator(".fb-play"), 1040)

    tab.press(re.compile("^Agnes"))
    tab.click(tab.token_of("Wading Widow"))
    shoot(page, "first-click", tab.card("hearsay"))
    tab.go("Settings")
    tab.tick("Roll physical dice")
    tab.go("Play")
    tab.press("Study it for a Turn", tab.card("hearsay"))
    tab.throw("7 13")
    tab.go("Field guides")
    shoot(page, "first-lie", page.locator(".fb-entry", has_text="Wading Widow"))

    tab.go("Import")
    page.get_by_label("Paste a table").fill(OWN_TABLE)
    tab.press("Read the text")
    shoot(page, "first-import", page.locator(".fb-import-table"))


def later_evening(tab):
    page = tab.page
    tab.restore(evening("hunt").save().encode(), "Restore a save file")
    tab.cards.first.wait_for()
    shoot(page, "play")
    tab.go("Field guides")
    shoot(page, "field-guide")
    tab.go("Ledger")
    tab.press("Wading Widow")
    shoot(page, "ledger")
    tab.go("Odds")
    tab.press("Light or dark")
    shoot(page, "odds")
    tab.go("Play")
    page.set_viewport_size(PHONE)
    shoot(page, "phone")


def main():
    with chromium("--disable-lcd-text") as browser:
        later_evening(new_tab(browser))
        first_evening(new_tab(browser))


if __name__ == "__main__":
    main()
