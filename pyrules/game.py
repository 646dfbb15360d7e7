"""Runs commands on a campaign. This is the Python API, and the hosts' sessions use it too."""

import secrets
import time
from collections.abc import Callable, Mapping
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

from attrs import evolve, frozen

from pyrules import encounters, lore, prep
from pyrules.content import starter_campaign
from pyrules.dice import Dice
from pyrules.encounters import schedule
from pyrules.engine.arguments import checked, command_from
from pyrules.engine.codec import encode
from pyrules.engine.command import GM, Command, Context, Download, Viewer
from pyrules.engine.record import CARDS, Head, Record
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.commands import import_path
from pyrules.lore import edits
from pyrules.model.cards import Card
from pyrules.prep import forms
from pyrules.storage.export import write_save
from pyrules.storage.restore import load
from pyrules.storage.store import Store


def _register_commands() -> None:
    """Importing a module registers its commands. Exact odds and the readers of files load on first use."""
    names = ["pyrules.engine.undo"]
    for package in (lore, encounters, prep):
        names += (module.name for module in walk_packages(package.__path__, f"{package.__name__}."))
    for name in names:
        if not name.endswith("odds"):
            import_module(name)


_register_commands()


@frozen
class Begin(Command):
    """Name a new campaign, and fill it with the starter set if wanted."""

    name: str = ""
    starter: bool = True
    party: bool = True  # in Foundry the party is the players' actors, and tokens are on the scene

    def run(self, context: Context) -> None:
        if context.journal.head.seq:
            raise Refusal(_("This campaign has already begun."))
        if self.starter:
            starter_campaign.fill(context)
        if not self.party:
            context.campaign.characters.clear()
            context.campaign.tokens.clear()
            context.campaign.watch = evolve(context.campaign.watch, guard="", in_view=())
        name = forms.short(self.name, _("The name")) or _("My campaign")
        context.campaign.settings = evolve(context.campaign.settings, name=name)
        context.summary = _("The campaign begins")


@frozen
class RefreshActors(Command):
    """Nothing but the refresh of the Foundry actors that come with it."""

    def run(self, context: Context) -> None:
        context.summary, context.background = _("Refreshed from the sheets"), True


@frozen
class _ImportFile(Command):
    """Its name is private, so that no host can send it a path."""

    path: str
    language: str

    def run(self, context: Context) -> None:
        import_path(context, Path(self.path), self.language)


@frozen
class Result:
    """What a command did. It has no record if it changed nothing and dealt no card."""

    cards: tuple[Card, ...] = ()
    record: Record | None = None
    notice: str = ""
    download: Download | None = None
    go: dict[str, str] | None = None
    again: Command | None = None
    progress: float = 0
    removed: bool = False  # it removed something, so the GM is offered Undo


class Game:
    """A campaign in memory, and its dice."""

    def __init__(self, store: Store | None = None, seed: int | None = None) -> None:
        self.store = store or Store()
        self.journal = self.store.journal
        self.campaign = self.journal.campaign
        self.dice = Dice(seed)
        self.scratch: dict[str, Any] = {}

    @classmethod
    def new(cls, name: str = "", *, starter: bool = True, seed: int | None = None) -> "Game":
        game = cls(seed=seed)
        game.do(Begin(name, starter))
        return game

    @classmethod
    def load(cls, save: bytes | str, *, seed: int | None = None) -> "Game":
        """Open a save file. `problems` names anything in it that was damaged."""
        return cls(load(save.encode(errors="replace") if isinstance(save, str) else save), seed)

    @property
    def problems(self) -> list[str]:
        return self.store.problems

    def save(self) -> str:
        """The save file's text."""
        return write_save(self.store)

    def import_file(self, path: str | PathLike[str], language: str = "") -> Result:
        """Import a file, a folder or a zip, as the preview would by default.

        `language`, such as "ru", picks the code page if it is not UTF-8. The default is the locale.
        """
        return self.do(_ImportFile(fspath(path), language))

    def send(self, command: str, args: Mapping[str, Any] | None = None, **how: Any) -> Result:
        """`do`, by a command's name and its arguments as JSON."""
        return self.do(command_from(command, args or {}), **how)

    def do(self, command: Command, *, sender: Viewer = GM, dice: Dice | None = None) -> Result:
        """Run a command to its end. A `Refusal` changes nothing."""
        command = checked(command)
        while True:
            context = self.context(secrets.token_hex(8), int(time.time() * 1000), sender, dice)
            result = self.step(command, context)
            if result.again is None:
                return result
            command = result.again

    def context(self, id: str, at: int, sender: Viewer, dice: Dice | None = None) -> Context:
        return Context(self.campaign, dice or self.dice, sender, id, at, self.scratch, journal=self.journal)

    def step(
        self, command: Command, context: Context, first: Callable[[Context], None] | None = None
    ) -> Result:
        """Run a command once, after `first`, as one record."""
        if not context.sender.gm and not command.for_players:
            raise Refusal(_("Only the GM can do that."))
        try:
            if first:
                first(context)
            command.run(context)
            edits.after_command(context)
            schedule.after_command(context)
        finally:
            changes = self.campaign.take_back()
        record = None
        if changes or context.cards or context.undoes or context.redoes:
            last, name = self.journal.head, command.command_name
            summary, redrawn = context.summary or name, tuple(context.redrawn)
            head = Head(
                last.seq + 1,
                context.id,
                last.id,
                context.at,
                name,
                summary,
                context.undoes,
                context.redoes,
                redrawn,
                context.background and not context.cards,
            )
            record = Record(head, changes, encode(tuple(context.cards), CARDS))
            self.journal.append(record)
        return Result(
            tuple(context.cards),
            record,
            context.notice,
            context.download,
            context.go,
            context.again,
            context.progress,
            command.removes and record is not None,
        )
