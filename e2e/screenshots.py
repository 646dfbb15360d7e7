"""Retakes the manual's screenshots: `make page && .venv/bin/python -m e2e.screenshots`."""

from e2e.browser import ROOT, chromium
from e2e.page.table import Table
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
        table = Table(context.new_page())
        page = table.page
        table.restore(evening("hunt").save().encode(), "Restore a save file")
        table.cards.first.wait_for()
        shoot(page, "play")
        table.go("Field guides")
        shoot(page, "field-guide")
        table.go("Ledger")
        table.press("Wading Widow")
        shoot(page, "ledger")
        table.go("Odds")
        table.press("Light or dark")
        page.set_viewport_size(DESKTOP | {"height": 860})
        shoot(page, "odds")
        table.go("Play")
        page.set_viewport_size(PHONE)
        shoot(page, "phone")


if __name__ == "__main__":
    main()
