"""One campaign of this browser: its store, the session that plays it, and its save file."""

from collections.abc import Callable
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript import window

from page.bridge import Js, from_js, message_from_js, message_to_js, to_js
from page.browser import Bytes, Error, SaveListing, Tabs, browser
from pyrules.engine.command import GM, Viewer
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.protocol import Session, view_context
from pyrules.protocol.messages import OpenReply, OpenRequest, Reply, SendReply, SendRequest, ViewRequest
from pyrules.views.host import PAGE
from pyrules.views.render import render
from pyrules.views.stream import group_of

R = TypeVar("R", bound=Reply)
OVERTAKEN = "AnotherTab"  # the error of a write that another tab got in before


def accepted(reply: Js, kind: type[R]) -> R:
    read = message_from_js(reply, kind)
    if read.refused:
        raise Refusal(read.refused)
    return read


def _unsaved(error: Error) -> str:
    return OVERTAKEN if error.name == OVERTAKEN else _("That could not be saved, so nothing was changed.")


class StoredCampaign:
    def __init__(self, id: str, tabs: Tabs, on_file_news: Callable[[], object]) -> None:
        self.session = Session()
        self._last_saved = ""  # a request's id
        self.store = browser.CampaignStore.new(id, tabs)
        opening = message_to_js(OpenRequest(host=PAGE, language=window.navigator.language))
        options = to_js({"opening": opening, "unsaved": _unsaved})
        self.opened = browser.OpenCampaign.new(browser.askingThrough(to_js(self._call)), self.store, options)
        self.file = browser.LinkedFile.new(self.store, self.opened, to_js(on_file_news))

    def _call(self, *texts: str | Bytes) -> str:
        return self.session.call(*(one if isinstance(one, str) else one.to_bytes().decode() for one in texts))

    @property
    def name(self) -> str:
        return self.session.game.campaign.settings.name

    @property
    def listing(self) -> SaveListing:
        return from_js(self.store.listing, SaveListing)

    async def open(self) -> OpenReply:
        try:
            return accepted(await self.opened.open(), OpenReply)
        except JsException as error:
            raise Refusal(_("The browser could not read it: {why}", why=error.message)) from error

    async def send(self, sender: Viewer, command: str, args: Js) -> SendReply:
        request = SendRequest(id=browser.newId(), at=window.Date.now(), sender=sender, command=command)
        reply = await self.opened.send(message_to_js(request, args=args))
        self._last_saved = request.id
        if hasattr(reply, "download"):  # its megabytes stay out of Python
            await browser.download(reply.download)
            delattr(reply, "download")
        return message_from_js(reply, SendReply)

    def new_cards(self) -> str:
        """The GM's HTML of the last command's cards, if it made any."""
        game = self.session.game
        step = game.journal.steps.get(self._last_saved)
        if step is None:
            return ""
        group = group_of(view_context(game, GM, {}), step.record)
        return render("page/cards.html", group=group) if group.cards else ""

    async def view(self, request: ViewRequest) -> Js:
        return await browser.wholeView(self.opened, message_to_js(request))

    async def close(self) -> None:
        await self.file.close()
        await self.opened.close()
