"""Retakes the manual's pictures: `make module && .venv/bin/python -m e2e.foundry.screenshots`."""

from playwright.sync_api import expect

from e2e.browser import DIST, ROOT, chromium
from e2e.foundry.play import open_screen
from e2e.foundry.stand_in import StandIn
from e2e.foundry.world import id_of

ONLY_OURS = """#notifications, #scene-controls, .token { display: none !important }
#foreboding-screen { translate: -50px }"""


def shoot(client, name):
    client.page.mouse.move(0, 0)
    client.page.evaluate("document.activeElement.blur(); document.fonts.ready")
    client.page.screenshot(
        path=ROOT / f"docs/images/foundry-{name}.png", style=ONLY_OURS, animations="disabled"
    )


def main():
    with chromium("--disable-lcd-text") as browser:
        foundry = StandIn(DIST / "module", browser.new_context)
        gm, ana = foundry.begin(), foundry.join("Ana", theme="light")
        gm.do("save-character", id=id_of("Brindle"), monster_lore=1, can_track=True)
        gm.do("set-guard", character=id_of("Brindle"))
        for row, column in [("2 3", "5"), ("4 4", "6"), ("3 3", "4"), ("3 4", "1")]:
            gm.do("roll-encounter", typed=[row, column], roll_rest=True)
        open_screen(gm, "play")
        gm.cards.nth(2).evaluate("(card) => card.closest('li').scrollIntoView()")
        shoot(gm, "gm")
        ana.tool("guide")
        expect(ana.guide).to_contain_text("Known for certain")
        shoot(ana, "player")
        foundry.close()


if __name__ == "__main__":
    main()
