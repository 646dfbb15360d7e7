"""The folder for a static host."""

import re
import shutil

from playwright.sync_api import expect

from e2e.page.tab import Tab
from e2e.server import serving

CONTROLLED = "navigator.serviceWorker.controller !== null"


def test_it_installs_and_works_with_the_server_gone(page, dist):
    with serving(dist / "site", "/games/foreboding/") as url:
        tab = Tab(page, url)
        card = tab.roll()
        page.wait_for_function(CONTROLLED)
        faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {fault["errorId"] for fault in faults["installabilityErrors"]} <= {"in-incognito"}
    page.close()
    tab = Tab(page.context.new_page(), url + "index.html")
    assert card in tab.card_ids()
    players = tab.players_window()
    expect(players.locator(f"#{tab.roll()}")).to_be_visible()


def test_an_update_is_offered_and_keeps_the_save(page, dist, serve, tmp_path):
    site = shutil.copytree(dist / "site", tmp_path / "site")
    tab = Tab(page, serve(site, "/a/b/"))
    card = tab.roll()
    page.wait_for_function(CONTROLLED)
    [cache] = page.evaluate("caches.keys()")
    for name, old, new in (
        ("index.html", "<title>Foreboding", "<title>Newer"),
        ("service-worker.js", cache.split()[-1], "newer"),
    ):
        (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")

    tab.reload()
    expect(tab.banners).to_contain_text("A new version is ready")
    expect(page).to_have_title(re.compile("Foreboding"))
    tab.button("Update now").click()
    expect(page).to_have_title(re.compile("Newer"))
    tab.ready()
    assert card in tab.card_ids()
    assert page.evaluate("caches.keys()") == [cache.replace(cache.split()[-1], "newer")]
