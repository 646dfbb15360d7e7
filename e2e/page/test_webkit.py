"""The page's main paths in WebKit, which every browser on an iPhone uses."""

import json

import pytest

from e2e.page.tab import CARD, ONE_FILE
from e2e.page.webkit import DRIVER, XVFB, webkit
from tests.views.evening import evening

pytestmark = pytest.mark.skipif(not (DRIVER and XVFB), reason="WebKitWebDriver or xvfb-run is not on PATH.")

WATCH = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
HTMLAnchorElement.prototype.click = function () {
    fetch(this.href).then((file) => file.text()).then((text) => { window.downloaded = text; });
};"""
CARD_IDS = f"return [...document.querySelectorAll('{CARD}')].map((card) => card.id)"


@pytest.fixture(scope="module")
def safari(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


def start(browser, url):
    browser.open("about:blank")
    browser.open(url)
    browser.find("html[data-ready], #failure:not([hidden])")
    assert browser.run("return document.querySelector('#cause').textContent") == ""
    browser.run(WATCH)


def press(browser, selector):
    browser.click(selector)
    browser.until("!document.querySelector('[aria-busy]')")


def go(browser, screen):
    press(browser, f"""nav [data-show='{{"screen":"{screen}"}}']""")
    browser.find(f"[data-screen={screen}]")


def test_the_one_file_plays_undoes_and_remembers(safari):
    start(safari, ONE_FILE)
    press(safari, ".foreboding-token")
    heard = safari.run(CARD_IDS)
    press(safari, "#fb-roll")
    cards = safari.run(CARD_IDS)
    assert set() < set(heard) < set(cards)
    press(safari, "[data-command=undo]")
    safari.find(f"#{cards[0]}.fb-withdrawn")
    press(safari, "[data-command=redo]")
    press(safari, "[data-kind=hearsay] [data-dialog]:last-child")
    press(safari, "[data-copy]")
    safari.until("document.querySelector('[data-copy]').textContent === 'Copied'")
    press(safari, "dialog [method=dialog] button")
    press(safari, "[data-kind=hearsay] [data-dialog]")
    safari.until("document.querySelector('.fb-qr')?.naturalWidth")
    press(safari, "dialog [method=dialog] button")
    for screen in ("guide", "ledger", "odds", "log", "settings", "regions", "bestiary", "party"):
        go(safari, screen)
    safari.type("form.fb-member [name=name]", "Half a na")
    assert safari.run("return errors") == []

    start(safari, ONE_FILE)
    assert safari.run(CARD_IDS) == cards
    go(safari, "regions")
    go(safari, "party")
    assert safari.run("return document.querySelector('form.fb-member [name=name]').value") == "Half a na"


def test_the_site_restores_imports_exports_and_hands_over(safari, dist, serve, tmp_path):
    save = evening("hunt").save()
    (tmp_path / "save.json").write_text(save, "utf-8")
    start(safari, serve(dist / "site"))
    safari.type("#page-fresh [type=file]", str(tmp_path / "save.json"))
    safari.find("[data-command=follow-tracks]")
    go(safari, "saves")
    press(safari, "[data-host=export]")
    assert json.loads(safari.until("window.downloaded")) == json.loads(save)

    go(safari, "regions")
    go(safari, "imports")
    safari.type("textarea[name=text]", "1-3 2d4 goblins\ue0074-6 Wolf")  # the Enter key
    press(safari, "form:has(textarea[name=text]) [type=submit]")
    safari.until("document.querySelector('#screen h1').textContent === 'Import preview'")

    go(safari, "guide")
    press(safari, "[data-host=private]")
    safari.find("[data-screen=private] .fb-entry")
    assert safari.run("return [document.querySelector('.fb-truth'), errors]") == [None, []]
