"""The editors, worked by keyboard and pointer on the built page."""

import re

import pytest
from playwright.sync_api import expect

PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def prep(page, dist):
    page.goto((dist / "foreboding.html").as_uri())
    page.wait_for_selector("html[data-ready]")
    press(page, "Prep")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def write(page, label, text):
    box = page.get_by_role("textbox", name=label).first
    box.fill(text)
    box.blur()


def test_a_grid_is_typed_pasted_advised_on_exported_and_played(prep):
    field(prep, "Or name a blank one").fill("Salt Fen")
    press(prep, "Add region")
    field(prep, "Monster, row 2").click()
    prep.keyboard.type("Bog Wolf\nMire Hag\n")
    expect(field(prep, "Monster, row 4")).to_be_focused()
    expect(field(prep, "Lair, row 3")).not_to_have_value("")
    expect(prep.locator("#fb-live-odds")).to_contain_text("2.8%")  # rows 2 and 3, a third of the time

    prep.keyboard.press("ArrowUp")
    expect(field(prep, "Monster, row 3")).to_be_focused()
    prep.keyboard.press("ArrowRight")
    lair = field(prep, "Lair, row 3")
    expect(lair).to_be_focused()
    expect(lair).to_have_accessible_description(re.compile("Draft.*treasure"))
    draft = lair.input_value()
    press(prep, "Redraw Lair, row 3")
    expect(lair).not_to_have_value(draft)
    write(prep, "Lair, row 3", "=A hut on <b>stilts</b>")
    expect(lair).not_to_have_accessible_description(re.compile("Draft"))

    block = "".join(f"Beast {n}\tDen {n}\tBones\tPrints\tFur {n}\tMusk {n}\n" for n in range(9))
    field(prep, "Monster, row 4").evaluate(PASTE, block.replace("Fur 8", "Fur 0"))
    expect(field(prep, "Traces 2, row 12")).to_have_value("Musk 8")
    expect(field(prep, "Traces, row 12")).to_have_accessible_description(re.compile("Row 4 has this trace"))
    expect(prep.locator("#fb-live-odds")).to_contain_text("33.3%")

    write(prep, "Roll, row 12", "13")
    expect(prep.locator("#fb-faults")).to_contain_text("No row covers 12")
    press(prep, "Share out the rolls evenly")
    prep.get_by_role("combobox", name="Distinct die").select_option("8")
    expect(field(prep, "Spoor 2, row 12")).to_have_attribute("placeholder", "Bones")

    with prep.expect_download() as download:
        press(prep, "Export as CSV")
    assert download.value.suggested_filename == "Salt Fen.csv"
    assert "3,Mire Hag,'=A hut on <b>stilts</b>," in download.value.path().read_text("utf-8-sig")
    press(prep, "Play this region")
    press(prep, "Roll encounter")
    expect(prep.locator("article.foreboding-card").first).to_be_visible()


def test_a_monster_is_written_pictured_found_edited_in_bulk_and_removed(prep, tmp_path):
    press(prep, "Bestiary")
    field(prep, "Name of a new monster").fill("Quillback")
    press(prep, "Add monster")
    expect(prep.get_by_role("heading", level=1)).to_have_text("Quillback")
    write(prep, "Threat", "½")
    write(prep, "Facts", "It throws its quills.\nIt sleeps at noon.")
    prep.screenshot(path=tmp_path / "large.png")
    field(prep, "Picture").set_input_files(tmp_path / "large.png")
    expect(prep.get_by_role("img", name="Its picture")).to_have_js_property("naturalWidth", 512)

    press(prep, "Bestiary")
    prep.get_by_role("searchbox").press_sequentially("quillb")
    rows = prep.locator("tbody tr")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text(re.compile(r"Quillback\s+1/2\s+Common\s+Guessed"))
    field(prep, "Tick Quillback").check()
    prep.get_by_role("combobox", name="Set Frequency").select_option("Rare")
    press(prep, "Apply changes")
    expect(rows).to_contain_text("Rare")
    expect(rows).not_to_contain_text("Guessed")

    field(prep, "Tick Quillback").check()
    press(prep, "Remove")
    press(prep.get_by_role("dialog"), "Remove")
    expect(rows).to_have_count(0)
    press(prep, "Undo")
    expect(rows).to_have_count(1)


def test_the_party_and_the_house_dice_outlast_a_reload(prep):
    press(prep, "Party")
    field(prep.get_by_role("form", name="A new character"), "Name").fill("Zed")
    press(prep, "Add character")
    zed = prep.get_by_role("group", name="Zed")
    field(zed, "Level").fill("6")
    field(zed, "Can track").check()
    press(prep, "Settings")
    press(prep, "2d6")
    expect(prep.get_by_text("success is impossible")).to_be_visible()

    prep.reload()
    prep.wait_for_selector("html[data-ready]")
    press(prep, "Settings")
    expect(field(prep, "Target")).to_have_value("7")
    press(prep, "Prep")
    press(prep, "Party")
    expect(field(zed, "Level")).to_have_value("6")
    expect(field(zed, "Can track")).to_be_checked()
