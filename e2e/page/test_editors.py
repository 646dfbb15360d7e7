"""The editors, worked by keyboard and pointer on the built page."""

import re

from playwright.sync_api import expect

ON_COPY = """(text) => addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
}, { once: true })"""


def field(within, label):
    return within.get_by_label(label, exact=True)


def write(tab, label, text):
    box = tab.page.get_by_role("textbox", name=label).first
    box.fill(text)
    box.blur()
    tab.settle()


def paste(cell, text):
    """Through the browser's own clipboard."""
    cell.page.evaluate(ON_COPY, text)
    cell.press("ControlOrMeta+c")
    cell.press("ControlOrMeta+v")


def test_a_grid_is_typed_pasted_advised_on_exported_and_played(tab):
    page = tab.page
    tab.go("Prep")
    field(page, "Or name a blank one").fill("Salt Fen")
    tab.press("Add region")
    field(page, "Monster, row 2").click()
    page.keyboard.type("Bog Wolf\nMire Hag\n")
    expect(field(page, "Monster, row 4")).to_be_focused()
    expect(field(page, "Lair, row 3")).not_to_have_value("")
    expect(page.locator("#fb-live-odds")).to_contain_text("2.8%")  # rows 2 and 3, a third of the time

    page.keyboard.press("ArrowUp")
    expect(field(page, "Monster, row 3")).to_be_focused()
    page.keyboard.press("ArrowRight")
    lair = field(page, "Lair, row 3")
    expect(lair).to_be_focused()
    expect(lair).to_have_accessible_description(re.compile("Draft.*treasure"))
    draft = lair.input_value()
    tab.press("Redraw Lair, row 3")
    expect(lair).not_to_have_value(draft)
    write(tab, "Lair, row 3", "=A hut on <b>stilts</b>")
    expect(lair).not_to_have_accessible_description(re.compile("Draft"))

    names = enumerate(["Ash", "Bog", "Cave", "Dune", "Elm", "Fen", "Glen", "Hill", "Ice"])
    block = "".join(f"{name} Gloam\tDen {n}\tBones\tPrints\tFur {n}\tMusk {n}\n" for n, name in names)
    paste(field(page, "Monster, row 4"), block.replace("Fur 8", "Fur 0"))
    expect(field(page, "Traces 2, row 12")).to_have_value("Musk 8")
    expect(field(page, "Traces, row 12")).to_have_accessible_description(re.compile("Row 4 has this trace"))
    expect(page.locator("#fb-live-odds")).to_contain_text("33.3%")

    write(tab, "Roll, row 12", "13")
    expect(page.locator("#fb-faults")).to_contain_text("No row covers 12")
    tab.press("Share out the rolls evenly")
    page.get_by_role("combobox", name="Distinct die").select_option("8")
    expect(field(page, "Spoor 2, row 12")).to_have_attribute("placeholder", "Bones")

    with page.expect_download() as download:
        tab.press("Export as CSV")
    assert download.value.suggested_filename == "Salt Fen.csv"
    assert "3,Mire Hag,'=A hut on <b>stilts</b>," in download.value.path().read_text("utf-8-sig")
    tab.press("Play this region")
    tab.press("Roll encounter")
    expect(page.locator("article.foreboding-card").first).to_be_visible()


def test_a_refused_cell_never_looks_saved_and_the_keyboard_takes_edits_back(tab):
    page, keys = tab.page, tab.page.keyboard
    tab.go("Regions")
    tab.press(re.compile("^Edit "))
    roll, lair = field(page, "Roll, row 3"), field(page, "Lair, row 3")
    written = lair.input_value()
    roll.fill("banana")
    keys.press("Enter")
    expect(tab.toast).to_contain_text("not a roll")
    keys.press("ArrowRight")
    expect(tab.toast).to_contain_text("not a roll")

    paste(lair, "A burrow\tA bone")
    expect(lair).to_have_value("A burrow")
    expect(roll).to_have_value("banana")
    expect(roll).to_have_attribute("aria-invalid", "true")
    keys.press("ControlOrMeta+z")
    expect(lair).to_have_value(written)
    roll.press("Escape")
    expect(roll).to_have_value("3")
    expect(page.locator("[aria-invalid]")).to_have_count(0)


def test_a_monster_is_written_pictured_found_edited_in_bulk_and_removed(tab, tmp_path):
    page = tab.page
    tab.go("Prep")
    tab.press("Bestiary")
    field(page, "Name of a new monster").fill("Quillback")
    tab.press("Add monster")
    expect(page.get_by_role("heading", level=1)).to_have_text("Quillback")
    write(tab, "Threat", "½")
    write(tab, "Facts", "It throws its quills.\nIt sleeps at noon.")
    page.screenshot(path=tmp_path / "large.png")
    field(page, "Picture").set_input_files(tmp_path / "large.png")
    expect(page.get_by_role("img", name="Its picture")).to_have_js_property("naturalWidth", 512)

    tab.press("Bestiary")
    page.get_by_role("searchbox").press_sequentially("quillb")
    rows = page.locator("tbody tr")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text(re.compile(r"Quillback\s+1/2\s+Common\s+Guessed"))
    field(page, "Tick Quillback").check()
    page.get_by_role("combobox", name="Set Frequency").select_option("Rare")
    tab.press("Apply changes")
    expect(rows).to_contain_text("Rare")
    expect(rows).not_to_contain_text("Guessed")

    field(page, "Tick Quillback").check()
    tab.confirm("Remove")
    expect(rows).to_have_count(0)
    tab.press("Undo")
    expect(rows).to_have_count(1)


def test_the_party_and_the_house_dice_outlast_a_reload(tab):
    page = tab.page
    tab.go("Prep")
    tab.press("Party")
    field(page.get_by_role("form", name="A new character"), "Name").fill("Zed")
    tab.press("Add character")
    zed = page.get_by_role("group", name="Zed")
    field(zed, "Level").fill("6")
    field(zed, "Can track").check()
    tab.press("Settings")
    tab.press("2d6")
    expect(page.get_by_text("success is impossible")).to_be_visible()

    tab.reload()
    tab.press("Settings")
    expect(field(page, "Target")).to_have_value("7")
    tab.press("Prep")
    tab.press("Party")
    expect(field(zed, "Level")).to_have_value("6")
    expect(field(zed, "Can track")).to_be_checked()
