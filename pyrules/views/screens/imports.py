"""Choosing a file, and the preview of what it would bring in."""

from typing import TYPE_CHECKING

from attrs import frozen

from pyrules.encounters.grid import range_text
from pyrules.i18n import _
from pyrules.importers.commands import PREVIEW
from pyrules.importers.fields import Field
from pyrules.importers.limits import MEGABYTE, MOST_BYTES
from pyrules.importers.reading import Entry, Table
from pyrules.model.bestiary import Monster, slug, threat_text
from pyrules.model.regions import Region
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render

if TYPE_CHECKING:
    from pyrules.importers.preview import Preview

_ROWS_SHOWN = 100


@frozen
class _RowSeen:
    entry: Entry
    rolls: str
    found: str  # the monster's name in the bestiary, if it is there
    guessed: bool  # under another name


@frozen
class _TableSeen:
    at: int
    table: Table
    rows: list[_RowSeen]
    updates: Region | None
    faults: list[str]
    unknown: int  # monsters that the bestiary lacks


@frozen
class _MonsterSeen:
    monster: Monster
    threat: str
    updates: str  # the name of the campaign's monster


def draw(view: ViewContext) -> str:
    preview: Preview | None = view.scratch.get(PREVIEW)
    if preview is None:
        return render("imports.html", view=view, megabytes=MOST_BYTES // MEGABYTE)
    reading, matches, campaign = preview.reading, preview.matches, view.campaign
    regions = list(campaign.regions.values()) if reading.tables else []
    tables = paged(
        sorted(range(len(reading.tables)), key=lambda at: not reading.tables[at].encounters), view, 12
    )
    monsters = paged(range(len(reading.monsters)), view, 20)
    sheets = paged(range(len(preview.mappings)), view, 12)
    page = max(tables, monsters, sheets, key=lambda page: page.count)
    return render(
        "import-preview.html",
        view=view,
        preview=preview,
        page=page,
        tables=[_table(preview, at, regions) for at in tables.items if tables.number == page.number],
        monsters=[_monster(view, preview, at) for at in monsters.items if monsters.number == page.number],
        sheets=sheets.items if sheets.number == page.number else (),
        known=sum(id in campaign.monsters for id in matches.ids),
        common=sum("frequency" in monster.guessed for monster in reading.monsters),
        fields=[(field.value, _(field)) for field in Field],
    )


def _table(preview: "Preview", at: int, regions: list[Region]) -> _TableSeen:
    from pyrules.importers.reader import faults

    table, matches = preview.reading.tables[at], preview.matches
    rows = []
    for entry in table.rows:
        found = matches.name_of.get(matches.monster_in(entry) or "", "")
        rows.append(
            _RowSeen(entry, range_text(entry.low, entry.high), found, slug(found) != slug(entry.monster))
        )
    unknown = len({row.entry.monster for row in rows if row.entry.monster and not row.found})
    updates = matches.region_for(table, preview.source(table), regions)
    return _TableSeen(at, table, rows[:_ROWS_SHOWN], updates, faults(table), unknown)


def _monster(view: ViewContext, preview: "Preview", at: int) -> _MonsterSeen:
    monster = preview.reading.monsters[at]
    old = view.campaign.monsters.get(preview.matches.ids[at])
    return _MonsterSeen(
        monster, "" if monster.threat is None else threat_text(monster.threat), old.name if old else ""
    )
