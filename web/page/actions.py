"""What the page does for `data-host` controls. Each may return a reply, as a command does."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

import host
from pyscript import window

from page.bridge import js, plain
from page.saves import Saves, backups_of, listed
from pyrules.errors import Refusal
from pyrules.i18n import _

if TYPE_CHECKING:
    from page.table import Table

Action = Callable[["Table", Any], Awaitable[Any]]


async def saves_facts(saves: Saves) -> dict[str, Any]:
    """What the Saves screen shows that only the browser knows."""

    def dated(entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {
            key: host.dated(entry[key]) for key in ("played", "exported", "backup") if key in entry
        }

    entries = await listed()
    here = next((entry for entry in entries if entry["id"] == saves.store.id), None)
    backups = await backups_of(saves.store.id)
    return {
        "current": dated(
            (here or {}) | saves.entry | {"id": saves.store.id, "revision": saves.store.revision}
        ),
        "saved": not saves.store.holding,
        "others": [dated(entry) for entry in entries if entry is not here],
        "backups": [{"played": played, "when": host.dated(played)} for played in reversed(backups)],
    }


def _to_play(notice: str) -> Any:
    return js({"go": {"screen": "play"}, "notice": notice})


async def export(table: "Table", _args: Any) -> Any:
    return await table.saves.export()


async def restore(table: "Table", args: Any) -> Any:
    if not hasattr(args, "file"):
        raise Refusal(_("Choose a save file first."))
    await table.saves.restore(args.file.data)
    return _to_play(_("Restored “{name}”.", name=table.saves.name))


async def new_campaign(table: "Table", args: Any) -> Any:
    await table.saves.begin(args.name, starter=args.starter)
    return _to_play(_("Began “{name}”.", name=table.saves.name))


async def open_campaign(table: "Table", args: Any) -> Any:
    await table.saves.open(args.id)
    return _to_play(_("Opened “{name}”.", name=table.saves.name))


async def delete_campaign(table: "Table", args: Any) -> None:
    await host.storage.remove(args.id)
    table.saves.tabs.postMessage(args.id)


async def restore_backup(table: "Table", args: Any) -> Any:
    writes = await host.storage.readBackup(table.saves.store.id, args.played)
    if not writes:
        raise Refusal(_("That backup is gone."))
    await table.saves.adopt(writes)
    await table.saves.note(backup=args.played)
    return _to_play(_("The backup is open as a campaign of its own. The original is still under Saves."))


async def delete_backup(table: "Table", args: Any) -> None:
    await host.storage.removeBackup(table.saves.store.id, args.played)


async def play_unsaved(table: "Table", _args: Any) -> None:
    table.saves.store.playsUnsaved = True


async def save_again(table: "Table", _args: Any) -> Any:
    await table.saves.store.write(js({}))
    return js(
        {"refused": _("It still can't be saved.")} if table.saves.store.trouble else {"notice": _("Saved.")}
    )


async def dismiss(table: "Table", _args: Any) -> None:
    table.saves.problems, table.saves.fresh = [], False


async def update(table: "Table", _args: Any) -> None:
    await table.saves.keeper.close()
    table.update()


async def players(table: "Table", _args: Any) -> None:
    host.openPlayersWindow(table.saves.store.id)


async def private(table: "Table", args: Any) -> None:
    window.history.pushState(None, "")
    table.player, table.place = args.character, {"screen": "private", "character": args.character}
    host.wipe()


async def hand_back(table: "Table", _args: Any) -> None:
    table.player, table.place = "", {"screen": "play"}
    host.wipe()


async def print_place(table: "Table", place: Any) -> None:
    await host.print(await table.view(table.viewer, plain(place)))


async def theme(_table: "Table", _args: Any) -> None:
    host.toggleTheme()


async def shortcuts(_table: "Table", _args: Any) -> None:
    host.listShortcuts(_("Shortcuts on this screen"), _("Close"))


FOR_ANYONE: dict[str, Action] = {
    "hand-back": hand_back,
    "print": print_place,
    "theme": theme,
    "shortcuts": shortcuts,
}
FOR_THE_GM: dict[str, Action] = {
    **FOR_ANYONE,
    "export": export,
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


async def run(table: "Table", name: str, args: Any) -> Any:
    action = (FOR_ANYONE if table.player else FOR_THE_GM).get(name)
    if action is None:
        raise Refusal(_("That can't be done here."))
    return await action(table, args)
