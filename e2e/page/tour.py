"""A walk through every screen, with something on each."""

import re

from e2e.page.evening import GRID


def tour(tab):
    """Yields each screen's name and its page."""
    page = tab.page
    yield "fresh", page
    tab.click(tab.tokens.first)
    yield "hearsay", page
    for button in ("Show as a QR code", "Copy as Markdown"):
        tab.press(button)
        yield button, page
        tab.press("Close", tab.dialog)
    page.keyboard.press("?")
    tab.dialog.wait_for()
    yield "shortcuts", page
    tab.press("Close", tab.dialog)
    for face in "6543":
        tab.roll_by_hand("3 4", face)
    tab.press("Use real dice")
    yield "dice", page
    tab.throw("3 4", "1")
    yield "play", page
    players = tab.players_window()
    players.set_viewport_size(page.viewport_size)
    yield "players", players
    players.close()
    tab.press("Print")
    yield "print", page
    tab.go("Play")
    tab.click(page.get_by_title("Who knows what").first)
    yield "token", page
    tab.go("Regions")
    yield "regions", page
    tab.press(re.compile("^Edit "))
    yield "region", page
    tab.press(re.compile("^Open "))
    yield "monster", page
    for screen in ("Bestiary", "Party", "Import"):
        tab.go(screen)
        yield screen.lower(), page
    page.get_by_label("Paste a table").fill(GRID)
    tab.press("Read the text")
    yield "preview", page
    for screen in ("Ledger", "Odds", "Log", "Settings", "Saves", "Field guides"):
        tab.go(screen)
        yield screen.lower(), page
    tab.press(re.compile("^Hand the device"))
    tab.button("Hand back to the GM").wait_for()
    yield "private", page
    tab.button("Hand back to the GM").click()
    yield "confirm", page
