"""The preview of an import. Only the table that is open is drawn in full."""

from attrs import frozen

from pyrules.dice import Dice
from pyrules.encounters.grid import range_text
from pyrules.i18n import _
from pyrules.importers.faults import faults
from pyrules.importers.fields import Field
from pyrules.importers.files import title_of
from pyrules.importers.matching import MISSING, classic_of
from pyrules.importers.preview import Preview
from pyrules.importers.reading import ImportedRow, Role
from pyrules.model.bestiary import Monster, threat_text
from pyrules.prep.drafting import draft_monster
from pyrules.prep.merge import merge_monster
from pyrules.prep.new_names import new_name
from pyrules.text.rows import Named
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render

_ROWS_AT_ONCE = 25


@frozen
class _MemberPreview:
    named: Named
    name: str  # in the bestiary, now or once it is added
    is_new: bool
    guessed: bool  # found under another name
    classic: str


@frozen
class _RowPreview:
    index: int
    entry: ImportedRow
    rolls: str
    group: list[_MemberPreview]
    missing: bool  # the table that it leads to


@frozen
class _MonsterPreview:
    monster: Monster  # as it will be
    threat: str
    updates: str  # the name of the campaign's monster


def draw_preview(view: ViewContext, preview: Preview) -> str:
    reading = preview.reading
    tables = reading.tables
    order = sorted(
        range(len(tables)), key=lambda at: (not tables[at].encounters, tables[at].role is not Role.REGION)
    )
    listed = paged(order, view, 12, "tables")
    opened = view.number("table", -1)
    opened = opened if opened in listed.items else next(iter(listed.items), -1)
    rows = paged(range(len(tables[opened].rows) if tables else 0), view, _ROWS_AT_ONCE, "rows")
    monsters = paged(range(len(reading.monsters)), view, 15, "monsters")
    sheets = [
        at
        for at, sheet in enumerate(preview.contents.sheets)
        if len(sheet.headings) > 1 and not sheet.in_prose
    ]
    columns = paged(sheets, view, 1, "sheets")
    left_out = sorted(range(len(reading.left_out)), key=lambda at: reading.left_out[at].minor)
    names = {table.name for table in tables}
    return render(
        "import-preview.html",
        view=view,
        preview=preview,
        listed=listed,
        taken=preview.taken(),
        opened=opened,
        faults={at: faults(tables[at]) for at in listed.items},
        replaceable={at: old for at, old in preview.namesakes.items() if not old.source.startswith(MISSING)},
        row_page=rows,
        rows=[_row(preview, index, tables[opened].rows[index], names) for index in rows.items],
        targets=[(at, table.name) for at, table in enumerate(tables) if at != opened],
        monster_page=monsters,
        monsters=[_monster(preview, at) for at in monsters.items],
        columns=columns,
        fields=[(field.value, _(field)) for field in Field],
        left_out=paged(left_out, view, 20, "left"),
        campaign_name=title_of(preview.name)[:60],
        is_first=_is_first_import(view),
    )


def _is_first_import(view: ViewContext) -> bool:
    """Whether the campaign holds regions, but none that were imported, as the starter does."""
    regions = view.campaign.regions
    return (
        view.host.lists_campaigns and 0 < len(regions) <= 10 and not any(r.source for r in regions.values())
    )


def _row(preview: Preview, index: int, entry: ImportedRow, tables: set[str]) -> _RowPreview:
    old = preview.old_tables.led_to(entry) if entry.table else None
    missing = bool(entry.table) and entry.table not in tables and (not old or old.source.startswith(MISSING))
    group = [_member(preview, one) for one in entry.group]
    return _RowPreview(index, entry, range_text(entry.low, entry.high), group, missing)


def _member(preview: Preview, one: Named) -> _MemberPreview:
    bestiary = preview.bestiary
    if not (id := bestiary.find(one)):
        return _MemberPreview(one, new_name(one), True, False, classic_of(new_name(one)))
    monster = bestiary.monsters[id]
    classic = monster.classic or (classic_of(monster.name) if id.startswith("new/") else "")
    return _MemberPreview(one, monster.name, False, not bestiary.same(one), classic)


def _monster(preview: Preview, at: int) -> _MonsterPreview:
    monster, old = preview.reading.monsters[at], preview.updated.get(at)
    monster = draft_monster(merge_monster(old, monster) if old else monster, Dice(0))
    threat = "" if monster.threat is None else threat_text(monster.threat)
    return _MonsterPreview(monster, threat, old.name if old else "")
