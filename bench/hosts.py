"""The page, Foundry and the Python API, each with a campaign open and one way to press a control."""

import json
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path

from bench import in_python
from bench.controls import NEWEST_CARD, PLAY, UNDO, restore, show
from e2e.browser import DIST
from e2e.foundry.stand_in import StandIn

ONE_FILE = (DIST / "foreboding.html").as_uri()


def new_context(browser, **options):
    """Its cache and its storage are empty."""
    context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | options)
    context.set_default_timeout(300_000)
    context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return context


def _data(control):
    return {
        key: json.dumps(value) if isinstance(value, dict) else value
        for key, value in control.items()
        if key != "upload"
    }


class InBrowser:
    def _work(self, control, cards_in=None):
        if "upload" in control:
            self.page.evaluate("(many) => stopwatch.addUpload(many)", len(control["upload"]) > 1)
            self.page.set_input_files("#upload", control["upload"])
        if control.get("dialog", {}).get("card") == NEWEST_CARD:
            control = {"dialog": control["dialog"] | {"card": self._newest_card()}}
        return self.page.evaluate("(a) => stopwatch.submit(...a)", [self.screen, _data(control), cards_in])

    def _newest_card(self):
        """The id of the last command's private card, read from the Log."""
        self.press(show("log"))
        record = self.page.locator(".fb-log li").first.get_attribute("id").removeprefix("fb-log-")
        self.press(show("log", open=record))
        return json.loads(self.page.locator("[data-dialog*=qr]").first.get_attribute("data-dialog"))["card"]

    def press(self, control):
        """Milliseconds until the work is saved, and the screen is drawn again."""
        return self._work(control)[0]

    def press_all(self, controls):
        self.page.evaluate("(a) => stopwatch.submitAll(...a)", [self.screen, list(map(_data, controls))])

    def until_card(self, control):
        return self._work(control, self.cards_in)[1]

    def longest_task(self):
        """Milliseconds that the main thread was held, since this was last asked. Under 50 counts as 0."""
        return self.page.evaluate("stopwatch.longestTask()")


class Page(InBrowser):
    screen = cards_in = "#screen"

    def __init__(self, context, url=ONE_FILE):
        self.page = context.new_page()
        self.page.goto(url, wait_until="commit")
        self.started_in = self.page.evaluate("stopwatch.pageReady")

    def reopen(self):
        self.page.reload(wait_until="commit")
        return self.page.evaluate("stopwatch.pageReady")


class Foundry(InBrowser):
    screen, cards_in = "#foreboding-screen .foreboding-foundry", "#chat-log"

    def __init__(self, stand_in):
        """The key is kept in the world, so a browser with an empty cache can join without unlocking."""
        self.stand_in = stand_in
        self.gm = stand_in.join("GM")
        self.page = self.gm.page
        self.gm.trust_the_table()
        self.open_screen()

    def open_screen(self):
        self.page.evaluate("game.modules.get('foreboding').api.openScreen()")

    def reopen(self):
        """Milliseconds from Foundry's `ready` hook to the card of a roll that is asked for at once."""
        self.page.evaluate("sessionStorage.rollAtOnce = true")
        self.page.reload()
        time = self.page.evaluate("stopwatch.rolled")
        self.open_screen()
        self.press(UNDO)
        return time

    def first_result(self):
        """The same, in a new browser."""
        self.page.context.close()
        context = self.stand_in.browser()
        context.add_init_script("sessionStorage.rollAtOnce = true")
        self.page = self.stand_in.join("GM", context).page
        time = self.page.evaluate("stopwatch.rolled")
        context.close()
        return time


class Python:
    """In a process of its own, so that nothing is left in its caches."""

    def __init__(self, process):
        self.process = process

    def press(self, control):
        return self.process.submit(in_python.press, control).result()

    def longest_task(self):
        return 0


@contextmanager
def page(browser, url=ONE_FILE):
    with new_context(browser) as context:
        yield Page(context, url)


@contextmanager
def foundry(browser, module=DIST / "module", world=None):
    stand_in = StandIn(module, lambda **options: new_context(browser, **options), world=world)
    try:
        yield Foundry(stand_in)
    finally:
        stand_in.close()


@contextmanager
def python(_browser=None):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield Python(process)


def load(host, save_file):
    """Restore a save file, and give the time until its campaign is on the screen."""
    host.longest_task()
    return host.press(restore(save_file)) + host.press(PLAY)
