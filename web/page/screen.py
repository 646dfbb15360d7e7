"""Who is looking, and at what: commands to the open campaign, and its HTML to the page."""

from collections.abc import Callable
from typing import TypedDict

from pyscript import document, window

from page import saves_screen
from page.bridge import Fields, Js, from_js, message_to_js, to_js
from page.browser import Event, browser
from page.saves import Saves
from pyrules.engine.command import GM, Viewer
from pyrules.errors import Refusal
from pyrules.protocol.messages import SendReply, ViewRequest
from pyrules.views.render import render_kept

PLAY: Fields = {"screen": "play"}
WHOLE_PARTY = Viewer()


class Visit(TypedDict, total=False):
    """An entry in the browser's history."""

    campaign: str
    place: Fields
    player: str


def _visit() -> Visit:
    return from_js(window.history.state, Visit) or {}


class Screen:
    def __init__(self) -> None:
        self.saves = Saves(on_file_news=self.redraw)
        self.place = PLAY
        self.player = ""  # the character whose player holds the device
        self.install_update: Callable[[], None] | None = None
        self.export_put_off = False
        self._watched = ""  # the campaign that this tab's players' window shows
        self._asking: Fields = {}  # the chosen character, while the GM is away from play
        self._heading_for = PLAY
        self._banners = ""
        self._players_later = to_js(self.show_players)

    @property
    def viewer(self) -> Viewer:
        return Viewer(characters=(self.player,)) if self.player else GM

    @property
    def campaign_id(self) -> str:
        return self.saves.current.store.id

    async def start(self) -> None:
        """A reload comes back to the same campaign, screen and viewer."""
        was = _visit()
        await self.saves.start(was.get("campaign"))
        if was.get("campaign") == self.campaign_id:
            self.place, self.player = was["place"], was["player"]
        await self.redraw()

    async def send(self, command: str, args: Js) -> Js:
        return message_to_js(await self.run(command, args))

    async def run(self, command: str, args: Js) -> SendReply:
        reply = await self.saves.send(self.viewer, command, args)
        if reply.again:
            return reply
        if not reply.go:
            if self.place.get("screen") == "play" and (cards := self.saves.current.new_cards()):
                await browser.drawNewCards(cards)
            await self.redraw(after_command=True)
        if self._watched:
            window.setTimeout(self._players_later, 0)  # the GM's card is painted first
        return reply

    async def show(self, asked: Js) -> None:
        place = self._heading_for = from_js(asked, Fields)
        moved = any(place.get(key) != self.place.get(key) for key in ("screen", "id"))
        if self.place.get("screen") == "play":
            self._asking = {key: self.place[key] for key in ("who",) if key in self.place}
        if moved and place == PLAY:
            place |= self._asking
        try:
            html = await self._html(self.viewer, place)
        except Refusal as refusal:
            browser.notify(str(refusal), True)
            return
        if place is not self._heading_for:  # a quicker screen was asked for since
            return
        if moved:
            window.history.pushState(None, "")
        self.place = place
        self._draw(html, after_command=False)
        if moved:
            browser.arrive()

    async def view(self, place: Js) -> Js:
        """The reply for a dialog, a file or paper."""
        return await self.saves.current.view(ViewRequest(viewer=self.viewer, place=from_js(place, Fields)))

    async def _html(self, viewer: Viewer, place: Fields) -> str:
        facts = await saves_screen.facts(self.saves) if place.get("screen") == "saves" else {}
        campaign = self.saves.current
        place = {**place, **facts, "export_due": campaign.store.exportDue}
        reply = await campaign.view(ViewRequest(viewer=viewer, place=place))
        if refused := getattr(reply, "refused", ""):
            raise Refusal(refused)
        return getattr(reply, "html", "")

    def hand_to(self, player: str, place: Fields) -> None:
        """Change the viewer. Nothing that is on the screen, or on its way there, stays."""
        self.player = player
        self.place = self._heading_for = dict(place)
        browser.wipe()

    async def redraw(self, *, after_command: bool = False) -> None:
        """If what the screen showed is gone, the GM goes back to play, and a player sees nothing."""
        place = self.place
        try:
            html = await self._html(self.viewer, place)
        except Refusal:
            if place is not self.place:
                return
            place = self.place = self.place if self.player else PLAY
            html = "" if self.player else await self._html(GM, PLAY)
        if place is self.place:
            self._draw(html, after_command=after_command)

    def _draw(self, html: str, *, after_command: bool) -> None:
        self._draw_banners()
        browser.keepDraftsFor(f"{self.campaign_id}/{self.player}")
        browser.drawScreen(html, after_command)
        visit = Visit(campaign=self.campaign_id, place=self.place, player=self.player)
        if visit != _visit():
            window.history.replaceState(to_js(visit), "")

    def _draw_banners(self) -> None:
        saves, campaign = self.saves, self.saves.current
        banners = render_kept(
            "page/banners.html",
            private=bool(self.player),
            trouble=campaign.store.trouble,
            holding=campaign.store.playsUnsaved,
            problems=tuple(saves.problems),
            fresh=saves.fresh and self.place == PLAY,
            update=self.install_update is not None,
            export_due=campaign.store.exportDue and not self.export_put_off,
            file=campaign.file.name,
            file_state=campaign.file.state,
        )
        if banners != self._banners:
            self._banners = banners
            browser.drawBanners(str(banners))

    async def show_players(self) -> None:
        if self._watched:
            was, self._watched = self._watched, self.campaign_id
            browser.showPlayers(was, self._watched, await self._html(WHOLE_PARTY, {"screen": "players"}))

    async def watched_by(self, campaign: str, still: bool) -> None:
        if campaign == self.campaign_id:
            self._watched = campaign if still else ""
            await self.show_players()

    async def go_back(self, _event: Event) -> None:
        """Back and Forward move between screens. They never change the campaign or the viewer."""
        was = _visit()
        if (was.get("campaign"), was.get("player")) == (self.campaign_id, self.player):
            self.place = was["place"]
        await self.redraw()

    async def catch_up(self, _event: Event) -> None:
        if (self._watched or not document.hidden) and await self.saves.catch_up():
            await self.redraw()
            await self.show_players()

    async def offer_update(self, install: Callable[[], None]) -> None:
        self.install_update = install
        await self.redraw()

    def guard_unsaved(self, leaving: Event) -> None:
        if self.saves.at_risk:
            leaving.preventDefault()
