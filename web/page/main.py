"""Ties the page's events to the table."""

import host
from pyscript import document, window

from page.bridge import js, plain
from page.table import Table
from pyrules.words import _


async def main() -> None:
    table = Table()
    controls = {
        "send": lambda command, args: table.send(command, args),
        "show": lambda place: table.show(plain(place)),
        "host": lambda name, args: table.act(name, args),
        "notify": host.notify,
        "progress": host.progress,
        "words": {"cancel": _("Cancel"), "tooLarge": _("“{name}” is larger than {limit} MB.")},
    }
    await table.start()
    for part in ("screen", "banners"):
        host.bind(host.part(part), js(controls))
    window.addEventListener("popstate", js(lambda _event: table.go_back()))
    window.addEventListener("beforeunload", js(table.guard_unsaved))
    document.addEventListener("visibilitychange", js(lambda _event: table.catch_up()))
    table.saves.tabs.onmessage = js(lambda _event: table.catch_up())
    host.listenForPlayers(js(table.watched_by))
    host.listenForUpdate(js(table.offer_update))
