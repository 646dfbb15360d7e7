"""Saving a changed grid, and keeping play right with it."""

from collections.abc import Collection

from attrs import evolve

from pyrules.encounters.grid import sign_index
from pyrules.encounters.tables import all_tables, find_table, lead_fault, row_key
from pyrules.encounters.watch import change_watch
from pyrules.engine.command import Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.regions import Table
from pyrules.model.watch import Mark
from pyrules.prep.drafting.grids import draft_region, store_table
from pyrules.prep.regions.layout import with_contents, with_rows, without_rows
from pyrules.prep.regions.references import local_warning


def replace_grid(context: Context, table: Table) -> None:
    """Save a region or a sub-table, new or changed. A row is the same row while it keeps its id.

    A monster that is new to its row gets drafts for its unwritten signs (W17). The guard's marks stay under
    their kind of column, and go with their row. A row with new contents is no longer cleared or waited on.
    """
    campaign = context.campaign
    old = find_table(campaign, table.id)
    before = {row.id: row for row in old.rows} if old else {}
    changed = [row for row in table.rows if before.get(row.id) is not row]
    refilled = {row.id for row in changed if row.id not in before or before[row.id].contents != row.contents}
    if fresh := {row.id for row in changed if row.group and row.id in refilled}:
        table = draft_region(campaign, table, context.dice, only=fresh)
    store_table(campaign, table)
    if any(row.table for row in changed) and (fault := lead_fault(campaign, table)):
        raise Refusal(fault)
    if old:
        gone = before.keys() - {row.id for row in table.rows}
        forget_rows(context, table.id, gone, refilled & before.keys())
    if old and old.columns != table.columns and (survey := campaign.surveys.get(table.id)):
        campaign.surveys[table.id] = evolve(survey, marks=moved_marks(survey.marks, old, table))


def moved_marks(marks: tuple[Mark, ...], old: Table, new: Table) -> tuple[Mark, ...]:
    """The marks whose columns remain, each under the same column as before: the second Tracks, say."""

    def faces(table: Table) -> dict[tuple[str, int], int]:
        return {(column, sign_index(table, face)): face for face, column in enumerate(table.columns, 1)}

    now = faces(new)
    moves = {face: now[column] for column, face in faces(old).items() if column in now}
    return tuple(evolve(mark, face=moves[mark.face]) for mark in marks if mark.face in moves)


def forget_rows(context: Context, table: str, gone: Collection[str], refilled: Collection[str] = ()) -> None:
    """In every region: these rows aren't cleared or waited on any more, and those gone lose their marks."""
    campaign = context.campaign
    if not gone and not refilled:
        return
    for region in {*campaign.surveys, campaign.watch.region}:
        removed = {row_key(region, table, id) for id in gone}
        stale = removed | {row_key(region, table, id) for id in refilled}
        if region == campaign.watch.region:
            _drop_waiting(context, stale)
        if survey := campaign.surveys.get(region):
            marks = tuple(mark for mark in survey.marks if removed.isdisjoint((mark.row, mark.lead)))
            cleared = tuple(key for key in survey.cleared if key not in stale)
            if (marks, cleared) != (survey.marks, survey.cleared):
                campaign.surveys[region] = evolve(survey, marks=marks, cleared=cleared)


def _drop_waiting(context: Context, stale: Collection[str]) -> None:
    watch = context.campaign.watch
    if watch.trail and watch.trail.row in stale:
        change_watch(context, trail=None)
    if watch.lair and watch.lair.row in stale:
        change_watch(context, lair=None)
    if watch.waiting.misread_row in stale:
        change_watch(context, waiting=evolve(watch.waiting, misread_row=""))


def save_edit(context: Context, table: Table) -> None:
    """`replace_grid` for the editor, with a line for the log and a warning for each new Local monster."""
    campaign = context.campaign
    old = find_table(campaign, table.id)
    before = {row.id: row.group for row in old.rows} if old else {}
    replace_grid(context, _with_edits_noted(old, table) if old else table)
    context.summary = _("Edited the grid of {region}", region=table.name)
    placed = (id for row in table.rows if before.get(row.id) != row.group for id in row.monsters)
    warnings = (local_warning(campaign, one) for one in map(campaign.monsters.get, placed) if one)
    context.notice = " ".join(dict.fromkeys(filter(None, [context.notice, *warnings])))


def _with_edits_noted(old: Table, new: Table) -> Table:
    """What the GM has changed of the table's shape, so that importing it again leaves that alone."""
    changes = {
        "dice": old.dice != new.dice,
        "columns": old.columns != new.columns,
        "rows": len(old.rows) != len(new.rows)
        or any(
            (a.id, a.low, a.high) != (b.id, b.low, b.high) for a, b in zip(old.rows, new.rows, strict=True)
        ),
    }
    return evolve(new, edited=tuple(sorted({*new.edited, *filter(changes.get, changes)})))


def remove_from_grids(context: Context, monsters: Collection[str]) -> None:
    """Take monsters out of every group. A row with no other monster goes."""
    for table in all_tables(context.campaign):
        rows = [row for row in table.rows if any(id in monsters for id in row.monsters)]
        left = {row.id: tuple(one for one in row.group if one.monster not in monsters) for row in rows}
        if rows:
            thinned = (with_contents(row, group=left[row.id]) for row in rows if left[row.id])
            emptied = [id for id, group in left.items() if not group]
            save_edit(context, without_rows(with_rows(table, thinned), emptied))
