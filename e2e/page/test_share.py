"""Taking cards and guides away: by camera, by clipboard and as a file."""

import shutil
import subprocess

import pytest
from attrs import evolve
from playwright.sync_api import expect

from e2e.page import axe
from e2e.page.tab import PHONE
from pyrules import Game
from tests.table import put
from tests.views.evening import evening

ZBAR = shutil.which("zbarimg")
LOOKS = "Der Bär fürchtet 火 and <b>bells</b>."


@pytest.mark.skipif(not ZBAR, reason="zbarimg is not on PATH.")
def test_a_camera_reads_a_private_card_off_a_phones_screen(new_tab, tmp_path):
    game = Game.new(seed=1)
    widow = game.campaign.monsters["wading-widow"]
    put(game, evolve(widow, looks=LOOKS))
    game.send("recall-lore", {"monster": widow.id, "character": "odo"})
    tab = new_tab(color_scheme="dark", **PHONE)
    tab.restore(game.save().encode(), "Restore a save file")
    heard = tab.card("hearsay").locator(".fb-heard").all_inner_texts()
    tab.press("Show as a QR code", tab.card("hearsay"))
    tab.page.screenshot(path=tmp_path / "screen.png")
    read = subprocess.check_output([ZBAR, "--raw", "--quiet", "--nodbus", tmp_path / "screen.png"]).decode()
    assert read.startswith(f"Hearsay · Odo\n{LOOKS}\n")
    assert len(heard) >= 5
    assert [text for text in heard if text.strip() not in read] == []
    assert [word for word in ("GM only", "True", "False") if word in read] == []


def test_a_card_the_grid_and_a_guide_are_copied_and_a_guide_is_saved(new_tab, tmp_path):
    tab = new_tab(permissions=["clipboard-read"])
    page = tab.page
    tab.restore(evening("hunt").save().encode(), "Restore a save file")

    def copied(within=None):
        tab.press("Copy as Markdown", within)
        tab.press("Copy", tab.dialog)
        expect(tab.button("Copied")).to_be_visible()
        tab.press("Close", tab.dialog)
        return page.evaluate("navigator.clipboard.readText()")

    card = copied(tab.card("tracks"))
    assert "### Tracks" in card
    assert tab.card("tracks").locator(".fb-aside b").first.inner_text() not in card
    assert "| --- |" in copied(page.locator(".fb-play-grid"))
    tab.go("Field guides")
    assert copied().startswith("# The field guide of Agnes\n")

    entries = page.locator(".fb-entry").count()
    (tmp_path / "guide.html").write_bytes(tab.download("Save as a file"))
    page.goto((tmp_path / "guide.html").as_uri())
    expect(page.get_by_role("article")).to_have_count(entries)
    assert axe.run(page) == []
    page.get_by_role("searchbox").fill("followed ODO")
    expect(page.get_by_role("article")).to_have_count(1)
