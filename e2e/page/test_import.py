"""Importing on the built page, with the network off."""

import re

from playwright.sync_api import expect

from e2e.runtime.pyscript import run_python
from tests.importers.importing import workbook

MARKDOWN = "## Marsh\n\n| d4 | Encounter |\n|-|-|\n| 1-3 | 1d4 **bog hags** |\n| 4 | Fée (2d6) |\n"
DROP = """(form, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "marsh.md"));
  form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
WATCH_PROGRESS = """(bar) => {
  window.shown = [];
  new MutationObserver(() => bar.hidden || shown.push(bar.value)).observe(bar, { attributes: true });
}"""


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def choose(table, name, content):
    table.page.get_by_label("File to import").set_input_files(file(name, content))


def accept(table):
    expect(table.title).to_have_text("Import preview")
    table.press("Import", table.page.locator(".fb-heading"))


def bring(table, name, content):
    table.go("Import")
    choose(table, name, content)
    accept(table)


def libraries(table):
    return run_python(table.page, "import sys; result = sorted({'markdown_it', 'openpyxl'} & {*sys.modules})")


def test_a_plain_table_is_a_playable_region_in_four_clicks_and_one_undo_step(table):
    table.press("Prep")
    table.press("Import")
    with table.page.expect_file_chooser() as choosing:
        table.page.get_by_label("File to import").click()
    choosing.value.set_files(
        file("marsh.csv", "d4;Monster\r\n1–3;Doppelgänger\r\n4;Fée\r\n".encode("cp1252"))
    )
    expect(table.page.get_by_role("row", name="Doppelgänger")).to_contain_text("1–3")
    accept(table)
    expect(table.title).to_contain_text("Marsh")

    table.press("Undo")
    expect(table.title).not_to_contain_text("Marsh")
    table.press("Redo")
    table.roll_by_hand("4", "1")
    expect(table.card("monster")).to_contain_text("Fée")


def test_a_drop_and_a_workbook_load_their_libraries_on_first_use(table):
    table.go("Import")
    assert libraries(table) == []
    table.page.locator("form[data-drop]").evaluate(DROP, MARKDOWN)
    expect(table.page.get_by_role("row", name="bog hags")).to_contain_text("1d4")
    assert libraries(table) == ["markdown_it"]
    table.press("Cancel")

    choose(table, "beasts.xlsx", workbook(Beasts=[["Name", "Might", "Type"], ["Bog Hag", 17, "Fey"]]))
    table.page.get_by_label("Might").select_option("Threat")
    expect(table.page.get_by_role("row", name="Bog Hag")).to_contain_text("17")
    accept(table)
    expect(table.toast).to_contain_text("Imported beasts.xlsx: 1 monster.")


def test_a_paste_needs_no_field_and_gaps_are_named(table):
    table.go("Import")
    table.page.get_by_label("Paste a table").fill("1-3 Eels (2d4)\n5-6 Toad")
    table.page.keyboard.press("ControlOrMeta+a")
    table.page.keyboard.press("ControlOrMeta+c")
    table.press("Read the text")
    expect(table.page.locator("#import-table-0")).to_contain_text("No row covers 4 on 1d6.")
    table.press("Cancel")
    table.go("Import")
    table.page.keyboard.press("ControlOrMeta+v")
    expect(table.page.get_by_role("row", name="Eels")).to_contain_text("2d4")


def test_importing_again_keeps_edits_and_knowledge(table):
    bring(table, "beasts.csv", b"Name,CR,Type,Rarity\nZuvembie,1,Undead,Common\n")
    table.go("Play")
    table.put_in_view("Zuvembie")
    table.click(table.token_of("Zuvembie"))
    table.go("Bestiary")
    table.page.get_by_role("searchbox").fill("Zuvembie")
    table.press("Zuvembie")
    table.enter("Type", "Witch")
    before = table.saved()["state"]

    table.go("Import")
    choose(table, "beasts.csv", b"Name,CR,Type,Rarity\nZuvembie,7,Fiend,Common\n")
    expect(table.page.get_by_role("row", name="Zuvembie")).to_contain_text("Duplicate")
    accept(table)
    after = table.saved()["state"]
    monster = after["monsters"]["zuvembie"]
    assert (monster["threat"], monster["type"]) == (7, "Witch")
    assert after["knowledge"] == before["knowledge"]
    assert "zuvembie" in str(after["knowledge"])


def test_an_exported_bestiary_reads_back_the_same(table):
    table.go("Bestiary")
    exports = {name: table.download(f"Export as {name}") for name in ("CSV", "Markdown")}
    for name, content in exports.items():
        table.begin(f"From {name}", starter=False)
        bring(table, "Bestiary", content)
        assert table.download(f"Export as {name}") == content


def test_bad_files_change_nothing_and_a_long_one_shows_progress(table):
    before = table.saved()
    table.go("Import")
    for content, cause in (
        (b"", "empty"),
        (b"[" * 500_000, "nested too deeply"),
        (b'[{"name": "Ha', "cut off"),
        (bytes(range(256)) * 9, "binary"),
        (b"Name,CR\n" + b"Eel,1\n" * 50_001, "too many rows"),
    ):
        choose(table, "bad.json", content)
        expect(table.toast).to_contain_text(cause)
    assert table.saved()["history"] == before["history"]

    table.page.locator("#progress").evaluate(WATCH_PROGRESS)
    bring(table, "eels.csv", b"Name,CR\n" + b"".join(b"Eel %d,1\n" % number for number in range(1200)))
    expect(table.toast).to_contain_text(re.compile("1,?200 monsters"))
    assert any(0 < value < 1 for value in table.page.evaluate("shown"))
