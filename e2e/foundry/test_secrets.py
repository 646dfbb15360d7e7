"""The passphrase, the recovery file, starting again, and the save file."""

import json

from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.foundry.play import encounters, import_grid, open_screen, restore, roll_wolves, save_file, settle
from e2e.foundry.stand_in import PASSPHRASE
from pyrules import Game


def as_file(text):
    return {"name": "file.json", "mimeType": "application/json", "buffer": text.encode()}


def test_first_run_checks_the_passphrase(foundry):
    gm = foundry.join("GM")
    form = gm.secrets.locator("form").first
    for first, second, fault in [("short", "short", "at least 10"), (PASSPHRASE, "something else", "differ")]:
        form.get_by_label("Passphrase", exact=True).fill(first)
        form.get_by_label("Passphrase again").fill(second)
        form.get_by_role("button").click()
        gm.told(fault)
    gm.page.evaluate(
        "Storage.prototype.setItem = () => { throw new Error('The quota has been exceeded') }; 0"
    )
    form.get_by_label("Passphrase again").fill(PASSPHRASE)
    form.get_by_role("button").click()
    gm.told("quota")
    assert foundry.order("world")["packs"] == []


def test_beginning_twice_at_once_makes_one_campaign_which_its_recovery_file_opens(foundry):
    gm = foundry.join("GM")
    form = gm.secrets.locator("form").first
    for name in ("passphrase", "repeated"):
        form.locator(f"[name={name}]").fill(PASSPHRASE)
    with gm.page.expect_download() as download:
        form.get_by_role("button").dblclick()
        gm.run("for (const form of document.querySelectorAll('form[data-host=begin]')) form.requestSubmit();")
    gm.opened()
    assert len(foundry.order("world")["packs"]) == 1
    second = foundry.join("Second GM")
    second.secrets.get_by_label("recovery file").set_input_files(download.value.path())
    second.secrets.get_by_role("button", name="Unlock with the file").click()
    second.told("unlocked in this browser")


def test_a_new_browser_unlocks_and_overwrites_nothing_until_then(foundry, gm):
    import_grid(gm)
    settle(gm)
    gm.page.close()
    before = foundry.blobs()
    new, ana = foundry.join("GM"), foundry.join("Ana")
    ana.click_for_lore("Goblin")
    ana.told("not unlocked")
    assert new.send("roll-encounter")["refused"]
    new.unlock("not the passphrase")
    new.told("not the passphrase")
    recover = new.secrets.locator("form[data-host=recover]")
    for file in (as_file("\0 not JSON"), as_file('{"key": "AAAA"}'), foundry.recovery_file):
        expect(recover).not_to_have_attribute("aria-busy", "true")
        assert foundry.blobs() == before
        recover.get_by_label("recovery file").set_input_files(file)
        recover.get_by_role("button", name="Unlock").click()
    new.told("unlocked in this browser")
    expect(open_screen(new, "regions")).to_contain_text("Moor")

    new.menu("secrets")
    new.secrets.locator("summary", has_text="Change the passphrase").click()
    change = new.secrets.locator("form[data-host=change]")
    change.wait_for()
    for field in change.locator("input").all():
        field.fill("a new set of words")
    change.get_by_role("button").click()
    new.told("is changed")
    second = foundry.join("Second GM")
    second.unlock("a new set of words")
    expect(second.secrets).to_be_hidden()
    expect(open_screen(second, "regions")).to_contain_text("Moor")


def test_starting_again_keeps_the_ciphertext_and_the_guides(foundry, gm):
    ana = foundry.join("Ana")
    ana.click_for_lore("Goblin")
    expect(ana.cards).to_have_count(1)
    settle(gm)
    gm.page.close()
    before = foundry.order("world")["packs"][0]["documents"]
    new = foundry.join("GM")
    again = new.secrets.locator("details", has_text="Start again")
    again.locator("summary").first.click()
    new.set_passphrase(again)
    new.tool("encounter")
    expect(encounters(ana)).to_have_count(1)
    assert foundry.order("world")["packs"][0]["documents"] == before
    ana.tool("guide")
    expect(ana.guide.locator("details", has_text="earlier campaign")).to_contain_text("Goblin")

    new.menu("secrets")
    new.secrets.get_by_text("Earlier campaigns").last.click()
    new.secrets.get_by_role("button", name="Go back").click()
    new.unlock()
    expect(new.secrets).to_be_hidden()
    expect(open_screen(new, "ledger")).to_contain_text("Goblin")


def test_the_save_file_moves_a_campaign_to_another_world(new_foundry):
    gm = new_foundry().begin()
    import_grid(gm)
    roll_wolves(gm, "Spoor")
    settle(gm)
    file = save_file(gm)
    saved = json.loads(file.read_text("utf-8"))
    gm.page.close()

    other = new_foundry(generation=13)
    gm, ana = other.begin(), other.join("Ana")
    for bad, cause in [(json.dumps(saved | {"version": 99}), "newer"), ("{", "JSON")]:
        restore(gm, as_file(bad))
        gm.told(cause)
        expect(gm.secrets.locator("[aria-busy]")).to_have_count(0)
    assert len(other.order("world")["packs"]) == 1
    restore(gm, file)
    gm.told("is now this world")
    ana.tool("grid")
    expect(ana.grid).to_contain_text("A gnawed hind")
    expect(ana.cards).to_have_count(0)
    assert json.loads(save_file(gm).read_text("utf-8")) == saved


def test_a_filled_save_of_each_format_opens_whole(gm):
    file = ROOT / "tests/storage/format-1/small.foreboding.json"
    restore(gm, file)
    gm.told("is now this world")
    old = json.loads(Game.load(file.read_text("utf-8")).save())
    new = json.loads(save_file(gm.reload()).read_text("utf-8"))
    assert new["history"][: len(old["history"])] == old["history"]
    assert old["history"]


def test_changing_what_is_hidden_changes_nothing_that_players_have(foundry, gm):
    import_grid(gm)
    gm.do("edit-monster", id="wolf", frequency="Rare")
    for column in ("Monster", "Tracks"):
        roll_wolves(gm, column)
    settle(gm)
    before = foundry.order("world")["documents"]
    gm.do("edit-monster", id="wolf", name="Aardwolf", type="Undead", threat="9", facts="It is dead.")
    gm.do("edit-monster", id="wyvern", type="Ooze", frequency="Unique")
    assert foundry.order("world")["documents"] == before


def test_records_are_one_size_and_players_never_get_the_store_on_joining(foundry, gm):
    import_grid(gm)
    settle(gm)
    before = len(foundry.blobs())
    for column in ("Monster", "Traces", "Tracks", "Spoor"):
        roll_wolves(gm, column)
    sizes = [len(blob["flags"]["foreboding"]["sealed"]) for blob in foundry.blobs()[before:]]
    assert sizes == [sizes[0]] * 4
    assert sizes[0] < 20_000
    foundry.join("Ana")
    received = foundry.received("Ana")
    assert not any(blob["flags"]["foreboding"]["sealed"] in received for blob in foundry.blobs())
