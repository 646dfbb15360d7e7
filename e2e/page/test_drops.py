"""What the page adds to importing: dropped folders and save files, kept text, and a clean campaign."""

import pytest
from playwright.sync_api import expect

from e2e.page.evening import BESTIARY, GRID
from e2e.page.tab import Tab
from pyrules import Game


def drop(tab, *paths):
    """As from a file manager."""
    box = tab.page.locator(".fb-dropzone").bounding_box()
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    browser = tab.page.context.new_cdp_session(tab.page)
    for type in ("dragEnter", "dragOver", "drop"):
        browser.send(
            "Input.dispatchDragEvent", {"type": type, "x": box["x"] + 9, "y": box["y"] + 9, "data": data}
        )


@pytest.mark.parametrize("hosted", [False, True], ids=["from disk", "over plain http"])
def test_a_folder_fills_a_clean_campaign_and_a_save_file_opens(page, dist, serve, tmp_path, hosted):
    tab = Tab(page, serve(dist / "site").replace("127.0.0.1", "basement.test")) if hosted else Tab(page)
    for name, text in {
        "vault/monsters.csv": BESTIARY,
        "vault/places/mill.md": GRID,
        "vault/.trash/old.md": GRID.replace("The Old Mill", "Thrown Away"),
        "save.json": Game.new("From a friend").save(),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    tab.go("Import")
    drop(tab, tmp_path / "vault")
    expect(tab.title).to_have_text("Import preview")
    tab.press("Import into a new campaign")
    expect(tab.title).not_to_have_text("Import preview")
    state = tab.saved()["state"]
    assert [region["name"] for region in state["regions"].values()] == ["The Old Mill"]
    assert (len(state["monsters"]), state["characters"]) == (3, {})

    tab.go("Import")
    drop(tab, tmp_path / "save.json")
    expect(tab.toast).to_contain_text("Restored “From a friend”")


def test_pasted_text_outlives_cancel_and_another_tab_until_it_is_imported(tab):
    box = tab.page.get_by_label("Paste a table")
    tab.go("Import")
    box.fill(GRID)
    tab.press("Read the text")
    tab.press("Cancel")
    expect(box).to_have_value(GRID)
    tab.press("Read the text")
    Tab(tab.page.context.new_page()).roll()
    expect(tab.button("Undo")).to_be_enabled()
    expect(tab.title).to_have_text("Import preview")
    tab.press("Import", tab.page.locator(".fb-heading"))
    expect(tab.title).not_to_have_text("Import preview")
    tab.go("Import")
    expect(box).to_have_value("")
