"""An import between its reading and the GM's go-ahead."""

from attrs import Factory, define, evolve

from pyrules.dice import Dice
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.importers.columns import Mapping, recognise
from pyrules.importers.fields import Field
from pyrules.importers.formats import open_file
from pyrules.importers.matching import Matches, is_bare, match
from pyrules.importers.reader import nothing_found, read_contents, title_of
from pyrules.importers.reading import Entry, Reading, Steps, Table, portion
from pyrules.importers.regions import redraft, region_from
from pyrules.importers.sheets import Contents
from pyrules.model.bestiary import Monster, slug
from pyrules.model.party import Character
from pyrules.model.regions import Region
from pyrules.prep.drafting import draft_monster
from pyrules.prep.merge import merge_monster


@define
class Preview:
    name: str  # the file's; pasted text has none
    contents: Contents
    mappings: list[Mapping]
    reading: Reading
    matches: Matches
    chosen: set[int] = Factory(set)  # tables, by position

    def source(self, table: Table) -> str:
        return table.source or (f"{slug(title_of(self.name))}/{slug(table.name)}" if self.name else "")


def open_preview(campaign: Campaign, data: bytes | str, name: str) -> Steps[Preview]:
    contents = yield from portion(open_file(data), 0, 0.4)
    mappings = recognise(contents.sheets)
    preview = yield from portion(preview_of(campaign, contents, mappings, name), 0.4, 1)
    if preview.reading.empty and not any(len(sheet.headings) > 1 for sheet in contents.sheets):
        raise nothing_found(contents)
    return preview


def preview_of(campaign: Campaign, contents: Contents, mappings: list[Mapping], name: str) -> Steps[Preview]:
    reading = yield from portion(read_contents(contents, mappings, name), 0, 0.9)
    matches = yield from portion(match(campaign, reading), 0.9, 1)
    likely = {at for at, table in enumerate(reading.tables) if table.encounters}
    everything = (
        set()
        if contents.actors or any(Field.NAME in fields for fields in mappings)
        else set(range(len(reading.tables)))
    )
    return Preview(name, contents, mappings, reading, matches, likely or everything)


@define
class Prepared:
    """The long part of an import, done ahead so that it can show progress. Nothing is written yet."""

    based_on: dict[str, str]  # the bestiary as it was
    matches: Matches
    monsters: list[Monster] = Factory(list)
    filled: set[str] = Factory(set)  # bare monsters that are now known


def prepare(campaign: Campaign, reading: Reading, dice: Dice) -> Steps[Prepared]:
    based_on = dict(campaign.monsters.texts)
    prepared = Prepared(based_on, (yield from portion(match(campaign, reading), 0, 0.2)))
    for at, (id, new) in enumerate(zip(prepared.matches.ids, reading.monsters, strict=True)):
        old = campaign.monsters.get(id)
        if old and is_bare(old):
            prepared.filled.add(id)
            if id not in campaign.acquaintances:  # its looks were drawn with nothing to go by
                drafts = {"looks": "", "icon": "", "rumors": ()}
                old = evolve(old, **{name: drafts[name] for name in old.guessed if name in drafts})  # type: ignore[arg-type]
                old = evolve(old, guessed=tuple(name for name in old.guessed if name not in drafts))
        monster = draft_monster(merge_monster(old, new) if old else evolve(new, id=id), dice)
        prepared.monsters.append(monster)
        yield 0.2 + 0.8 * at / len(reading.monsters)
    return prepared


def write(context: Context, preview: Preview, prepared: Prepared, chosen: list[int]) -> list[Region]:
    campaign = context.campaign
    for monster in prepared.monsters:
        campaign.monsters[monster.id] = monster
    for character in preview.reading.characters:
        _write_character(campaign, character)
    redraft(context, prepared.filled)
    earlier = list(campaign.regions.values()) if chosen else []
    regions = []
    for table in (preview.reading.tables[at] for at in chosen):
        source = preview.source(table)
        old = prepared.matches.region_for(table, source, earlier)
        earlier = [region for region in earlier if region is not old]
        monsters = [_monster_in(context, prepared.matches, entry) for entry in table.rows]
        regions.append(region_from(context, table, monsters, source or f"/{slug(table.name)}", old))
        campaign.regions[regions[-1].id] = regions[-1]
    return regions


def _monster_in(context: Context, matches: Matches, entry: Entry) -> str:
    """The row's monster. One that the bestiary lacks is added, bare, for a later import to fill in."""
    id = matches.monster_in(entry)
    if id or not entry.monster:
        return id or ""
    name = entry.monster[:1].upper() + entry.monster[1:]
    bare = Monster(matches.new_id(name), name, actor=entry.actor, guessed=("name", "frequency"))
    matches.know(bare.id, bare)
    context.campaign.monsters[bare.id] = draft_monster(bare, context.dice)
    return bare.id


def _write_character(campaign: Campaign, new: Character) -> None:
    """The sheet gives level and INT. What the GM has ticked stays."""
    old = campaign.characters.get(new.id) or next((c for c in campaign.party if c.name == new.name), None)
    character = evolve(old, level=new.level, int_modifier=new.int_modifier) if old else new
    campaign.characters[character.id] = character
