"""Importing on the built page, with the network off."""

from playwright.sync_api import expect

from e2e.runtime.pyscript import run_python
from tests.importers.importing import workbook

MARKDOWN = "---\ntags: wet\n---\n|d4|Encounter|\n|-|-|\n|1-3|1d4 **bog hags**|\n|4|Fée (2d6)|\n"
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


def choose(tab, name, content):
    tab.page.get_by_label("File to import").set_input_files(file(name, content))


def accept(tab):
    expect(tab.title).to_have_text("Import preview")
    tab.press("Import", tab.page.locator(".fb-heading"))


def bring(tab, name, content):
    tab.go("Import")
    choose(tab, name, content)
    accept(tab)


def libraries(tab):
    return run_python(tab.page, "import sys; result = sorted({'yaml', 'openpyxl'} & {*sys.modules})")


def test_a_plain_table_is_a_playable_region_in_four_clicks_and_one_undo_step(tab):
    tab.press("Prep")
    tab.press("Import")
    with tab.page.expect_file_chooser() as choosing:
        tab.page.get_by_label("File to import").click()
    choosing.value.set_files(
        file("marsh.csv", "d4;Monster\r\n1–3;Doppelgänger\r\n4;Fée\r\n".encode("cp1252"))
    )
    expect(tab.page.get_by_role("row", name="Doppelgänger")).to_contain_text("1–3")
    accept(tab)
    expect(tab.title).to_contain_text("Marsh")

    tab.press("Undo")
    expect(tab.title).not_to_contain_text("Marsh")
    tab.press("Redo")
    tab.roll_by_hand("4", "1")
    expect(tab.card("monster")).to_contain_text("Fée")


def test_a_drop_and_a_workbook_load_their_libraries_on_first_use(tab):
    tab.go("Import")
    assert libraries(tab) == []
    tab.page.locator("form[data-drop]").evaluate(DROP, MARKDOWN)
    expect(tab.page.get_by_role("row", name="bog hags")).to_contain_text("1d4")
    assert libraries(tab) == ["yaml"]
    tab.press("Cancel")

    choose(tab, "beasts.xlsx", workbook(Beasts=[["Name", "Might", "Type"], ["Bog Hag", 17, "Fey"]]))
    tab.page.get_by_label("Might").select_option("Threat")
    expect(tab.page.get_by_role("row", name="Bog Hag")).to_contain_text("17")
    accept(tab)
    expect(tab.toast).to_contain_text("Imported beasts.xlsx: 1 monster.")


def test_a_paste_needs_no_field_and_gaps_are_named(tab):
    tab.go("Import")
    tab.page.get_by_label("Paste a table").fill("1-3 Eels (2d4)\n5-6 Toad")
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.press("ControlOrMeta+c")
    tab.press("Read the text")
    expect(tab.page.locator("#import-table-0")).to_contain_text("No row covers 4 on 1d6.")
    tab.press("Cancel")
    expect(tab.page.get_by_label("Paste a table")).to_have_value("1-3 Eels (2d4)\n5-6 Toad")
    tab.go("Import")
    tab.page.keyboard.press("ControlOrMeta+v")
    expect(tab.page.get_by_role("row", name="Eels")).to_contain_text("2d4")


def test_importing_again_keeps_edits_and_knowledge(tab):
    bring(tab, "beasts.csv", b"Name,CR,Type,Rarity\nZuvembie,1,Undead,Common\n")
    tab.go("Play")
    tab.put_in_view("Zuvembie")
    tab.click(tab.token_of("Zuvembie"))
    tab.go("Bestiary")
    tab.page.get_by_role("searchbox").fill("Zuvembie")
    tab.press("Zuvembie")
    tab.enter("Type", "Witch")
    before = tab.saved()["state"]

    tab.go("Import")
    choose(tab, "beasts.csv", b"Name,CR,Type,Rarity\nZuvembie,7,Fiend,Common\n")
    expect(tab.page.get_by_role("row", name="Zuvembie")).to_contain_text("Duplicate")
    accept(tab)
    after = tab.saved()["state"]
    monster = after["monsters"]["zuvembie"]
    assert (monster["threat"], monster["type"]) == (7, "Witch")
    assert after["knowledge"] == before["knowledge"]
    assert "zuvembie" in str(after["knowledge"])


def test_an_exported_bestiary_reads_back_the_same(tab):
    tab.go("Bestiary")
    exports = {name: tab.download(f"Export as {name}") for name in ("CSV", "Markdown")}
    for name, content in exports.items():
        tab.begin(f"From {name}", starter=False)
        bring(tab, "Bestiary", content)
        assert tab.download(f"Export as {name}") == content


def test_bad_files_change_nothing_and_a_long_one_shows_progress(tab):
    before = tab.saved()
    tab.go("Import")
    for content, cause in (
        (b"", "empty"),
        (b"[" * 500_000, "nested too deeply"),
        (b'[{"name": "Ha', "cut off"),
        (bytes(range(256)) * 9, "binary"),
        (b"Name,CR\n" + b"Eel,1\n" * 50_001, "too many rows"),
    ):
        choose(tab, "bad.json", content)
        expect(tab.toast).to_contain_text(cause)
    assert tab.saved()["history"] == before["history"]

    tab.page.locator("#progress").evaluate(WATCH_PROGRESS)
    bring(
        tab,
        "eels.csv",
        b"Name,CR,Source\n" + b"".join(b"Eel %d,1,%s\n" % (number, b"wet " * 400) for number in range(600)),
    )
    expect(tab.toast).to_contain_text("600 monsters")
    assert any(0 < value < 1 for value in tab.page.evaluate("shown"))


def test_linked_files_in_the_users_code_page_go_into_a_clean_campaign(new_tab):
    tab = new_tab(locale="ru-RU")
    save = tab.export()
    tab.go("Import")
    moor = "к4;Монстр\n1-2;Roll on Birds\n3;2к4 Крысы\n4;2к4 Колокола\n".encode("cp1251")
    birds = b"name: Birds\nrows:\n  - Crow\n  - Owl\n"
    tab.page.get_by_label("File to import").set_input_files([file("Moor.csv", moor), file("b.yml", birds)])
    expect(tab.page.get_by_role("row", name="Roll on Birds")).to_contain_text("→ Birds")
    tab.press("Event: row 4")
    expect(tab.page.get_by_role("row", name="Колокола")).to_contain_text("an event")
    tab.press("Import into a new campaign")
    expect(tab.title).to_contain_text("Moor")
    state = tab.saved()["state"]
    assert (sorted(state["monsters"]), list(state["regions"])) == (["crow", "owl", "крысы"], ["moor"])
    assert not state.get("characters")

    tab.go("Import")
    choose(tab, "save.json", save)
    expect(tab.title).to_contain_text("Drowned Parish")
