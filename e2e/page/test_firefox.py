"""The one file in Firefox."""

import pytest

from e2e.browser import is_local
from e2e.page.firefox import FIREFOX, firefox
from e2e.page.tab import CARD, ONE_FILE


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not on PATH.")
def test_it_starts_rolls_and_remembers_in_firefox(tmp_path):
    with firefox(tmp_path) as browser:
        browser.open(ONE_FILE)
        browser.click("[data-ready] .foreboding-token")
        browser.find(f"{CARD}[data-kind=hearsay]")
        browser.click("#fb-roll")
        card = browser.find(f".fb-card-group:has(~ .fb-card-group) {CARD}")["value"]["attributes"]["id"]
        browser.open(ONE_FILE)
        browser.find(f"#{card}")
    assert [entry["text"] for entry in browser.heard("log.entryAdded") if entry["level"] == "error"] == []
    assert all(is_local(sent["request"]["url"]) for sent in browser.heard("network.beforeRequestSent"))
