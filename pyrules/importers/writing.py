"""Writing an import into a campaign. It is done in steps on a copy, so that it lands whole or not at all."""

from collections.abc import Sequence

from attrs import Factory, define, evolve, frozen

from pyrules.encounters.tables import find_table
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign, Changes
from pyrules.i18n import _
from pyrules.importers.files import title_of
from pyrules.importers.matching import (
    MISSING,
    Bestiary,
    bestiary_of,
    is_bare,
    missing_source,
    source_of,
    updated_monsters,
)
from pyrules.importers.preview import Preview
from pyrules.importers.reading import ImportedRow, ImportedTable, Role
from pyrules.importers.regions import updated_table
from pyrules.model import regions
from pyrules.model.bestiary import Monster
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.party import Character
from pyrules.model.regions import SAME_TABLE, Cell, Member, Region, Row
from pyrules.prep.drafting import draft_monster, save_monster
from pyrules.prep.merge import merge_monster
from pyrules.prep.new_names import new_name
from pyrules.prep.regions.grid import replace_grid
from pyrules.steps import Steps, portion
from pyrules.text.rows import Named


@frozen
class Written:
    based_on: Campaign
    changes: Changes
    tables: list[str]  # their ids, with the one to play at the front

    def still_fits(self, campaign: Campaign) -> bool:
        """Whether all that it read or changed is as it was. The clock may well have moved on."""
        read = ("monsters", "regions", "tables")
        same = all(campaign.kinds[kind].texts == self.based_on.kinds[kind].texts for kind in read)
        return same and all(campaign.text(key) == self.based_on.text(key) for key in self.changes)


def write_import(context: Context, preview: Preview, first: int | None) -> Steps[Written]:
    copy = context.campaign.copy()
    writer = _Writer(Context(copy, context.dice, id=f"{context.id}-i", at=context.at), preview)
    tables = preview.reading.tables
    order = sorted(preview.taken(), key=lambda at: (at != first, tables[at].role is not Role.REGION, at))
    rows = sum(len(tables[at].rows) for at in order)
    split = (len(preview.reading.monsters) + 1) / (len(preview.reading.monsters) + rows + 1)
    yield from portion(writer.write_monsters(bool(order)), 0, split)
    for character in preview.reading.characters:
        _write_character(copy, character)
    for at in order:
        writer.add_table(at, folder=len(order) > 1)
        yield split
    for done, at in enumerate(order):
        share = split + (1 - split) * done / len(order)
        yield from portion(writer.write_rows(tables[at]), share, share)
    return Written(copy, copy.take_back(), [writer.ids[tables[at].name] for at in order])


@define
class _Writer:
    context: Context
    preview: Preview
    bestiary: Bestiary = Factory(Bestiary)
    ids: dict[str, str] = Factory(dict)  # of the tables, by their names in the reading

    def write_monsters(self, for_rows: bool) -> Steps[None]:
        campaign, new = self.context.campaign, self.preview.reading.monsters
        self.bestiary = yield from portion(bestiary_of(campaign), 0, 0.1)
        claims = yield from portion(updated_monsters([*self.bestiary.monsters.values()], new), 0.1, 0.15)
        for at, monster in enumerate(new):
            is_whole = bool(monster.icon and monster.looks and monster.signs.traces)  # as our own exports are
            if at in claims:
                is_whole = is_whole and not is_bare(campaign.monsters[claims[at]])
                monster = merge_monster(campaign.monsters[claims[at]], monster)
            else:
                monster = evolve(monster, id=campaign.monsters.free_id(monster.name))
            monster = monster if is_whole else draft_monster(monster, self.context.dice)
            save_monster(campaign, monster)
            if for_rows:
                self.bestiary.add(monster)
            yield 0.15 + 0.85 * at / len(new)

    def add_table(self, at: int, folder: bool) -> None:
        """Give it an id, and save it empty if it is new, so that rows can lead to it."""
        campaign, table = self.context.campaign, self.preview.reading.tables[at]
        old = find_table(campaign, self.preview.namesakes[at].id) if at in self.preview.replacing else None
        name = table.name[:1].upper() + table.name[1:]
        folder_name = _folder(table) if folder else ""
        if old and old.source.startswith(MISSING):
            campaign.tables[old.id] = regions.Table(old.id, name, folder=old.folder)
        elif not old and table.role is Role.REGION:
            taken = {id for id in campaign.regions.mentioning(name) if campaign.regions[id].name == name}
            id = campaign.regions.free_id(name)
            name += f" {id.rpartition('-')[2]}" if taken else ""
            old = Region(id, name, folder=folder_name, meeting=OUTDOORS if table.outdoors else DUNGEON)
            campaign.regions[id] = old
        elif not old:
            old = regions.Table(self.context.new_id(), name, folder=folder_name)
            campaign.tables[old.id] = old
        self.ids[table.name] = old.id

    def write_rows(self, table: ImportedTable) -> Steps[None]:
        tracked = any(any(row.tracks) for row in table.rows)  # a column that is all blank is unwritten (W17)
        rows = []
        for entry in table.rows:
            rows.append(self._row(entry, tracked))
            yield 0
        old = find_table(self.context.campaign, self.ids[table.name])
        assert old
        new = evolve(updated_table(self.context, old, table, rows), source=source_of(table))
        if table.night and isinstance(new, Region):
            new = evolve(new, night=self.ids[table.night])
        replace_grid(self.context, new)

    def _row(self, entry: ImportedRow, tracked: bool) -> Row:
        row = Row(self.context.new_id(), entry.low, entry.high, event=entry.note or entry.event)
        if entry.table or entry.again:
            return evolve(row, table=self._table_id(entry) if entry.table else SAME_TABLE, draws=entry.draws)
        members = {
            (id := self._monster_id(one)): Member(id, one.number, one.number_in_lair)
            for one in reversed(entry.group)
        }
        signs: Sequence[Sequence[str]] = (
            entry.lair,
            entry.spoor,
            entry.tracks if tracked else (),
            entry.traces,
        )
        lair, spoor, tracks, traces = (tuple(map(Cell, texts)) if members else () for texts in signs)
        group = tuple(reversed(members.values()))
        return evolve(
            row, group=group, lair=lair, spoor=spoor, tracks=tracks, traces=traces, clearable=entry.clearable
        )

    def _monster_id(self, one: Named) -> str:
        """A monster that the bestiary lacks is added, bare, for a later import to fill in."""
        if id := self.bestiary.find(one):
            return id
        monsters, name = self.context.campaign.monsters, new_name(one)
        bare = Monster(monsters.free_id(name), name, actor=one.actor, guessed=("name", "frequency"))
        monsters[bare.id] = draft_monster(bare, self.context.dice)
        self.bestiary.add(bare)
        return bare.id

    def _table_id(self, entry: ImportedRow) -> str:
        """A table that is missing is added with one row that says so, for a later import to fill in."""
        if entry.table not in self.ids and (old := self.preview.old_tables.led_to(entry)):
            self.ids[entry.table] = old.id
        if entry.table not in self.ids or not find_table(self.context.campaign, self.ids[entry.table]):
            row = Row(
                self.context.new_id(),
                1,
                6,
                event=_("Roll on {name}, which isn't imported yet.", name=entry.table),
            )
            table = regions.Table(
                self.context.new_id(), entry.table, dice="1d6", rows=(row,), source=missing_source(entry)
            )
            self.context.campaign.tables[table.id] = table
            self.ids[entry.table] = table.id
        return self.ids[entry.table]


def _folder(table: ImportedTable) -> str:
    return title_of(table.place.file) or "".join(table.place.chapters[:1])


def _write_character(campaign: Campaign, new: Character) -> None:
    """The sheet gives level, INT and skills. What the GM has ticked stays."""
    old = next((one for one in campaign.party if one.name == new.name), None)
    if old:
        campaign.characters[old.id] = evolve(
            old, level=new.level, int_modifier=new.int_modifier, skills=new.skills
        )
    else:
        id = campaign.characters.free_id(new.name)
        campaign.characters[id] = evolve(new, id=id)
