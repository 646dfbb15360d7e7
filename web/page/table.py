"""Who is looking, and at what: commands to the door, and HTML to the page."""

from typing import Any

import host
from pyscript import document, window

from page import actions
from page.bridge import js, plain
from page.saves import GM, Saves, accepted
from pyrules.errors import Refusal
from pyrules.views.render import render

PLAY = {"screen": "play"}
PARTY = {"gm": False, "characters": []}


class Table:
    def __init__(self) -> None:
        self.saves = Saves()
        self.place: dict[str, Any] = PLAY
        self.player = ""  # the character whose player holds the device
        self.watched = ""  # the campaign that this tab's players' window shows
        self.update: Any = None  # installs a new version of the site
        self._asking: dict[str, str] = {}  # the chosen character, while the GM is away from play
        self._players_later = js(self.show_players)

    @property
    def viewer(self) -> dict[str, Any]:
        return {"gm": False, "characters": [self.player]} if self.player else GM

    async def start(self) -> None:
        """A reload comes back to the same campaign, screen and viewer."""
        was = plain(window.history.state) or {}
        await self.saves.start(was.get("campaign"))
        if was.get("campaign") == self.saves.store.id:
            self.place, self.player = was["place"], was["player"]
        await self.redraw()

    async def send(self, command: str, args: Any) -> Any:
        reply = await self.saves.send(self.viewer, command, args)
        if hasattr(reply, "again"):
            return reply
        if not hasattr(reply, "go"):
            await self.redraw(announce=True)
        window.setTimeout(self._players_later, 0)  # the GM's card is painted first
        return reply

    async def show(self, asked: Any) -> None:
        place = plain(asked)
        moved = any(place.get(key) != self.place.get(key) for key in ("screen", "id"))
        if self.place.get("screen") == "play":
            self._asking = {key: self.place[key] for key in ("who",) if key in self.place}
        if moved and place == PLAY:
            place |= self._asking
        try:
            html = await self.view(self.viewer, place)
        except Refusal as refusal:
            host.notify(str(refusal), True)
            return
        if moved:
            window.history.pushState(None, "")
        self.place = place
        self._draw(html, announce=False)
        if moved:
            host.arrive()

    async def act(self, name: str, args: Any) -> Any:
        """Answer a `data-host` control."""
        try:
            reply = await actions.run(self, name, args)
        except Refusal as refusal:
            reply = js({"refused": str(refusal)})
        await self.redraw()
        await self.show_players()
        return reply

    async def view(self, viewer: dict[str, Any], place: dict[str, Any]) -> str:
        facts = await actions.saves_facts(self.saves) if place.get("screen") == "saves" else {}
        place = {**place, **facts, "export_due": self.saves.export_due}
        return str(
            accepted(await self.saves.keeper.ask(js({"op": "view", "viewer": viewer, "place": place}))).html
        )

    async def redraw(self, *, announce: bool = False) -> None:
        """If what the screen showed is gone, the GM goes back to play, and a player sees nothing."""
        place = self.place
        try:
            html = await self.view(self.viewer, place)
        except Refusal:
            place = self.place = self.place if self.player else PLAY
            html = "" if self.player else await self.view(GM, PLAY)
        if place is self.place:
            self._draw(html, announce=announce)

    def _draw(self, html: str, *, announce: bool) -> None:
        saves = self.saves
        banners = render(
            "page/banners.html",
            private=bool(self.player),
            trouble=saves.store.trouble,
            holding=saves.store.playsUnsaved,
            problems=saves.problems,
            fresh=saves.fresh and self.place == PLAY,
            update=self.update is not None,
        )
        host.draw(host.part("banners"), banners)
        host.drawScreen(html, announce)
        state = {"campaign": saves.store.id, "place": self.place, "player": self.player}
        if state != plain(window.history.state):
            window.history.replaceState(js(state), "")

    async def show_players(self) -> None:
        if self.watched:
            was, self.watched = self.watched, self.saves.store.id
            host.showPlayers(was, self.watched, await self.view(PARTY, {"screen": "players"}))

    async def watched_by(self, campaign: str, still: bool) -> None:
        if campaign == self.saves.store.id:
            self.watched = campaign if still else ""
            await self.show_players()

    async def go_back(self, _event: Any) -> None:
        """Back and Forward move between screens. They never change the campaign or the viewer."""
        was = plain(window.history.state) or {}
        if (was.get("campaign"), was.get("player")) == (self.saves.store.id, self.player):
            self.place = was["place"]
        await self.redraw()

    async def catch_up(self, _event: Any) -> None:
        if (self.watched or not document.hidden) and await self.saves.catch_up():
            await self.redraw()
            await self.show_players()

    async def offer_update(self, install: Any) -> None:
        self.update = install
        await self.redraw()

    def guard_unsaved(self, leaving: Any) -> None:
        if self.saves.at_risk:
            leaving.preventDefault()
