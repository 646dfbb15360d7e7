"""What a view is drawn from."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from pyrules.campaign.command import Viewer
from pyrules.campaign.record import Record
from pyrules.campaign.state import Campaign


@frozen
class Look:
    campaign: Campaign
    viewer: Viewer
    host: str  # "page" or "foundry"
    place: Mapping[str, Any]  # "screen", and that screen's parameters
    desk: Mapping[str, Any]
    records: Sequence[Record]  # the latest, oldest first
    withdrawn: frozenset[str]  # the ids of records that are undone
    undo: str | None  # the summary of what Undo would take back
    redo: str | None
    chapters: int  # how many there are in the archive
    chapter: Callable[[int], Sequence[Record]]  # from 1; the host is asked for it

    def as_player(self, *characters: str) -> "Look":
        return evolve(self, viewer=Viewer(characters=characters))

    def text(self, parameter: str, default: str = "") -> str:
        return str(self.place.get(parameter) or default)

    def number(self, parameter: str, default: int = 0) -> int:
        """Forms send numbers as text."""
        text = str(self.place.get(parameter, ""))
        return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else default
