"""What a view is drawn from."""

import re
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from typing import Any

from attrs import evolve, frozen

from pyrules.engine.command import Viewer
from pyrules.engine.record import Record
from pyrules.engine.state import Campaign
from pyrules.views.host import Host


@frozen
class ViewContext:
    campaign: Campaign
    viewer: Viewer
    host: Host
    place: Mapping[str, Any]  # "screen", and that screen's parameters
    scratch: MutableMapping[str, Any]
    records: Sequence[Record]  # the latest, oldest first
    withdrawn: frozenset[str]  # the ids of records that are undone
    undo: str | None  # the summary of what Undo would take back
    redo: str | None
    chapters: int  # how many there are in the archive
    chapter: Callable[[int], Sequence[Record]]  # from 1; the host is asked for it
    has_backup: Callable[[], bool]  # from before a migration

    def as_player(self, *characters: str) -> "ViewContext":
        return evolve(self, viewer=Viewer(characters=characters))

    def text(self, parameter: str, default: str = "") -> str:
        return str(self.place.get(parameter) or default)

    def number(self, parameter: str, default: int = 0) -> int:
        """Forms send numbers as text."""
        text = str(self.place.get(parameter, ""))
        return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else default
