"""What the GM types in a row's Monster cell: a group, a lead, an event or nothing (W19)."""

import re

from attrs import evolve

from pyrules.content import classics
from pyrules.dice import playable
from pyrules.encounters.tables import all_tables
from pyrules.encounters.wording import row_text
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.regions import MOST_DRAWS, SAME_TABLE, Member, Row, Table
from pyrules.prep import forms
from pyrules.prep.bestiary.search import find_monster, named
from pyrules.prep.drafting import new_monster
from pyrules.prep.merge import claim
from pyrules.prep.new_names import new_name
from pyrules.prep.regions.layout import NUMBER_FIELDS, blank_rows, with_contents
from pyrules.text.names import Names
from pyrules.text.rows import Named, RowText, read_row

MOST_IN_GROUP = 20
LONGEST_NEW_NAME = 4  # words; more are an event
_SENTENCE = re.compile(r"[.!?]$|^(?i:an?|the|roll) .* [a-z]+$")


def _table_named(campaign: Campaign, name: str) -> str | None:
    return Names((table.name, table.id) for table in all_tables(campaign)).same(name)


def _exactly(campaign: Campaign, text: str) -> Named | None:
    """A monster of the bestiary by its very name, whatever that holds, perhaps after a number."""
    if named(campaign, text):
        return Named(text)
    number, _space, name = text.partition(" ")
    return Named(name, number) if name and playable(number) and named(campaign, name) else None


def _read(campaign: Campaign, text: str) -> RowText:
    """A plus sign joins monsters, known or new, as the editor itself writes a group."""
    if " + " in text and not _exactly(campaign, text):
        parts = [_read_one(campaign, part) for part in text.split(" + ", MOST_IN_GROUP)]
        if all(part.group and not part.note for part in parts):
            return RowText(tuple(one for part in parts for one in part.group))
    return _read_one(campaign, text)


def _read_one(campaign: Campaign, text: str) -> RowText:
    if one := _exactly(campaign, text):
        return RowText((one,))
    read = read_row(
        text, lambda name: find_monster(campaign, name) or classics.find(name), expect_monster=True
    )
    if playable(text) or not any(map(str.isalpha, text)):
        return RowText(event=text) if read.group or read.event else read
    if read.table and _table_named(campaign, whole := text.partition(" on ")[2] or read.table):
        return evolve(read, table=whole)  # with any brackets, which would be read as an aside
    numbered = len(read.group) == 1 and not read.group[0].number and text[-1].isdigit()  # "Patrol 2"
    like_a_name = (
        (read.event or numbered) and len(text.split()) <= LONGEST_NEW_NAME and not _SENTENCE.search(text)
    )
    return RowText((Named(text),)) if like_a_name else read


def _monster(context: Context, one: Named) -> Monster:
    """The bestiary's monster of that name, or else a new one."""
    campaign, name = context.campaign, one.name
    find = named if name[-1].isdigit() else find_monster
    if id := find(campaign, forms.name(name)):
        return campaign.monsters[id]
    monster = new_monster(campaign, new_name(one), context.dice)
    context.notice = _("{name} is new to the bestiary.", name=monster.name)
    return monster


def _table(context: Context, name: str, beside: Table) -> str:
    """The id of the table of that name, or else of a new sub-table."""
    if id := _table_named(context.campaign, forms.name(name)):
        return id
    table = Table(context.new_id(), name, dice="1d6", rows=blank_rows(context, "1d6"), folder=beside.folder)
    context.campaign.tables[table.id] = table
    context.notice = _("{name} is a new sub-table. Open it to fill it in.", name=name)
    return table.id


def _with_group(context: Context, row: Row, read: RowText) -> Row:
    """A number that isn't typed stays, for the same monster or if the GM wrote it in its own cell."""
    if len(read.group) > MOST_IN_GROUP:
        raise Refusal(_("A group can have at most {most} kinds of monster.", most=MOST_IN_GROUP))
    monsters = [_monster(context, one) for one in read.group]
    before = {member.monster: member for member in row.group}
    written = {name: getattr(row, name) for name in NUMBER_FIELDS if name in row.edited}
    before.setdefault(monsters[0].id, Member(monsters[0].id, **written))
    typed = [
        {name: forms.number(n) for name in NUMBER_FIELDS if (n := getattr(one, name))} for one in read.group
    ]
    group = tuple(
        evolve(before.get(monster.id, Member(monster.id)), **numbers)
        for monster, numbers in zip(monsters, typed, strict=True)
    )
    same = row.monster == monsters[0].id
    note = row.event if same else ""
    clearable = row.clearable if same or "clearable" in row.edited else monsters[0].clearable
    return claim(with_contents(row, group=group, event=read.note or note, clearable=clearable), *typed[0])


def write_contents(context: Context, table: Table, row: Row, text: str) -> Row:
    """A monster or a table that is named for the first time is added to the campaign."""
    campaign = context.campaign
    if text == ("" if not (row.group or row.table) else row_text(campaign, row, first_number=False)):
        return row
    read = _read(campaign, text)
    if read.group:
        return _with_group(context, row, read)
    if not read.table and not read.again:
        return with_contents(row, event=read.event)
    if not 1 <= read.draws <= MOST_DRAWS:
        raise Refusal(_("A table can be rolled 1 to {most} times.", most=MOST_DRAWS))
    target = SAME_TABLE if read.again else _table(context, read.table, table)
    return with_contents(
        row, table=target, draws=read.draws, event=read.note or (row.event if row.table else "")
    )
