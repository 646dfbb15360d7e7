"""A walk through every screen, with something on each."""

import re

from e2e.page.evening import GRID


def tour(table):
    """Yields each screen's name and its page."""
    page = table.page
    yield "fresh", page
    table.click(table.tokens.first)
    yield "hearsay", page
    page.keyboard.press("?")
    table.dialog.wait_for()
    yield "shortcuts", page
    table.press("Close", table.dialog)
    for face in "6543":
        table.roll_by_hand("3 4", face)
    table.press("Use real dice")
    yield "dice", page
    table.throw("3 4", "1")
    yield "play", page
    players = table.players_window()
    players.set_viewport_size(page.viewport_size)
    yield "players", players
    players.close()
    table.press("Print")
    yield "print", page
    table.go("Play")
    table.click(page.get_by_title("Who knows what").first)
    yield "token", page
    table.go("Regions")
    yield "regions", page
    table.press(re.compile("^Edit "))
    yield "region", page
    table.press(re.compile("^Open "))
    yield "monster", page
    for screen in ("Bestiary", "Party", "Import"):
        table.go(screen)
        yield screen.lower(), page
    page.get_by_label("Paste a table").fill(GRID)
    table.press("Read the text")
    yield "preview", page
    for screen in ("Ledger", "Odds", "Log", "Settings", "Saves", "Field guides"):
        table.go(screen)
        yield screen.lower(), page
    table.press(re.compile("^Hand the device"))
    table.button("Hand back to the GM").wait_for()
    yield "private", page
    table.button("Hand back to the GM").click()
    yield "confirm", page
