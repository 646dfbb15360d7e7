"""Which of a campaign's monsters and regions a reading is about."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import Factory, define

from pyrules.engine.state import Campaign
from pyrules.importers.reading import Entry, Reading, Steps, Table
from pyrules.model.bestiary import Monster, slug
from pyrules.model.party import PARTY
from pyrules.model.regions import Region
from pyrules.text.names import Names, subjects_of


def is_bare(monster: Monster) -> bool:
    """Only a table's row has spoken of it."""
    return "name" in monster.guessed


@define
class Matches:
    """The campaign's bestiary and the reading's, seen as one."""

    campaign: Campaign
    ids: list[str] = Factory(list)  # of the reading's monsters, in order
    name_of: dict[str, str] = Factory(dict)  # by id
    _names: Names = Factory(Names)
    _bare: Names = Factory(Names)
    _by_actor: dict[str, str] = Factory(dict)
    _numbered: dict[str, int] = Factory(dict)

    def new_id(self, name: str) -> str:
        id = base = slug(name)
        while id in self.name_of or id == PARTY:
            self._numbered[base] = self._numbered.get(base, 1) + 1
            id = f"{base}-{self._numbered[base]}"
        self.name_of[id] = name
        return id

    def know(self, id: str, monster: Monster) -> None:
        self.name_of[id] = monster.name
        (self._bare if is_bare(monster) else self._names).add(monster.name, id)
        if monster.actor:
            self._by_actor[actor_key(monster.actor)] = id

    def monster_in(self, entry: Entry) -> str | None:
        """An "event" that is about a monster of the bestiary is that monster."""
        if entry.surely_event:
            return None
        if not entry.monster:
            return next(filter(None, map(self._names.same, subjects_of(entry.event))), None)
        linked = self._by_actor.get(actor_key(entry.actor))
        if linked:
            return linked
        renamed = self.campaign.monsters.get(slug(entry.monster))
        if renamed and "name" in renamed.edited:
            return self._names.same(entry.monster) or renamed.id
        return (
            self._names.same(entry.monster)
            or self._bare.same(entry.monster)
            or self._names.find(entry.monster)
        )

    def region_for(self, table: Table, source: str, regions: Sequence[Region]) -> Region | None:
        """The region made from this table before, or else one of its name with much the same rows."""
        if source and (same := next((region for region in regions if region.source == source), None)):
            return same
        new = {self.monster_in(entry) or entry.monster or entry.event for entry in table.rows}
        for region in regions:
            old = {row.monster or row.event for row in region.rows}
            called = slug(table.name) in (slug(region.name), region.source.rpartition("/")[2])
            if called and len(new & old) * 2 > max(len(new), len(old)):
                return region
        return None


def actor_key(uuid: str) -> str:
    """Older links to a compendium leave out the word "Actor"."""
    return uuid.replace(".Actor.", ".")


def match(campaign: Campaign, reading: Reading) -> Steps[Matches]:
    matches = Matches(campaign)
    old = []
    ids = sorted(campaign.monsters, key=lambda id: (len(id), id))
    total = len(ids) + len(reading.monsters) * 2
    for id in ids:
        if monster := campaign.monsters.get(id):
            old.append(monster)
            matches.name_of[id] = monster.name
        yield len(old) / total
    claims = _claims(old, reading.monsters)
    for at, monster in enumerate(reading.monsters):
        matches.ids.append(claims.get(at) or matches.new_id(monster.name))
        yield (len(ids) + at) / total
    taken = set(matches.ids)
    known = [*zip(matches.ids, reading.monsters, strict=True), *((m.id, m) for m in old if m.id not in taken)]
    for at, (id, monster) in enumerate(known if reading.tables else ()):
        matches.know(id, monster)
        yield (len(ids) + len(reading.monsters) + at) / (total + len(ids))
    return matches


def _claims(old: Sequence[Monster], new: Sequence[Monster]) -> dict[int, str]:
    """For each new monster, by position, the old one that it brings up to date."""
    waiting: defaultdict[str, list[Monster]] = defaultdict(list)
    for monster in reversed(old):
        renamed = [monster.id] if "name" in monster.edited else []
        for key in (
            actor_key(monster.actor),
            f"{slug(monster.name)} {monster.threat}",
            slug(monster.name),
            *renamed,
        ):
            waiting[key].append(monster)
    claims: dict[int, str] = {}
    taken: set[str] = set()
    keys = [(actor_key(m.actor), f"{slug(m.name)} {m.threat}", slug(m.name)) for m in new] if old else []
    for tier in range(3):
        for at, its_keys in enumerate(keys):
            rivals = waiting.get(its_keys[tier], []) if its_keys[tier] else []
            while rivals and at not in claims:
                if (rival := rivals.pop()).id not in taken:
                    claims[at] = rival.id
                    taken.add(rival.id)
    if bare := [monster for monster in old if is_bare(monster) and monster.id not in taken]:
        names = Names((monster.name, str(at)) for at, monster in enumerate(new))
        for find in (names.same, names.find):
            for monster in bare:
                if monster.id not in taken and (found := find(monster.name)) and int(found) not in claims:
                    claims[int(found)] = monster.id
                    taken.add(monster.id)
    return claims
