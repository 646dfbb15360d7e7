"""The entries of one kind, kept as JSON text and decoded when read."""

from collections.abc import Iterator, MutableMapping
from functools import lru_cache
from itertools import chain, count, takewhile
from typing import TYPE_CHECKING, TypeVar, cast

from attrs import evolve, frozen

from pyrules.engine.codec import decode, dumps, encode
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.party import PARTY
from pyrules.model.regions import Row, Table
from pyrules.text.names import slug

if TYPE_CHECKING:
    from pyrules.engine.state import Campaign

T = TypeVar("T")


@frozen
class UsedId:
    """Marks an id that notes and cards may still refer to."""


class Entries(MutableMapping[str, T]):
    """The entries of one kind, by id. Their order means nothing: sort what you show."""

    def __init__(self, campaign: "Campaign", kind: str, of: type[T], named: bool = False) -> None:
        """`named` entries get their ids from their names, and no such id is given twice."""
        self._used = campaign.used_ids if named else None
        self._before = campaign.before
        self.kind = kind
        self.of = of
        self.texts: dict[str, str] = {}
        self.touched: set[str] | None = None  # an index puts a set here, to hear which ids are written
        campaign.kinds[kind] = self

    def __getitem__(self, id: str) -> T:
        return decode(self.texts[id], self.of)

    def __setitem__(self, id: str, value: T) -> None:
        if not id or not id.isprintable():
            raise Refusal(_("“{id}” can't be an id.", id=id[:60]))
        self._before.setdefault(f"{self.kind}/{id}", self.texts.get(id))
        self.put(id, encode(value))

    def __delitem__(self, id: str) -> None:
        key = f"{self.kind}/{id}"
        if self._before.setdefault(key, self.texts[id]) and self._used is not None:
            self._used[key] = UsedId()
        self.put(id, None)

    def put(self, id: str, text: str | None) -> None:
        """Write an entry's text, or remove it, outside any command's undo."""
        if self.touched is not None:
            self.touched.add(id)
        if text is None:
            self.texts.pop(id, None)
        else:
            self.texts[id] = text

    def __contains__(self, id: object) -> bool:
        return id in self.texts

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)

    def need(self, id: str) -> T:
        if id not in self.texts:
            raise Refusal(_("There is no “{id}” among the campaign's {kind}.", id=id[:60], kind=self.kind))
        return self[id]

    def mentioning(self, word: str) -> list[str]:
        """The entries that may hold this exact string, found without decoding any."""
        quoted = dumps(word)
        return [id for id, text in self.texts.items() if quoted in text]

    def free_id(self, name: str) -> str:
        """The name's slug, numbered if that is or was taken, so that nothing passes to a namesake."""
        id = base = slug(name)
        number = 1
        while id in self.texts or id == PARTY or f"{self.kind}/{id}" in (self._used or ()):
            number += 1
            id = f"{base}-{number}"
        return id


ROWS_A_PART = 25
AnyTable = TypeVar("AnyTable", bound=Table)


@frozen
class MoreRows:
    """A further part of a long table."""

    rows: tuple[Row, ...]


class Tables(Entries[AnyTable]):
    """A long table is kept in parts, so that editing a cell rewrites and saves only one of them."""

    def __init__(self, campaign: "Campaign", kind: str, of: type[AnyTable], named: bool = False) -> None:
        super().__init__(campaign, kind, of, named)
        self._parts = campaign.more_rows

    def _part_keys(self, id: str) -> list[str]:
        return list(takewhile(self._parts.__contains__, (f"{id}/{number}" for number in count(1))))

    def __getitem__(self, id: str) -> AnyTable:
        first = super().__getitem__(id)
        parts = tuple(self._parts.texts[key] for key in self._part_keys(id))
        return cast(AnyTable, _joined(first, parts)) if parts else first

    def __setitem__(self, id: str, table: AnyTable) -> None:
        long = len(table.rows) > ROWS_A_PART
        super().__setitem__(id, evolve(table, rows=table.rows[:ROWS_A_PART]) if long else table)
        starts = range(ROWS_A_PART, len(table.rows), ROWS_A_PART)
        for key in self._part_keys(id)[len(starts) :]:
            del self._parts[key]
        for number, start in enumerate(starts, 1):
            key, part = f"{id}/{number}", MoreRows(table.rows[start : start + ROWS_A_PART])
            if self._parts.get(key) != part:
                self._parts[key] = part

    def __delitem__(self, id: str) -> None:
        super().__delitem__(id)
        for key in self._part_keys(id):
            del self._parts[key]

    def mentioning(self, word: str) -> list[str]:
        in_parts = (key.rpartition("/")[0] for key in self._parts.mentioning(word))
        return list(dict.fromkeys([*super().mentioning(word), *filter(self.__contains__, in_parts)]))


@lru_cache(64)
def _joined(first: Table, parts: tuple[str, ...]) -> Table:
    return evolve(first, rows=tuple(chain(first.rows, *(decode(text, MoreRows).rows for text in parts))))
