"""What the page does for `data-host` controls. Each may return a reply, as a command does."""

from collections.abc import Awaitable, Callable
from typing import NotRequired, TypedDict

from pyscript import window

from page.bridge import Fields, Js, from_js, message_to_js, to_js
from page.browser import browser
from page.campaign import accepted
from page.screen import PLAY, Screen
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.protocol.messages import Reply, SendReply
from pyrules.storage.files import file_name

Action = Callable[[Screen, Js], Awaitable[SendReply | None]]


class Next(TypedDict):
    command: str
    args: NotRequired[Fields]


class Args(TypedDict, total=False):
    """Every argument that an action takes, but a file."""

    id: str  # a campaign's
    played: int  # names a backup
    character: str
    name: str
    starter: bool
    stay: bool  # on this screen, with its unsaved work
    then: Next


def _to_play(notice: str) -> SendReply:
    return SendReply(go={"screen": "play"}, notice=notice)


async def export(screen: Screen, _args: Js) -> None:
    await screen.saves.export()


async def export_old_format(screen: Screen, _args: Js) -> None:
    accepted(await browser.downloadSave(screen.saves.current.opened, True), Reply)


async def export_later(screen: Screen, _args: Js) -> None:
    screen.export_put_off = True


async def choose_file(screen: Screen, _args: Js) -> None:
    campaign = screen.saves.current
    await campaign.file.choose(file_name(campaign.name, "foreboding"))


async def allow_file(screen: Screen, _args: Js) -> None:
    await screen.saves.current.file.allow()


async def unlink_file(screen: Screen, _args: Js) -> None:
    await screen.saves.current.file.unlink()


async def restore(screen: Screen, args: Js) -> SendReply:
    if not hasattr(args, "file"):
        raise Refusal(_("Choose a save file first."))
    await screen.saves.restore_file(args)
    return _to_play(_("Restored “{name}”.", name=screen.saves.current.name))


async def new_campaign(screen: Screen, args: Js) -> SendReply:
    asked, saves = from_js(args, Args), screen.saves
    unsaved_work = saves.current.session.game.scratch
    await saves.begin(asked["name"], starter=asked["starter"])
    began = _("Began “{name}”.", name=saves.current.name)
    if not asked.get("stay"):
        return _to_play(began)
    saves.current.session.game.scratch.update(unsaved_work)
    if then := asked.get("then"):
        return await screen.run(then["command"], to_js(then.get("args", {})))
    return SendReply(notice=began)


async def open_campaign(screen: Screen, args: Js) -> SendReply:
    await screen.saves.open(from_js(args, Args)["id"])
    return _to_play(_("Opened “{name}”.", name=screen.saves.current.name))


async def delete_campaign(screen: Screen, args: Js) -> SendReply:
    id = from_js(args, Args)["id"]
    await browser.storage.remove(id)
    await browser.forgetLinkedFile(id)
    screen.saves.tabs.postMessage(id)
    return SendReply(notice=_("The campaign is deleted."))


async def restore_backup(screen: Screen, args: Js) -> SendReply:
    await screen.saves.restore_backup(from_js(args, Args)["played"])
    return _to_play(_("The backup is open as a campaign of its own. The original is still under Saves."))


async def delete_backup(screen: Screen, args: Js) -> SendReply:
    await browser.storage.removeBackup(screen.campaign_id, from_js(args, Args)["played"])
    return SendReply(notice=_("The backup is deleted."))


async def play_unsaved(screen: Screen, _args: Js) -> None:
    screen.saves.current.store.playsUnsaved = True


async def save_again(screen: Screen, _args: Js) -> SendReply:
    store = screen.saves.current.store
    await store.write(to_js({}))
    return (
        SendReply(refused=_("It still can't be saved.")) if store.trouble else SendReply(notice=_("Saved."))
    )


async def dismiss(screen: Screen, _args: Js) -> None:
    screen.saves.problems, screen.saves.fresh = [], False


async def update(screen: Screen, _args: Js) -> None:
    await screen.saves.current.close()
    if screen.install_update:
        screen.install_update()


async def players(screen: Screen, _args: Js) -> None:
    browser.openPlayersWindow(screen.campaign_id)


async def private(screen: Screen, args: Js) -> None:
    window.history.pushState(None, "")
    character = from_js(args, Args)["character"]
    screen.hand_to(character, {"screen": "private", "character": character})


async def hand_back(screen: Screen, _args: Js) -> None:
    screen.hand_to("", PLAY)


async def print_place(screen: Screen, place: Js) -> None:
    accepted(await browser.print(await screen.view(place)), Reply)


async def theme(_screen: Screen, _args: Js) -> None:
    browser.toggleTheme()


async def shortcuts(_screen: Screen, _args: Js) -> None:
    browser.listShortcuts(_("Shortcuts on this screen"), _("Close"))


FOR_ANYONE: dict[str, Action] = {
    "hand-back": hand_back,
    "print": print_place,
    "theme": theme,
    "shortcuts": shortcuts,
}
FOR_THE_GM: dict[str, Action] = {
    **FOR_ANYONE,
    "export": export,
    "export-old-format": export_old_format,
    "export-later": export_later,
    "choose-file": choose_file,
    "allow-file": allow_file,
    "unlink-file": unlink_file,
    "restore": restore,
    "new-campaign": new_campaign,
    "open-campaign": open_campaign,
    "delete-campaign": delete_campaign,
    "restore-backup": restore_backup,
    "delete-backup": delete_backup,
    "play-unsaved": play_unsaved,
    "save-again": save_again,
    "dismiss": dismiss,
    "update": update,
    "players": players,
    "private": private,
}


async def act(screen: Screen, name: str, args: Js) -> Js:
    """Run an action, and draw what it changed."""
    try:
        action = (FOR_ANYONE if screen.player else FOR_THE_GM).get(name)
        if action is None:
            raise Refusal(_("That can't be done here."))
        reply = await action(screen, args) or SendReply()
    except Refusal as refusal:
        reply = SendReply(refused=str(refusal))
    if not reply.go:
        await screen.redraw()
    await screen.show_players()
    return message_to_js(reply)
