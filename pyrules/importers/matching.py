"""Which of a campaign's monsters and tables a reading is about."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import Factory, define

from pyrules.content import classics
from pyrules.engine.state import Campaign
from pyrules.importers.files import title_of
from pyrules.importers.reading import ImportedRow, ImportedTable, Role
from pyrules.model import regions
from pyrules.model.bestiary import Monster
from pyrules.steps import Steps
from pyrules.text.names import Names, slug
from pyrules.text.rows import Named

MISSING = "missing/"  # starts the source of a table that is led to, but not imported yet


def is_bare(monster: Monster) -> bool:
    """Only a table's row has spoken of it."""
    return "name" in monster.guessed


def _actor_key(uuid: str) -> str:
    """Older links to a compendium leave out the word "Actor"."""
    return uuid.replace(".Actor.", ".")


@define
class Bestiary:
    """Finds the monster that a row names."""

    monsters: dict[str, Monster] = Factory(dict)
    _names: Names = Factory(Names)
    _bare: Names = Factory(Names)
    _by_actor: dict[str, str] = Factory(dict)

    def add(self, monster: Monster) -> None:
        self.monsters[monster.id] = monster
        (self._bare if is_bare(monster) else self._names).add(monster.name, monster.id)
        if monster.actor:
            self._by_actor[_actor_key(monster.actor)] = monster.id
        if "name" in monster.edited:  # it still answers to the name that it came with
            self._names.add(monster.id, monster.id)

    def same(self, one: Named) -> str | None:
        """By its actor, or by its name in any case, number and word order."""
        return (
            self._by_actor.get(_actor_key(one.actor))
            or self._names.same(one.name)
            or self._bare.same(one.name)
        )

    def find(self, one: Named) -> str | None:
        return self.same(one) or self._names.find(one.name) or self._bare.find(one.name)

    def knows(self, name: str) -> bool:
        return bool(self.find(Named(name)))


def bestiary_of(campaign: Campaign) -> Steps[Bestiary]:
    bestiary = Bestiary()
    ids = sorted(campaign.monsters, key=lambda id: (len(id), id))
    for at, id in enumerate(ids):
        if monster := campaign.monsters.get(id):
            bestiary.add(monster)
        yield at / len(ids)
    return bestiary


def updated_monsters(old: Sequence[Monster], new: Sequence[Monster]) -> Steps[dict[int, str]]:
    """For each new monster, by position, the id of the old one that it brings up to date."""

    def keys(monster: Monster) -> tuple[str, ...]:
        return _actor_key(monster.actor), f"{slug(monster.name)} {monster.threat}", slug(monster.name)

    waiting: defaultdict[str, list[Monster]] = defaultdict(list)
    for monster in reversed(old) if new else ():
        for key in (*keys(monster), *([monster.id] if "name" in monster.edited else [])):
            waiting[key].append(monster)
        yield 0
    claims: dict[int, str] = {}
    taken: set[str] = set()
    for tier in range(3 if old else 0):
        for at, monster in enumerate(new):
            rivals = waiting.get(keys(monster)[tier] or "no actor", [])
            while rivals and at not in claims:
                if (rival := rivals.pop()).id not in taken:
                    claims[at] = rival.id
                    taken.add(rival.id)
            yield (tier + at / len(new)) / 4
    bare = [monster for monster in old if is_bare(monster) and monster.id not in taken]
    names = Names()
    for at, monster in enumerate(new if bare else ()):
        names.add(monster.name, str(at))
        yield 0.75
    for find in (names.same, names.find):
        for monster in bare:
            if monster.id not in taken and (found := find(monster.name)) and int(found) not in claims:
                claims[int(found)] = monster.id
                taken.add(monster.id)
            yield 1
    return claims


def source_of(table: ImportedTable) -> str:
    """A dragged RollTable's UUID, or else its file's name and its own."""
    place = table.place
    return (
        place.anchor
        if "." in place.anchor
        else f"{slug(title_of(place.file)) * bool(place.file)}/{slug(table.name)}"
    )


def missing_source(row: ImportedRow) -> str:
    return MISSING + (row.table_uuid.rpartition(".")[2] or slug(row.table))


@define
class OldTables:
    """The campaign's regions and sub-tables, by their names and by where they came from."""

    by_key: defaultdict[str, list[regions.Table]] = Factory(lambda: defaultdict(list))

    def add(self, old: regions.Table) -> None:
        for key in {
            old.source,
            slug(old.name),
            old.source.rpartition("/")[2],
            old.source.rpartition(".")[2],
        } - {""}:
            self.by_key[key].append(old)

    def led_to(self, row: ImportedRow) -> regions.Table | None:
        keys = (row.table_uuid.rpartition(".")[2], slug(row.table))
        return next((old for key in keys for old in self.by_key.get(key, ())), None)

    def namesakes(self, table: ImportedTable) -> list[regions.Table]:
        """Those that an import of this table could bring up to date. A region stays a region."""
        keys = (
            source_of(table),
            table.place.anchor.rpartition(".")[2],
            slug(table.name),
            slug(table.place.anchor),
        )
        found = {old.id: old for key in keys if key != "unnamed" for old in self.by_key.get(key, ())}
        return [
            old
            for old in found.values()
            if table.role is not Role.REGION
            or isinstance(old, regions.Region)
            or old.source.startswith(MISSING)
        ]


def old_tables(campaign: Campaign) -> Steps[OldTables]:
    tables = OldTables()
    for entries in (campaign.regions, campaign.tables):
        for id in sorted(entries):
            if table := entries.get(id):
                tables.add(table)
            yield 0
    return tables


def likeness(table: ImportedTable, old: regions.Table, bestiary: Bestiary) -> float:
    """The share of the shorter table's rows that the other has too. All, if it is surely the same table."""
    if old.source.startswith(MISSING) or (old.source == table.place.anchor != ""):
        return 1
    new = {_contents(row, bestiary) for row in table.rows}
    before = {"→" if one[:1] == "→" else one for one in old.imported or (row.contents for row in old.rows)}
    return len(new & before) / max(1, min(len(new), len(before)))


def _contents(row: ImportedRow, bestiary: Bestiary) -> str:
    """As `Row.contents`, but any two leads are alike."""
    if row.table or row.again:
        return "→"
    group = tuple(regions.Member(bestiary.find(one) or one.name) for one in row.group)
    return regions.Row("", 0, 0, group, row.event).contents


def classic_of(name: str) -> str:
    """The name of the classic that would fill a monster's blanks."""
    return classic.name if (classic := classics.find(name)) else ""
