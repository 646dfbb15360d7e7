"""Importing and the editors, inside the GM's window."""

import base64
import io
import json

from openpyxl import Workbook
from playwright.sync_api import expect

from e2e.foundry.play import encounters, import_grid, open_region, open_screen
from e2e.foundry.world import id_of

FILE = """([name, data]) => {
  const dragged = new DataTransfer();
  dragged.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name));
  return dragged;
}"""


def choose_file(gm, name, data):
    field = open_screen(gm, "imports").get_by_label("File to import")
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def paste(gm, text):
    """With the keyboard, which Foundry also listens to."""
    gm.page.context.grant_permissions(["clipboard-write"])
    gm.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    gm.page.keyboard.press("ControlOrMeta+v")


def import_and_meet(gm, monster):
    gm.screen.get_by_role("button", name="Import and play").click()
    expect(gm.screen.get_by_role("button", name="Roll encounter")).to_be_visible()
    gm.do("roll-encounter", typed=["1", "1"], roll_rest=True)
    expect(encounters(gm).last).to_contain_text(monster)


def test_a_table_comes_in_by_file_drop_and_paste(gm):
    choose_file(gm, "Empty.csv", b"")
    gm.told("empty")
    choose_file(gm, "Fen.csv", "d4;Encounter\n1-2;2d4 Fée folk\n3-4;Wolf (1d6)\n".encode("cp1252"))
    import_and_meet(gm, "Fée")

    book, saved = Workbook(), io.BytesIO()
    for row in [("d4", "Monster"), ("1-3", "Cave bear"), (4, "Wolf")]:
        book.active.append(row)
    book.save(saved)
    dragged = gm.page.evaluate_handle(FILE, ["Hills.xlsx", base64.b64encode(saved.getvalue()).decode()])
    open_screen(gm, "imports").locator(".fb-dropzone").dispatch_event("drop", {"dataTransfer": dragged})
    import_and_meet(gm, "Cave bear")

    gm.screen.get_by_role("button", name="Prep", exact=True).click()
    gm.screen.get_by_role("button", name="Import a table").click()
    expect(gm.screen.locator(".fb-dropzone")).to_be_visible()
    paste(gm, "| d4 | Encounter |\n|---|---|\n| 1-2 | Harpy |\n| 3-4 | Wolf |\n")
    import_and_meet(gm, "Harpy")


def test_a_large_bestiary_shows_progress_draws_a_page_and_is_one_undo(gm):
    monsters = [{"name": f"Zorn {n}", "cr": n % 20} for n in range(500)]
    choose_file(gm, "Many.json", json.dumps(monsters).encode())
    gm.screen.locator("[data-command=apply-import]").first.click()
    gm.told("Working:")
    gm.screen.get_by_label("Search", exact=True).fill("zorn")
    expect(gm.screen).to_contain_text("500 found")
    assert gm.screen.locator(".fb-monsters tbody tr").count() <= 100
    gm.screen.get_by_role("button", name="Undo").click()
    expect(gm.screen).to_contain_text("No monster fits")


def test_the_editors(foundry, gm):
    import_grid(gm)
    screen = open_region(gm, "Moor")
    screen.get_by_label("Lair, row 1–2", exact=True).fill("=A hollow oak")
    gm.page.keyboard.press("Enter")
    expect(screen.get_by_label("Lair, row 3–4", exact=True)).to_be_focused()
    paste(gm, "A ledge\tA picked skull")
    expect(screen.get_by_label("Spoor, row 3")).to_have_value("A picked skull")
    with gm.page.expect_download() as download:
        screen.get_by_role("button", name="Export as CSV").click()
    exported = download.value.path().read_text("utf-8")
    assert "'=A hollow oak" in exported
    assert "A ledge,A picked skull" in exported
    gm.page.keyboard.press("Tab")
    expect(screen.get_by_role("button", name="Export as Markdown")).to_be_focused()

    gm.drop(screen.get_by_label("Row dice"), "Actor", f"Actor.{id_of('Lurker')}")
    screen.get_by_role("button", name="Open Lurker").click()
    expect(screen.get_by_label("Type", exact=True)).to_have_value("Aberration")
    screen.get_by_label("Picture").set_input_files(
        {"name": "lurker.png", "mimeType": "image/png", "buffer": screen.screenshot()}
    )
    expect(screen.get_by_alt_text("Its picture")).to_be_visible()

    open_screen(gm, "bestiary").get_by_label("Search", exact=True).fill("lurker")
    expect(screen).to_contain_text("1 found")
    screen.get_by_label("Tick Lurker").check()
    screen.get_by_label("Set Frequency").select_option("Rare")
    screen.get_by_role("button", name="Apply changes").click()
    expect(screen.locator("#fb-monster-lurker")).to_contain_text("Rare")

    corvin = open_screen(gm, "party").get_by_role("group", name="Corvin")
    corvin.get_by_label("Advance").select_option("Monster Lore II")
    corvin.get_by_label("Can track").check()
    gm.do("refresh-actors")  # commands run in order
    corvin = open_screen(gm.reload(), "party").get_by_role("group", name="Corvin")
    expect(corvin.get_by_label("Advance")).to_have_value("2")
    expect(corvin.get_by_label("Can track")).to_be_checked()


def test_a_grid_prints_without_foundry_around_it(gm):
    gm.page.context.add_init_script("print = () => { top.printed = document.body.innerText }")
    import_grid(gm.reload())
    open_region(gm, "Moor").get_by_role("button", name="Print").click()
    gm.wait("window.printed?.includes('Paw prints in mud')")
