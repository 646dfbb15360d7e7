"""Importing on the built page, with the network off."""

from playwright.sync_api import expect

from tests.importers.importing import workbook

MARKDOWN = "## Marsh\n\n| d4 | Encounter |\n|-|-|\n| 1-3 | 1d4 **bog hags** |\n| 4 | Fée (2d6) |\n"
DROP = """(form, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "marsh.md"));
  form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(table, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    table.page.get_by_label("File to import").set_input_files(file)


def test_a_dropped_table_plays_without_typing_and_is_one_undo_step(table):
    table.go("Import")
    table.page.locator("form[data-drop]").evaluate(DROP, MARKDOWN)
    expect(table.page.get_by_role("row", name="bog hags")).to_contain_text("1d4")
    table.press("Import and play Marsh")
    expect(table.title).to_contain_text("Marsh")
    table.press("Undo")
    expect(table.title).not_to_contain_text("Marsh")
    table.press("Redo")
    card = table.page.locator(f"#{table.roll()}")
    expect(card).to_contain_text("Marsh")


def test_a_workbook_with_a_column_mapped_by_hand(table):
    table.go("Import")
    choose(table, "beasts.xlsx", workbook(Beasts=[["Name", "Might", "Type"], ["Bog Hag", 17, "Fey"]]))
    table.page.get_by_label("Might").select_option("Threat")
    expect(table.page.get_by_role("row", name="Bog Hag")).to_contain_text("17")
    table.press("Import", table.page.locator(".fb-heading"))
    expect(table.toast).to_contain_text("Imported beasts.xlsx: 1 monster.")


def test_pasted_text_and_a_windows_file(table):
    table.go("Import")
    table.page.get_by_label("Paste a table").fill("1-3 Eels (2d4)\n5-6 Toad")
    table.press("Read the text")
    expect(table.page.locator("#import-table-0")).to_contain_text("No row covers 4 on 1d6.")
    table.press("Cancel")
    choose(table, "marsh.csv", "d4;Monster\r\n1–3;Doppelgänger\r\n4;Fée\r\n".encode("cp1252"))
    expect(table.page.get_by_role("row", name="Doppelgänger")).to_contain_text("1–3")


def test_bad_files_are_refused_and_a_long_one_finishes(table):
    table.go("Import")
    for content, cause in ((b"[" * 500_000, "nested too deeply"), (b'[{"name": "Ha', "cut off")):
        choose(table, "bad.json", content)
        expect(table.toast).to_contain_text(cause)
    choose(table, "eels.csv", b"Name,CR\n" + b"".join(b"Eel %d,1\n" % number for number in range(1200)))
    expect(table.title).to_have_text("Import preview")
    table.press("Import", table.page.locator(".fb-heading"))
    expect(table.toast).to_contain_text("1200 monsters")
