"""Finding monsters in a bestiary of any size, without decoding them."""

import json
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import N_
from pyrules.model.bestiary import Frequency, slug
from pyrules.text.threat import read_threat

FLAGS = {
    "guessed": N_("Frequency guessed"),
    "famous": N_("Famous"),
    "npc": N_("NPC"),
    "no-facts": N_("No facts"),
    "met": N_("Known to the party"),
}


class IndexEntry(NamedTuple):
    """A monster's line in the index. Entries sort by name."""

    key: str
    id: str
    name: str
    words: str
    threat: float | None
    frequency: str
    type: str
    flags: tuple[str, ...]


@lru_cache(60_000)
def _entry(text: str) -> IndexEntry:
    data = json.loads(text)
    name, kind = data["name"], data.get("type", "")
    flags = {
        "guessed": "frequency" in data.get("guessed", ()),
        "famous": data.get("famous"),
        "npc": data.get("npc"),
        "no-facts": not data.get("facts"),
    }
    return IndexEntry(
        key=name.casefold(),
        id=data["id"],
        name=name,
        words=f"{name} {data['id']} {kind} {data.get('territory', '')}".casefold(),
        threat=data.get("threat"),
        frequency=Frequency[data.get("frequency", "common").upper()],
        type=kind.casefold(),
        flags=tuple(flag for flag, is_set in flags.items() if is_set),
    )


def index(campaign: Campaign) -> list[IndexEntry]:
    return sorted(map(_entry, campaign.monsters.texts.values()))


def named(campaign: Campaign, name: str) -> str:
    """The id of the monster called `name`, in any case, or ""."""
    likely = campaign.monsters.get(slug(name))
    if likely and likely.name.casefold() == name.casefold():
        return likely.id
    key, entries = name.casefold(), map(_entry, campaign.monsters.texts.values())
    return min((entry.id for entry in entries if entry.key == key), default="")


@frozen
class Search:
    """The bestiary's filters. A blank one lets everything through."""

    q: str = ""
    frequency: str = ""
    type: str = ""
    flag: str = ""
    low: str = ""
    high: str = ""

    def found(self, campaign: Campaign) -> list[IndexEntry]:
        return self.among(index(campaign), campaign)

    def among(self, entries: list[IndexEntry], campaign: Campaign) -> list[IndexEntry]:
        for word in self.q.casefold().split()[:20]:
            entries = [entry for entry in entries if word in entry.words]
        if self.frequency:
            entries = [entry for entry in entries if entry.frequency == self.frequency]
        if self.type:
            entries = [entry for entry in entries if entry.type == self.type]
        if self.flag == "met":
            entries = [entry for entry in entries if entry.id in campaign.acquaintances]
        elif self.flag:
            entries = [entry for entry in entries if self.flag in entry.flags]
        if (low := read_threat(self.low)) is not None:
            entries = [entry for entry in entries if entry.threat is not None and entry.threat >= low]
        if (high := read_threat(self.high)) is not None:
            entries = [entry for entry in entries if entry.threat is not None and entry.threat <= high]
        return entries


EVERY_MONSTER = Search()
