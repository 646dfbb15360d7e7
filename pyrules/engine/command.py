"""What a command is, and what it has to work with."""

import re
from typing import Any, ClassVar

from attrs import Factory, define, frozen

from pyrules.dice import Dice
from pyrules.engine.journal import Journal
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.cards import Card
from pyrules.model.party import Character


@frozen
class Viewer:
    """The GM, or a player and the characters they own. With none, what the whole party may see."""

    gm: bool = False
    characters: tuple[str, ...] = ()

    def owns(self, character: str) -> bool:
        return self.gm or character in self.characters


GM = Viewer(gm=True)


@frozen
class Download:
    name: str
    type: str
    text: str


@frozen
class Clicked:
    """The Foundry token that a command is about, as the host vouches for it."""

    id: str
    monster: str
    hidden: bool = False
    npc: bool = False
    individual: str = ""  # the actor's id, if the token is linked


@define
class Context:
    """One command's run. If the command raises, all that it wrote is taken back."""

    campaign: Campaign
    dice: Dice
    sender: Viewer = GM
    id: str = "request"
    at: int = 0
    scratch: dict[str, Any] = Factory(dict)  # unsaved work between commands, such as an import's preview
    clicked: Clicked | None = None
    journal: Journal = Factory(Journal)
    with_actors: frozenset[str] = frozenset()  # the characters whose Foundry actors came with the command
    dropped: str = ""  # the monster of an actor that was dropped with the command
    in_fight: bool = False  # a fight on the scene holds wandering monster checks
    # Saved with the record:
    summary: str = ""  # a line for the GM's log
    cards: list[Card] = Factory(list)
    redrawn: list[str] = Factory(list)  # earlier cards whose buttons have changed
    undoes: str = ""
    redoes: str = ""
    background: bool = False  # undo passes over it, unless it posts a card
    # For the sender alone:
    notice: str = ""
    go: dict[str, str] | None = None
    download: Download | None = None
    again: "Command | None" = None
    progress: float = 0
    _ids: int = 0

    def new_id(self) -> str:
        """An id that says nothing of the campaign, for a card, handle or token."""
        self._ids += 1
        return f"{self.id}-{self._ids}"

    def redraw(self, card: str) -> None:
        if card and card not in self.redrawn:
            self.redrawn.append(card)

    def require_party_member(self) -> None:
        """The party's choices are for the GM, and for players with a living character."""
        if not self.sender.gm and not any(self.sender.owns(member.id) for member in self.campaign.party):
            raise Refusal(_("You have no character in the party."))

    def own_character(self, id: str) -> Character:
        """A living character that the sender may act as."""
        if not self.sender.owns(id):
            raise Refusal(_("That is not your character."))
        character = self.campaign.living(id)
        if character is None:
            raise Refusal(_("That character is not in the party."))
        return character


class Command:
    """Subclass with `@frozen`. Fields are arguments, and `RollEncounter` is sent as `roll-encounter`."""

    for_players: ClassVar[bool] = False
    command_name: ClassVar[str]
    removes: ClassVar[bool]  # its name starts with Remove, or it says so
    by_name: ClassVar[dict[str, type["Command"]]] = {}

    def __init_subclass__(cls) -> None:
        cls.command_name = re.sub(r"\B([A-Z])", r"-\1", cls.__name__.lstrip("_")).lower()
        cls.removes = vars(cls).get("removes", cls.__name__.startswith("Remove"))
        if not cls.__name__.startswith("_"):
            Command.by_name[cls.command_name] = cls

    def run(self, context: Context) -> None:
        raise NotImplementedError


class Confirm(Refusal):
    """The GM must choose first. Each choice is a label and the command that it sends."""

    def __init__(self, question: str, *choices: tuple[str, Command]) -> None:
        super().__init__(question)
        self.choices = choices
