"""All that a campaign remembers, as entries of several kinds."""

from collections.abc import Mapping
from typing import Any

from pyrules.engine.entries import Entries, MoreRows, Tables, UsedId
from pyrules.model.bestiary import Link, Monster, Token
from pyrules.model.notes import Acquaintance, Handle, Hearsay, Knowledge, Outdated, Question, TraceReading
from pyrules.model.party import Character
from pyrules.model.regions import Region, Table
from pyrules.model.settings import Settings
from pyrules.model.watch import Survey, Watch
from pyrules.model.world import KnownActor, World

Changes = dict[str, str | None]  # "kind/id" to the entry's text, or to None where there is no entry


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
            entries = self.kinds[kind]
            before[key] = entries.texts.get(id)
            entries.put(id, text)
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

    def copy(self) -> "Campaign":
        copy = Campaign()
        for kind, entries in self.kinds.items():
            copy.kinds[kind].texts.update(entries.texts)
        return copy

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Campaign) and all(
            e.texts == other.kinds[k].texts for k, e in self.kinds.items()
        )


KINDS: dict[str, Any] = {kind: entries.of for kind, entries in Campaign().kinds.items()}
