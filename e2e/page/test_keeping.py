"""Saves that look after themselves, and campaigns that an earlier version stored."""

import gzip
import json

from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.page.tab import ONE_FILE, Tab, cards_in
from pyrules import Game

FORMAT_1 = ROOT / "tests" / "storage" / "format-1"
DAY = 24 * 3600

# The picker is the browser's own window. The file that stands in for its choice is a real one.
PICK = """window.showSaveFilePicker = async ({ suggestedName }) =>
    (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });"""
FILE = """showSaveFilePicker({ suggestedName: "my-campaign.foreboding.json" })"""
AS_SAFARI = """delete window.showSaveFilePicker;
if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);"""
STORE = """async ({ campaign, blobs, archive }) => {
    const opening = indexedDB.open("foreboding", 1);
    const stores = ["campaigns", "blobs", "archive", "backups"];
    opening.onupgradeneeded = () => stores.forEach((name) => opening.result.createObjectStore(name));
    await new Promise((done) => { opening.onsuccess = done; });
    const tx = opening.result.transaction(stores, "readwrite");
    tx.objectStore("campaigns").put(campaign, campaign.id);
    for (const [store, texts] of Object.entries({ blobs, archive })) {
        for (const name in texts) tx.objectStore(store).put(texts[name], [campaign.id, name]);
    }
    await new Promise((done) => { tx.oncomplete = done; });
}"""


def stored(name):
    return gzip.decompress((FORMAT_1 / f"{name}.json.gz").read_bytes())


def test_a_chosen_file_is_kept_up_to_date_until_something_else_changes_it(page, dist, serve):
    def in_file():
        return json.loads(page.evaluate(f"async () => (await (await {FILE}).getFile()).text()"))

    page.add_init_script(PICK)
    tab = Tab(page, serve(dist / "site"))
    tab.go("Saves")
    tab.press("Keep a file up to date…")
    expect(page.get_by_text("“my-campaign.foreboding.json” is kept up to date.")).to_be_visible()
    assert cards_in(in_file()) == []
    tab.go("Play")
    tab.reload()
    card = tab.roll()
    while card not in cards_in(in_file()):
        page.wait_for_timeout(200)

    page.evaluate(f"""async () => {{
        const writer = await (await {FILE}).createWritable();
        await writer.write('"newer"');
        await writer.close();
    }}""")
    tab.roll()
    expect(tab.banners).to_contain_text("Something else has changed")
    assert in_file() == "newer"


def test_elsewhere_it_asks_for_lasting_storage_and_for_an_export_after_two_days(new_tab):
    tab = new_tab(AS_SAFARI)
    page, reminder = tab.page, tab.page.locator("#page-export")
    page.clock.set_fixed_time(2_000_000_000)
    card = tab.roll()
    assert page.evaluate("window.askedToPersist")
    tab.go("Saves")
    expect(tab.button("Keep a file up to date…")).to_have_count(0)
    expect(reminder).to_have_count(0)
    page.clock.set_fixed_time(2_000_000_000 + 3 * DAY)
    tab.reload()
    assert card in cards_in(json.loads(tab.download("Export now")))
    expect(reminder).to_have_count(0)


def test_a_campaign_that_the_last_release_stored_opens_whole_with_a_backup(page):
    page.goto(ONE_FILE + "#players=none")  # which opens no storage
    page.evaluate(STORE, json.loads(stored("page-store")))
    page.goto("about:blank")
    tab, old = Tab(page), json.loads(stored("page-export"))
    expect(page.get_by_role("banner")).to_contain_text("The Long Dark")
    expect(page.locator("#page-problems")).to_have_count(0)
    save, expected = tab.saved(), json.loads(Game.load(stored("page-export")).save())
    assert (save["state"], save["history"]) == (expected["state"], expected["history"])
    assert cards_in(save) == cards_in(old)

    tab.go("Play")
    card = tab.roll()
    tab.reload()
    assert card in tab.card_ids()
    tab.go("Saves")
    backup = json.loads(tab.download("Export it as it was before"))
    for file in (backup, old):
        file["state"] = {kind: entries for kind, entries in file["state"].items() if entries}
    assert backup == old
