"""Runs commands on a campaign. This is the Python API, and the door uses it too."""

import secrets
import time
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from attrs import evolve, frozen
from cattrs import BaseValidationError

from pyrules import starter
from pyrules.campaign.codec import converter, encode, fault
from pyrules.campaign.command import GM, Command, Download, Play, Viewer
from pyrules.campaign.record import CARDS, Head, Record
from pyrules.campaign.savefile import read_save, write_save
from pyrules.campaign.shelving import Shelves
from pyrules.dice import Dice
from pyrules.errors import Refusal
from pyrules.model.cards import Card
from pyrules.prep import forms
from pyrules.words import _

# Importing a module registers its commands.
for _module in (
    "campaign.undo",
    "lore.commands",
    "lore.ledger",
    "lore.questions",
    "lore.tokens",
    "lore.witnessed",
    "encounters.commands",
    "encounters.lairs",
    "encounters.traces",
    "encounters.travel",
    "prep",
    "importers.commands",
):
    import_module(f"pyrules.{_module}")


@frozen
class Begin(Command):
    """Name a new campaign, and fill it with the starter set if wanted."""

    name: str = ""
    starter: bool = True
    party: bool = True  # in Foundry the party is the players' actors, and tokens are on the scene

    def run(self, play: Play) -> None:
        if play.journal.head.seq:
            raise Refusal(_("This campaign has already begun."))
        if self.starter:
            starter.fill(play)
        if not self.party:
            play.campaign.characters.clear()
            play.campaign.tokens.clear()
            play.campaign.watch = evolve(play.campaign.watch, guard="", in_view=())
        name = forms.short(self.name, _("The name")) or _("My campaign")
        play.campaign.settings = evolve(play.campaign.settings, name=name)
        play.summary = _("The campaign begins")


@frozen
class RefreshActors(Command):
    """Nothing but the refresh of the Foundry actors that come with it."""

    def run(self, play: Play) -> None:
        play.summary = _("Refreshed from the sheets")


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


def command_from(name: str, args: Mapping[str, Any]) -> Command:
    """A command from its name and a form's fields."""
    if name not in Command.by_name:
        raise Refusal(_("There is no command called “{name}”.", name=name[:60]))
    try:
        return converter.structure(args, Command.by_name[name])
    except (BaseValidationError, TypeError, ValueError) as error:
        raise Refusal(_("“{name}” can't use what it was given: {why}", name=name, why=fault(error))) from None


class Game:
    """A campaign in memory, and its dice."""

    def __init__(self, shelves: Shelves | None = None, seed: int | None = None) -> None:
        self.shelves = shelves or Shelves()
        self.journal = self.shelves.journal
        self.campaign = self.journal.campaign
        self.dice = Dice(seed)
        self.desk: dict[str, Any] = {}

    @classmethod
    def new(cls, name: str = "", *, starter: bool = True, seed: int | None = None) -> "Game":
        game = cls(seed=seed)
        game.do(Begin(name, starter))
        return game

    @classmethod
    def load(cls, save: bytes | str, *, seed: int | None = None) -> "Game":
        """Open a save file. `problems` names anything in it that was damaged."""
        return cls(read_save(save), seed)

    @property
    def problems(self) -> list[str]:
        return self.shelves.problems

    def save(self) -> str:
        """The save file's text."""
        return write_save(self.shelves, {})

    def send(self, command: str, args: Mapping[str, Any] | None = None, **how: Any) -> Result:
        """`do`, by a command's name and its arguments as JSON."""
        return self.do(command_from(command, args or {}), **how)

    def do(self, command: Command, *, sender: Viewer = GM, dice: Dice | None = None) -> Result:
        """Run a command to its end. A `Refusal` changes nothing."""
        while True:
            play = self.play(secrets.token_hex(8), int(time.time() * 1000), sender, dice)
            result = self.step(command, play)
            if result.again is None:
                return result
            command = result.again

    def play(self, id: str, at: int, sender: Viewer, dice: Dice | None = None) -> Play:
        return Play(self.campaign, dice or self.dice, sender, id, at, self.desk, journal=self.journal)

    def step(self, command: Command, play: Play, first: Callable[[Play], None] | None = None) -> Result:
        """Run a command once, after `first`, as one record."""
        if not play.sender.gm and not command.for_players:
            raise Refusal(_("Only the GM can do that."))
        try:
            if first:
                first(play)
            command.run(play)
        finally:
            changes = self.campaign.take_back()
        record = None
        if changes or play.cards or play.undoes or play.redoes:
            last, name = self.journal.head, command.command_name
            summary, redrawn = play.summary or name, tuple(play.redrawn)
            head = Head(
                last.seq + 1, play.id, last.id, play.at, name, summary, play.undoes, play.redoes, redrawn
            )
            record = Record(head, changes, encode(tuple(play.cards), CARDS))
            self.journal.append(record)
        return Result(
            tuple(play.cards), record, play.notice, play.download, play.go, play.again, play.progress
        )
