"""Ties the page's events to the table."""

import host
from pyscript import document, window

from page.bridge import js
from page.table import Table
from pyrules.i18n import _


async def main() -> None:
    table = Table()
    controls = {
        "send": table.send,
        "show": table.show,
        "host": table.act,
        "notify": host.notify,
        "progress": host.progress,
        "words": {"cancel": _("Cancel"), "tooLarge": _("“{name}” is larger than {limit} MB.")},
    }
    await table.start()
    for part in ("screen", "banners"):
        host.bind(host.part(part), js(controls))
    window.addEventListener("popstate", js(table.go_back))
    window.addEventListener("beforeunload", js(table.guard_unsaved))
    document.addEventListener("visibilitychange", js(table.catch_up))
    table.saves.tabs.onmessage = js(table.catch_up)
    host.listenForPlayers(js(table.watched_by))
    host.listenForUpdate(js(table.offer_update))
