"""The bestiary in order of name, kept up to date as it changes, so that no click decodes or sorts it all."""

import json
import re
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pyrules.engine.entries import Entries
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Frequency, Monster
from pyrules.text.names import Names, without_accents
from pyrules.text.plurals import singular

_COMMON_START = 60  # so many names share a word that starts this way, that it narrows nothing down


class Listed(NamedTuple):
    """What the filters need of a monster. These sort by name."""

    key: str
    id: str
    name: str
    words: str
    threat: float | None
    frequency: str
    type: str
    classic: str
    flags: tuple[str, ...]


def _listed(text: str) -> Listed:
    data = json.loads(text)
    name, kind = data["name"], data.get("type", "")
    flags = {
        "guessed": "frequency" in data.get("guessed", ()),
        "no-classic": not data.get("classic"),
        "famous": data.get("famous"),
        "npc": data.get("npc"),
        "no-facts": not data.get("facts"),
    }
    words = f"{name} {data['id']} {kind} {data.get('territory', '')}".casefold()
    return Listed(
        key=name.casefold(),
        id=data["id"],
        name=name,
        words=words if words.isascii() else without_accents(words),
        threat=data.get("threat"),
        frequency=Frequency[data.get("frequency", "common").upper()],
        type=kind.casefold(),
        classic=data.get("classic", ""),
        flags=tuple(flag for flag, is_set in flags.items() if is_set),
    )


def _starts(name: str) -> set[str]:
    """The first letters of each word, which a name shares with its other spellings."""
    return {word[:3] for word in re.findall(r"\w+", name if name.isascii() else without_accents(name))}


class Listing:
    def __init__(self) -> None:
        self.monsters: list[Listed] = []
        self.types: Counter[str] = Counter()
        self.flags: Counter[str] = Counter()
        self._texts: dict[str, str] = {}
        self._touched: set[str] = set()  # that of the entries which it follows
        self._by_id: dict[str, Listed] = {}
        self._by_start: defaultdict[str, set[str]] = defaultdict(set)

    def follow(self, monsters: Entries[Monster]) -> Iterator[float]:
        """Take in what has changed, saying how much is done. Another campaign's entries are all compared."""
        texts, most = monsters.texts, 1
        while touched := self._touched_in(monsters):
            most, id = max(most, len(touched)), touched.pop()
            if self._texts.get(id) == texts.get(id):
                continue
            if self._texts.pop(id, None):
                self._remove(self._by_id.pop(id))
            if id in texts:
                self._texts[id], self._by_id[id] = texts[id], _listed(texts[id])
                self._add(self._by_id[id])
            yield 1 - len(touched) / most

    def _touched_in(self, monsters: Entries[Monster]) -> set[str]:
        if monsters.touched is not self._touched:
            monsters.touched = self._touched = {*monsters.texts, *self._texts}
        return self._touched

    def _add(self, monster: Listed) -> None:
        insort(self.monsters, monster)
        self._count(monster, 1)
        for start in _starts(monster.key):
            self._by_start[start].add(monster.id)

    def _remove(self, monster: Listed) -> None:
        del self.monsters[bisect_left(self.monsters, monster)]
        self._count(monster, -1)
        for start in _starts(monster.key):
            self._by_start[start].discard(monster.id)

    def _count(self, monster: Listed, change: int) -> None:
        self.types[monster.type] += change
        for flag in monster.flags:
            self.flags[flag] += change

    def named(self, name: str) -> str:
        key = name.casefold()
        at = bisect_left(self.monsters, key, key=lambda monster: monster.key)
        return next((monster.id for monster in self.monsters[at : at + 1] if monster.key == key), "")

    def names_like(self, name: str) -> Names:
        """A matcher over the few monsters that might be this one."""
        starts = _starts(f"{name} {singular(name)}".casefold())
        groups = sorted(filter(None, map(self._by_start.get, starts)), key=len)
        ids = set().union(*groups[:1], *(group for group in groups if len(group) < _COMMON_START))
        likely = sorted(map(self._by_id.__getitem__, ids), key=lambda monster: (len(monster.key), monster.id))
        return Names((monster.name, monster.id) for monster in likely[: _COMMON_START * 3])


_listing = Listing()


def listing(campaign: Campaign) -> Listing:
    """A host has one campaign open at a time, so one listing serves. Use it before the next change."""
    for _done in listing_steps(campaign):
        pass
    return _listing


def listing_steps(campaign: Campaign) -> Iterator[float]:
    """Brings the listing up to date a monster at a time, for a screen that must not freeze."""
    return _listing.follow(campaign.monsters)
