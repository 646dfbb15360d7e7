"""Ties the browser's events to the screen."""

from functools import partial

from pyscript import document, window

from page.actions import act
from page.bridge import to_js
from page.browser import browser
from page.screen import Screen
from pyrules.i18n import _


async def main() -> None:
    screen = Screen()
    host = {
        "send": screen.send,
        "show": screen.show,
        "view": screen.view,
        "host": partial(act, screen),
        "words": {"cancel": _("Cancel"), "tooLarge": _("“{name}” is larger than {limit} MB.")},
    }
    await screen.start()
    browser.bindControls(to_js(host))
    window.addEventListener("popstate", to_js(screen.go_back))
    window.addEventListener("beforeunload", to_js(screen.guard_unsaved))
    document.addEventListener("visibilitychange", to_js(screen.catch_up))
    screen.saves.tabs.onmessage = to_js(screen.catch_up)
    browser.listenForPlayers(to_js(screen.watched_by))
    browser.listenForUpdate(to_js(screen.offer_update))
