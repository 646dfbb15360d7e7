"""The campaigns in this browser, and the one that is open."""

from contextlib import suppress
from typing import Any

import host
from attrs import asdict
from pyodide.ffi import JsException
from pyscript import window

from page.bridge import js, plain
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.protocol import Session
from pyrules.views.host import PAGE

BACKUP_EVERY_MS = 20 * 60_000
EXPORT_DUE_AFTER = 50  # writes
GM = {"gm": True, "characters": []}
OVERTAKEN = "AnotherTab"  # the error of a write that another tab got in before


def _unsaved(error: Any) -> str:
    return OVERTAKEN if error.name == OVERTAKEN else _("That could not be saved, so nothing was changed.")


def _gone() -> str:
    return _("That campaign was deleted or upgraded in another tab.")


def accepted(reply: Any) -> Any:
    if hasattr(reply, "refused"):
        raise Refusal(reply.refused)
    return reply


async def listed() -> list[dict[str, Any]]:
    """The stored campaigns, the last one used first. Where storage is blocked there are none."""
    with suppress(JsException):
        entries = plain(await host.storage.campaigns())
        return sorted(entries, key=lambda entry: -max(entry["played"], entry.get("opened", 0)))
    return []


async def backups_of(id: str) -> list[int]:
    """When each of a campaign's backups was last played, oldest first."""
    with suppress(JsException):
        return list(await host.storage.backups(id))
    return []


class Saves:
    def __init__(self) -> None:
        self.tabs = window.BroadcastChannel.new("foreboding-saves")
        self.door = Session()
        self.store: Any = None
        self.keeper: Any = None
        self.entry: dict[str, Any] = {}  # the open campaign's line in the list
        self.problems: list[str] = []
        self.fresh = False  # nothing has been played in this browser
        self.unexported = False  # there was a command since the last export
        self._backed_up = 0

    @property
    def name(self) -> str:
        return self.door.game.campaign.settings.name

    @property
    def at_risk(self) -> bool:
        """Whether leaving this campaign would lose play."""
        return bool(self.store and self.store.holding and self.unexported)

    @property
    def export_due(self) -> bool:
        return bool(self.store.revision - self.entry.get("exported_revision", 0) > EXPORT_DUE_AFTER)

    async def start(self, wanted: str | None) -> None:
        """Open the wanted campaign, or the last one that opens, or else the starter."""
        entries = sorted(await listed(), key=lambda entry: entry["id"] != wanted)
        refusals = []
        for entry in entries:
            try:
                await self.open(entry["id"])
                break
            except Refusal as refusal:
                refusals.append(_("“{name}” was left as it is. {why}", name=entry["name"], why=refusal))
        else:
            await self.begin("", starter=True)
        self.problems[:0] = refusals
        self.fresh = len(entries) <= 1 and self.store.revision <= 1 and "exported" not in self.entry

    async def open(self, id: str) -> None:
        store = self._store_for(id)
        await self._take(store, *await self._keep(store))
        await self.note(opened=window.Date.now())
        if store.revision > 1:
            self._back_up_when_due()

    async def begin(self, name: str, *, starter: bool) -> None:
        store = self._store_for(host.newId())
        store.playsUnsaved = True
        door, keeper, opened = await self._keep(store)
        args = {"name": name, "starter": starter}
        accepted(await keeper.send(js({"sender": GM, "command": "begin", "args": args})))
        await self._take(store, door, keeper, opened)

    async def adopt(self, writes: Any) -> None:
        """Make a new campaign of a save file or a backup."""
        store = self._store_for(host.newId())
        store.playsUnsaved = True
        await store.write(writes)
        await self._take(store, *await self._keep(store))

    async def restore(self, file: str) -> None:
        writes = accepted(await self.keeper.restore(file))
        await self.adopt(writes)
        self.problems = list(dict.fromkeys([*getattr(writes, "problems", ()), *self.problems]))
        await self._note_export()

    async def export(self) -> Any:
        reply = accepted(await self.keeper.export())
        await self._note_export()
        return reply

    async def send(self, sender: dict[str, Any], command: str, args: Any) -> Any:
        store = self.store
        await self.catch_up()
        if store is not self.store:
            return js({"refused": _gone()})
        self._back_up_when_due()
        reply = await self.keeper.send(js({"sender": sender, "command": command, "args": args}))
        if getattr(reply, "refused", "") == OVERTAKEN:
            return await self.send(sender, command, args)
        if not hasattr(reply, "refused"):
            self.fresh, self.unexported = False, True
            await self._note_name()
        return reply

    async def catch_up(self) -> bool:
        """Read what another tab has written, if it has."""
        try:
            if not await self.store.outdated():
                return False
        except JsException:
            return False  # the next write says what is wrong
        if getattr(await self.keeper.open(), "empty", True):
            await self.start(None)
            host.notify(_gone(), True)
        return True

    def _store_for(self, id: str) -> Any:
        if self.at_risk:
            raise Refusal(_("This campaign is not saved in the browser. Export it first."))
        return host.CampaignStore.new(id, self.tabs)

    async def _keep(self, store: Any) -> tuple[Session, Any, Any]:
        """Open a store behind a door of its own, so that a refusal leaves the open campaign as it was."""
        door = Session()
        keeper = host.OpenCampaign.new(
            host.inJson(js(door.call)), store, js({"opening": {"host": asdict(PAGE), "language": window.navigator.language}, "unsaved": _unsaved})
        )
        try:
            return door, keeper, accepted(await keeper.open())
        except JsException as error:
            raise Refusal(_("The browser could not read it: {why}", why=error.message)) from error

    async def _take(self, store: Any, door: Session, keeper: Any, opened: Any) -> None:
        if self.keeper:
            await self.keeper.close()
        self.store, self.door, self.keeper = store, door, keeper
        self.problems = list(getattr(opened, "problems", ()))
        self.entry = next((entry for entry in await listed() if entry["id"] == store.id), {})
        self.fresh, self.unexported = False, False
        self._backed_up = max(await backups_of(store.id), default=0)  # reloads must not push old ones out
        await self._note_name()

    def _back_up_when_due(self) -> None:
        """Storage does this before any later write. If it is full, that write says so."""
        now = window.Date.now()
        if now - self._backed_up > BACKUP_EVERY_MS:
            self._backed_up = now
            host.storage.backUp(self.store.id).catch(lambda _error: None)

    async def _note_name(self) -> None:
        if self.name != self.entry.get("name") and not self.store.holding:
            await self.note(name=self.name)

    async def _note_export(self) -> None:
        self.unexported = False
        await self.note(exported=window.Date.now(), exported_revision=self.store.revision)

    async def note(self, **facts: object) -> None:
        self.entry |= facts
        with suppress(JsException):
            await host.storage.note(self.store.id, js(facts))
