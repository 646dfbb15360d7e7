"""The one file in the system's Firefox, which Playwright drives over WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.browser import is_local
from e2e.page.table import Table

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# Firefox has no command for emulating these.
UNEMULATED = dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null")


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not on PATH.")
def test_it_starts_rolls_and_remembers_in_firefox(playwright):
    with playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX) as firefox:
        context = firefox.new_context(**UNEMULATED)
        context.set_default_timeout(90_000)
        faults = []
        context.on("weberror", lambda event: faults.append(event.error.message))
        context.on("request", lambda request: is_local(request.url) or faults.append(request.url))
        table = Table(context.new_page())
        card = table.roll()
        table.click(table.tokens.first)
        expect(table.card("hearsay")).to_be_visible()
        table.reload()
        assert card in table.card_ids()
    assert faults == []
