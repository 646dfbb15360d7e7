"""Storage that fails, and tabs that close."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.page import axe
from e2e.page.tab import Tab, cards_in

BLOCK_STORAGE = """
const deny = () => { throw new DOMException("The user denied permission.", "SecurityError"); };
const open = IDBFactory.prototype.open;
window.allowStorage = () => { IDBFactory.prototype.open = open; };
IDBFactory.prototype.open = deny;
Object.defineProperty(window, "localStorage", { get: deny });
"""

FILL_STORAGE = """() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
    IDBObjectStore.prototype.put = function (...args) {
        if (this.name === "campaigns") throw new DOMException("No room.", "QuotaExceededError");
        return put.apply(this, args);
    };
}"""

# Replaces text in the stored record that holds `mark`, and returns every stored blob.
EDIT_RECORD = """async ([mark, old, fresh]) => {
    const done = (asked) => new Promise((resolve) => { asked.onsuccess = () => resolve(asked.result); });
    const database = await done(indexedDB.open("foreboding"));
    const tab = database.transaction("blobs", "readwrite").objectStore("blobs");
    const key = (await done(tab.getAllKeys())).find((key) => mark.includes(key[1].split("-")[2]));
    await done(tab.put((await done(tab.get(key))).replace(old, fresh), key));
    return done(tab.getAll());
}"""


def test_blocked_storage_is_said_at_once_and_play_and_export_work(new_tab):
    tab = new_tab(BLOCK_STORAGE)
    expect(tab.banners.get_by_role("alert")).to_contain_text("storage is blocked")
    card = tab.roll()
    tab.press("Light or dark")
    tab.go("Saves")
    tab.page.get_by_label("Name", exact=True).fill("Another")
    tab.press("Begin")
    expect(tab.toast).to_contain_text("Export it first")
    assert axe.violations(tab.page) == []

    save = tab.download("Export now")
    assert card in cards_in(json.loads(save))
    tab.reload()
    tab.restore(save, "Restore a save file")
    expect(tab.page.locator(f"#{card}")).to_be_visible()

    tab.page.evaluate("allowStorage()")
    tab.press("Try to save")
    expect(tab.toast).to_have_text("Saved.")
    expect(tab.banners.get_by_role("alert")).to_have_count(0)


def test_full_storage_shows_no_card_until_the_gm_plays_on(tab):
    tab.roll_by_hand("3 4", "6")
    saved = tab.card_ids()
    tab.page.evaluate(FILL_STORAGE)
    tab.press("Roll encounter")
    expect(tab.banners.get_by_role("alert")).to_contain_text("storage is full")
    assert tab.card_ids() == saved
    assert cards_in(json.loads(tab.download("Export now"))) == saved

    tab.press("Play on without saving")
    unsaved = tab.roll()
    assert unsaved in cards_in(json.loads(tab.download("Export now")))
    tab.roll()
    with tab.page.expect_event("dialog") as asked:
        tab.page.close(run_before_unload=True)
    asked.value.dismiss()

    tab.page.evaluate("makeRoom()")
    tab.roll()
    expect(tab.banners.get_by_role("alert")).to_have_count(0)
    shown = tab.card_ids()
    tab.reload()
    assert tab.card_ids() == shown
    assert unsaved in cards_in(tab.saved())


def test_the_browsers_own_quota_is_told_as_full(page, dist, serve):
    url = serve(dist / "site")
    quota = {"origin": url.rstrip("/"), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    tab = Tab(page, url)
    expect(tab.banners.get_by_role("alert")).to_contain_text("storage is full")
    assert tab.roll() in cards_in(json.loads(tab.download("Export now")))


def test_a_damaged_record_is_reported_and_kept(tab):
    before, damaged, after = (tab.roll() for _ in range(3))
    tab.page.evaluate(EDIT_RECORD, [damaged, '"kind"', '"k1nd"'])
    tab.reload()
    expect(tab.banners.get_by_role("alert")).to_contain_text("is damaged")
    assert axe.violations(tab.page) == []
    since, save = tab.roll(), tab.saved()
    assert {before, after, since} <= set(cards_in(save))
    assert any('"k1nd"' in kept["text"] for kept in save["set_aside"])


def test_a_campaign_from_a_newer_version_is_left_alone(tab):
    card = tab.roll()
    stored = tab.page.evaluate(EDIT_RECORD, [card, "foreboding 2", "foreboding 99"])
    tab.reload()
    expect(tab.banners.get_by_role("alert")).to_contain_text("newer")
    tab.roll()
    assert set(stored) < set(tab.page.evaluate(EDIT_RECORD, [card, "", ""]))


# Plays without a pause, and reports each card as it is shown. Checkpoints don't wait, so some are cut short.
PLAY_ON = """(commands) => new Promise((reached) => {
    const wait = setTimeout;
    window.setTimeout = (job, ms, ...rest) => wait(job, ms === 1500 ? 0 : ms, ...rest);
    const next = () => {
        const cards = [...document.querySelectorAll("article.foreboding-card")];
        console.info(`shown ${cards.map((card) => card.id).join(" ")}`);
        if (commands-- === 0) reached();
        (document.querySelector("[data-command=decide-lair]") ?? document.querySelector("#fb-roll")).click();
    };
    new MutationObserver((changes) => changes.some(({ addedNodes }) => addedNodes.length) && next())
        .observe(document.querySelector(".fb-play-cards"), { childList: true, subtree: true });
    next();
})"""


@pytest.mark.parametrize("seed", [None])
def test_every_shown_card_outlives_a_closed_tab_once(tab):
    points = random.Random(7)
    context, shown = tab.page.context, set()
    context.on(
        "console",
        lambda line: line.text.startswith("shown ") and shown.update(line.text.split()[1:]),
    )
    for _ in range(12):
        tab.page.evaluate(PLAY_ON, points.randrange(8, 24))
        tab.page.wait_for_timeout(points.randrange(40))
        tab.page.close()
        tab = Tab(context.new_page())
        assert tab.page.locator("#page-problems").count() == 0
    kept = cards_in(tab.saved())
    assert len(shown) >= 100
    assert len(kept) == len(set(kept))
    assert shown <= set(kept)
