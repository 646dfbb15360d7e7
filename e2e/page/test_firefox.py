"""The one file in the system's Firefox, which Playwright drives over WebDriver BiDi."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browser import is_local
from e2e.page.table import Table

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OFF_THE_NETWORK = {"network.dns.disabled": True, "network.proxy.type": 0}
# Firefox has no command for emulating these.
UNEMULATED = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")


def play():
    faults = []
    with sync_playwright() as playwright:
        firefox = playwright.firefox.launch(
            channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=OFF_THE_NETWORK
        )
        context = firefox.new_context(**UNEMULATED)
        context.set_default_timeout(90_000)
        context.on("weberror", lambda event: faults.append(event.error.message))
        context.on("request", lambda request: is_local(request.url) or faults.append(request.url))
        table = Table(context.new_page())
        table.click(table.tokens.first)
        expect(table.card("hearsay")).to_be_visible()
        players = table.players_window()
        card = table.roll()
        expect(players.locator(f"#{card}")).to_be_visible()
        table.reload()
        assert card in table.card_ids()
        firefox.close()
    assert faults == []


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not on PATH.")
def test_it_starts_rolls_and_remembers_in_firefox():
    with ThreadPoolExecutor() as thread:  # this thread's Playwright holds Chromium
        thread.submit(play).result()
