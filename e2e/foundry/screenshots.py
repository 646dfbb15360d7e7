"""Retakes the manual's pictures: `make module && .venv/bin/python -m e2e.foundry.screenshots`."""

from playwright.sync_api import expect

from e2e.browser import DIST, chromium, seed_dice
from e2e.foundry.play import open_screen
from e2e.foundry.stand_in import StandIn
from e2e.foundry.world import id_of
from e2e.pictures import save_picture

ONLY_OURS = """#notifications, #scene-controls, .token { display: none !important }
#foreboding-screen { translate: -50px }"""


def shoot(client, name):
    client.page.mouse.move(0, 0)
    client.page.evaluate("document.activeElement.blur(); document.fonts.ready")
    save_picture(f"foundry-{name}", client.page.screenshot(style=ONLY_OURS, animations="disabled"))


def main():
    with chromium("--disable-lcd-text") as browser:

        def seeded_context(**options):
            context = browser.new_context(**options)
            seed_dice(context, 7)
            return context

        foundry = StandIn(DIST / "module", seeded_context)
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
