"""Retakes the manual's screenshots: `make page && .venv/bin/python -m e2e.screenshots`."""

from e2e.browser import ROOT, chromium
from e2e.page.tab import Tab
from tests.views.evening import evening

IMAGES = ROOT / "docs" / "images"
DESKTOP = {"width": 1360, "height": 1000}
PHONE = {"width": 390, "height": 844}
# The paper's shading would triple each file's size.
FLAT = ".fb-on-page { background-image: none }"


def shoot(page, name):
    page.add_style_tag(content=FLAT)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0); document.fonts.ready")
    page.screenshot(path=IMAGES / f"{name}.png", style="#toast, #banners { display: none !important }")


def main():
    with chromium("--disable-lcd-text") as browser:
        context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce", offline=True)
        tab = Tab(context.new_page())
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
        page.set_viewport_size(DESKTOP | {"height": 860})
        shoot(page, "odds")
        tab.go("Play")
        page.set_viewport_size(PHONE)
        shoot(page, "phone")


if __name__ == "__main__":
    main()
