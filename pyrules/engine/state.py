"""A campaign's entries, kept as JSON text and decoded when read."""

from collections.abc import Iterator, Mapping, MutableMapping
from functools import lru_cache
from itertools import chain, count, takewhile
from typing import Any, TypeVar, cast

from attrs import evolve, frozen

from pyrules.engine.codec import decode, dumps, encode
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Link, Monster, Token, slug
from pyrules.model.notes import Acquaintance, Handle, Hearsay, Knowledge, Outdated, Question, TraceReading
from pyrules.model.party import PARTY, Character
from pyrules.model.regions import Region, Row, Table
from pyrules.model.settings import Settings
from pyrules.model.watch import Survey, Watch
from pyrules.model.world import KnownActor, World

T = TypeVar("T")
Changes = dict[str, str | None]  # "kind/id" to the entry's text, or to None where there is no entry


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
        campaign.kinds[kind] = self

    def __getitem__(self, id: str) -> T:
        return decode(self.texts[id], self.of)

    def __setitem__(self, id: str, value: T) -> None:
        if not id or not id.isprintable():
            raise Refusal(_("“{id}” can't be an id.", id=id[:60]))
        self._before.setdefault(f"{self.kind}/{id}", self.texts.get(id))
        self.texts[id] = encode(value)

    def __delitem__(self, id: str) -> None:
        key = f"{self.kind}/{id}"
        if self._before.setdefault(key, self.texts.pop(id)) and self._used is not None:
            self._used[key] = UsedId()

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


class Campaign:
    """Everything that a campaign remembers. Only commands write to it."""

    def __init__(self) -> None:
        self.kinds: dict[str, Entries[Any]] = {}
        self.before: Changes = {}  # what the running command has overwritten
        self.used_ids: Entries[UsedId] = Entries(self, "used_ids", UsedId)  # by "kind/id"
        self._settings = Entries(self, "settings", Settings)
        self._watch = Entries(self, "watch", Watch)
        self._world = Entries(self, "world", World)
        self.monsters = Entries(self, "monsters", Monster, named=True)
        self.more_rows = Entries(self, "rows", MoreRows)  # by "table/number"
        self.regions = Tables(self, "regions", Region, named=True)
        self.tables = Tables(self, "tables", Table)  # those that are not regions
        self.characters = Entries(self, "characters", Character, named=True)
        self.links = Entries(self, "links", Link)  # by an actor's kind
        self.actors = Entries(self, "actors", KnownActor)  # by a Foundry actor's id
        self.tokens = Entries(self, "tokens", Token)
        self.surveys = Entries(self, "surveys", Survey)  # by region
        self.acquaintances = Entries(self, "acquaintances", Acquaintance)  # by monster
        self.handles = Entries(self, "handles", Handle)
        self.knowledge = Entries(self, "knowledge", Knowledge)  # by "character/monster"
        self.hearsay = Entries(self, "hearsay", Hearsay)  # by "monster/piece"
        self.outdated = Entries(self, "outdated", Outdated)  # by monster
        self.questions = Entries(self, "questions", Question)
        self.readings = Entries(self, "readings", TraceReading)  # by "character/trace"

    @property
    def settings(self) -> Settings:
        return self._settings.get("now") or Settings()

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings["now"] = settings

    @property
    def watch(self) -> Watch:
        return self._watch.get("now") or Watch()

    @watch.setter
    def watch(self, watch: Watch) -> None:
        self._watch["now"] = watch

    @property
    def world(self) -> World:
        return self._world.get("now") or World()

    @world.setter
    def world(self, world: World) -> None:
        self._world["now"] = world

    @property
    def party(self) -> list[Character]:
        """The living characters, by name."""
        return sorted((c for c in self.characters.values() if not c.archived), key=lambda c: (c.name, c.id))

    def living(self, id: str) -> Character | None:
        character = self.characters.get(id)
        return None if character is None or character.archived else character

    def learned_by(self, character: str) -> list[tuple[Entries[Any], str]]:
        """Where each thing that a character has learned is kept."""
        kinds: tuple[Entries[Any], ...] = (self.knowledge, self.readings)
        return [(entries, key) for entries in kinds for key in entries if key.startswith(f"{character}/")]

    def cleared(self, region: str) -> tuple[str, ...]:
        """The ids of a region's cleared rows (W14)."""
        return self.surveys[region].cleared if region in self.surveys else ()

    def text(self, key: str) -> str | None:
        kind, _slash, id = key.partition("/")
        return self.kinds[kind].texts.get(id)

    def apply(self, changes: Mapping[str, str | None]) -> Changes:
        """Write entries as they are, and return the changes that would undo that."""
        before: Changes = {}
        for key, text in changes.items():
            kind, _slash, id = key.partition("/")
            texts = self.kinds[kind].texts
            before[key] = texts.get(id)
            if text is None:
                texts.pop(id, None)
            else:
                texts[id] = text
        return before

    def overwrite(self, changes: Changes) -> None:
        """`apply`, as part of the running command."""
        self.before.update(self.apply(changes) | self.before)

    def take_back(self) -> Changes:
        """Undo the running command's writes, and return those that changed something."""
        after = self.apply(self.before)
        changes = {key: text for key, text in after.items() if text != self.before[key]}
        self.before.clear()
        return changes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Campaign) and all(
            e.texts == other.kinds[k].texts for k, e in self.kinds.items()
        )


KINDS: dict[str, Any] = {kind: entries.of for kind, entries in Campaign().kinds.items()}
