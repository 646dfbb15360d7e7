"""The campaigns in this browser, and the one that is open."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from page.bridge import Js, from_js, to_js
from page.browser import SaveListing, Tabs, browser
from page.campaign import OVERTAKEN, StoredCampaign, accepted
from pyrules.engine.command import GM, Viewer
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.protocol.messages import Reply, RestoreReply, SendReply

BACKUP_EVERY_MS = 20 * 60_000


def _gone() -> str:
    return _("That campaign was deleted or upgraded in another tab.")


async def listed() -> list[SaveListing]:
    """The stored campaigns, the last one used first. Where storage is blocked there are none."""
    with suppress(JsException):
        listings = from_js(await browser.storage.campaigns(), list[SaveListing])
        return sorted(listings, key=lambda one: -max(one["played"], one.get("opened", 0)))
    return []


async def backups_of(id: str) -> list[int]:
    """When each of a campaign's backups was last played, oldest first."""
    with suppress(JsException):
        return list(await browser.storage.backups(id))
    return []


class Saves:
    current: StoredCampaign  # from `start` on

    def __init__(self, on_file_news: Callable[[], object]) -> None:
        self.tabs: Tabs = window.BroadcastChannel.new("foreboding-saves")
        self.problems: list[str] = []
        self.fresh = False  # nothing has been played in this browser
        self._unexported = False  # there was a command since the last export
        self._on_file_news = on_file_news
        self._listed_name = ""
        self._backed_up = 0

    @property
    def at_risk(self) -> bool:
        """Whether leaving this campaign would lose play."""
        return self._unexported and self.current.store.holding

    async def start(self, wanted: str | None) -> None:
        """Open the wanted campaign, or the last one that opens, or else the starter."""
        listings = sorted(await listed(), key=lambda one: one["id"] != wanted)
        refusals = []
        for listing in listings:
            try:
                await self.open(listing["id"])
                break
            except Refusal as refusal:
                refusals.append(_("“{name}” was left as it is. {why}", name=listing["name"], why=refusal))
        else:
            await self.begin("", starter=True)
        self.problems[:0] = refusals
        listing = self.current.listing
        self.fresh = len(listings) <= 1 and listing["revision"] <= 1 and "exported" not in listing

    async def open(self, id: str) -> None:
        campaign = self._campaign(id)
        await self._switch_to(campaign, (await campaign.open()).problems)
        await campaign.store.note(to_js({"opened": window.Date.now()}))
        if campaign.store.revision > 1:
            self._back_up_when_due()

    async def begin(self, name: str, *, starter: bool) -> None:
        campaign = self._campaign()
        await campaign.open()
        if refused := (await campaign.send(GM, "begin", to_js({"name": name, "starter": starter}))).refused:
            raise Refusal(refused)
        await self._switch_to(campaign)

    async def restore_backup(self, played: int) -> None:
        campaign = self._campaign()
        writes = await browser.storage.readBackup(self.current.store.id, played)
        if not writes:
            raise Refusal(_("That backup is gone."))
        await campaign.store.write(writes)
        await self._switch_to(campaign, (await campaign.open()).problems)
        await campaign.store.note(to_js({"backup": played}))

    async def restore_file(self, form: Js) -> None:
        campaign = self._campaign()
        read = accepted(await browser.readSave(self.current.opened, form, campaign.store), RestoreReply)
        await self._switch_to(campaign, (*read.problems, *(await campaign.open()).problems))
        await campaign.store.noteExport(campaign.store.revision)

    async def export(self) -> None:
        await self.catch_up()
        campaign, revision = self.current, self.current.store.revision
        accepted(await browser.downloadSave(campaign.opened, False), Reply)
        self._unexported = False
        await campaign.store.noteExport(revision)

    async def send(self, sender: Viewer, command: str, args: Js) -> SendReply:
        """A tab that is behind another learns so from the refusal, catches up and tries again."""
        campaign = self.current
        if campaign.store.playsUnsaved:  # its writes are never refused
            await self.catch_up()
        self._back_up_when_due()
        while campaign is self.current:
            reply = await campaign.send(sender, command, args)
            if not reply.refused:
                await self._after_command()
                return reply
            if not await self.catch_up() and reply.refused != OVERTAKEN:
                return reply
        return SendReply(refused=_gone())

    async def catch_up(self) -> bool:
        """Read what another tab has written, if it has."""
        try:
            if not await self.current.store.outdated():
                return False
        except JsException:
            return False  # the next write says what is wrong
        with suppress(Refusal):
            if not (await self.current.open()).empty:
                return True
        await self.start(None)
        browser.notify(_gone(), True)
        return True

    def _campaign(self, id: str = "") -> StoredCampaign:
        """It has its own session, so a refusal leaves the open one as it was. With no id it is new."""
        if self.at_risk:
            raise Refusal(_("This campaign is not saved in the browser. Export it first."))
        campaign = StoredCampaign(id or browser.newId(), self.tabs, self._on_file_news)
        campaign.store.playsUnsaved = not id
        return campaign

    async def _switch_to(self, campaign: StoredCampaign, problems: tuple[str, ...] = ()) -> None:
        if hasattr(self, "current"):
            await self.current.close()
        self.current, self.problems = campaign, list(dict.fromkeys(problems))
        self.fresh, self._unexported = False, False
        self._listed_name = campaign.listing["name"]
        # Reloads must not push old backups out.
        self._backed_up = max(await backups_of(campaign.store.id), default=0)
        await self._note_name()
        await campaign.file.resume()

    async def _after_command(self) -> None:
        if not self._unexported:
            browser.storage.askForLastingStorage()
        self.fresh, self._unexported = False, True
        self.current.file.updateSoon()
        await self._note_name()

    def _back_up_when_due(self) -> None:
        now = window.Date.now()
        if now - self._backed_up > BACKUP_EVERY_MS:
            self._backed_up = now
            browser.storage.backUp(self.current.store.id)

    async def _note_name(self) -> None:
        campaign = self.current
        if campaign.name != self._listed_name and not campaign.store.holding:
            self._listed_name = campaign.name
            await campaign.store.note(to_js({"name": campaign.name}))
