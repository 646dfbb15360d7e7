"""One browser tab of the page, worked as a GM would work it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.browser import DIST

ONE_FILE = (DIST / "foreboding.html").as_uri()
CARD = "article.foreboding-card"
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
PREP = ("Regions", "Bestiary", "Party", "Import")


class Tab:
    def __init__(self, page, url=ONE_FILE):
        self.page = page
        self.cards = page.locator(CARD)
        self.tokens = page.locator("button.foreboding-token")
        self.dialog = page.get_by_role("dialog")
        self.toast = page.locator("#toast")
        self.offer = page.locator(".foreboding-offer")
        self.banners = page.locator("#banners")
        self.title = page.locator("#screen h1")
        page.goto(url)
        self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready], #failure:not([hidden])", state="attached")
        assert self.page.text_content("#cause") == ""

    def reload(self):
        self.page.reload()
        self.ready()

    def settle(self):
        self.page.wait_for_function("!document.querySelector('[aria-busy]')")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, name, within=None):
        self.click(self.button(name, within))

    def click(self, control):
        control.click()
        self.settle()

    def confirm(self, name, within=None):
        """Press a button that asks first, and say yes."""
        self.button(name, within).click()
        self.dialog.get_by_role("button").first.click()
        expect(self.dialog).to_have_count(0)
        self.settle()

    def enter(self, label, text, within=None):
        """Change a field that saves itself."""
        field = (within or self.page).get_by_label(label).first
        field.fill(text)
        field.blur()
        self.settle()

    def tick(self, label, within=None):
        (within or self.page).get_by_role("checkbox", name=label).first.check()
        self.settle()

    def go(self, screen):
        if screen in PREP:
            self.go("Prep")
        tabs = self.page.get_by_role("navigation", name="Prep" if screen in PREP else "Screens")
        self.press(re.compile(f"^{screen}"), tabs)

    def roll(self):
        """Roll an encounter, running from any lair that waits. Returns the new card's id."""
        if self.button("Run").count():
            self.press("Run")
        before = self.card_ids()
        self.press("Roll encounter")
        return next(id for id in self.card_ids() if id not in before)

    def throw(self, *rolls):
        """Answer the dice dialog with these, and let the page roll the rest."""
        for roll in rolls:
            self.dialog.get_by_role("textbox").fill(roll)
            self.press("Use this roll", self.dialog)
        if self.dialog.count():
            self.press("Roll the rest for me", self.dialog)

    def roll_by_hand(self, *rolls):
        self.press("Use real dice")
        self.throw(*rolls)

    def card(self, kind):
        return self.page.locator(f"{CARD}[data-kind={kind}]").first

    def card_ids(self):
        return self.cards.evaluate_all("cards => cards.map(card => card.id)")

    def token_of(self, name):
        beside = self.page.get_by_role("button", name=name, exact=True)
        return self.page.get_by_role("listitem").filter(has=beside).locator(".foreboding-token").first

    def put_in_view(self, name):
        self.page.get_by_role("searchbox", name="Add a monster").fill(name)
        self.press(name, self.page.locator(".fb-matches"))

    def begin(self, name, starter=True):
        self.go("Saves")
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.get_by_role("checkbox").set_checked(starter)
        self.press("Begin")
        expect(self.toast).to_contain_text(name)

    def download(self, button):
        with self.page.expect_download() as downloading:
            self.press(button)
        return Path(downloading.value.path()).read_bytes()

    def export(self):
        self.go("Saves")
        return self.download("Export the save file")

    def saved(self):
        return json.loads(self.export())

    def restore(self, content, label="Import a save file"):
        self.page.get_by_label(label).set_input_files(
            {"name": "save.json", "mimeType": "application/json", "buffer": content}
        )
        self.settle()

    def players_window(self):
        with self.page.context.expect_page() as opening:
            self.press("Players’ window")
        opening.value.wait_for_selector("html[data-ready]")
        return opening.value


def cards_in(save):
    return [f"fb-card-{card['id']}" for record in save["history"] for card in record["cards"]]
