"""Changes to a grid, shared by the commands that edit one."""

from collections.abc import Collection, Iterable

from attrs import evolve

from pyrules.dice import parse
from pyrules.engine.command import Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.regions import Region, Row
from pyrules.prep.drafting import draft_region
from pyrules.prep.drafting.commands import without_drafts
from pyrules.prep.limits import MOST_ROWS
from pyrules.prep.merge import edit
from pyrules.prep.regions.references import drop_pending, local_warning


def with_rows(region: Region, rows: Iterable[Row]) -> Region:
    """Put each row in the place of the one with its id, or add it."""
    by_id = {row.id: row for row in (*region.rows, *rows)}
    if len(by_id) > max(MOST_ROWS, len(region.rows)):
        raise Refusal(_("A grid can have at most {most} rows.", most=MOST_ROWS))
    return evolve(region, rows=tuple(sorted(by_id.values(), key=lambda row: (row.low, row.high))))


def spread(region: Region, first: int = 0) -> Region:
    """Share the totals evenly among the rows, from the `first` on. Spare rows lie past the top."""
    totals, rows = parse(region.dice).totals, region.rows[first:]
    if first:
        totals = range(rows[0].low, totals.stop, totals.step)
    count = len(rows)
    size = max(len(totals), count)
    starts = [totals.start + totals.step * (at * size // count) for at in range(count + 1)] if count else []
    return with_rows(
        region,
        (edit(row, low=starts[at], high=starts[at + 1] - totals.step) for at, row in enumerate(rows)),
    )


def with_new_row(context: Context, region: Region) -> tuple[Region, Row]:
    """A blank row takes the first gap, or else the top of the widest row, or else lies past the top."""
    totals = parse(region.dice).totals
    free = totals.start
    for row in sorted(region.rows, key=lambda row: row.low):
        if row.low <= free:
            free = max(free, row.high + 1 + (totals.start - row.high - 1) % totals.step)
    widest = max(region.rows, key=lambda row: row.high - row.low, default=None)
    if free in totals:
        high = min([totals[-1], *(row.low - 1 for row in region.rows if row.low > free)])
        new = Row(context.new_id(), free, high)
    elif widest and widest.high > widest.low:
        middle = (widest.low + widest.high) // 2
        region, new = (
            with_rows(region, [edit(widest, high=middle)]),
            Row(context.new_id(), middle + 1, widest.high),
        )
    else:
        new = Row(context.new_id(), free, free)
    return with_rows(region, [new]), new


def remove_rows(context: Context, region: Region, ids: Collection[str]) -> None:
    """A neighbour takes over each row's rolls, so that no gap opens."""
    totals = parse(region.dice).totals
    rows = list(with_rows(region, ()).rows)
    for id in ids:
        gone = rows.pop(at := next(at for at, row in enumerate(rows) if row.id == id))
        if gone.low > totals[-1] or gone.high < totals[0]:
            continue
        if rows and rows[-1].low > totals[-1]:  # a spare row, which was never rolled
            rows.insert(at, edit(rows.pop(), low=gone.low, high=gone.high))
        elif at and 0 < gone.low - rows[at - 1].high <= totals.step:
            rows[at - 1] = edit(rows[at - 1], high=gone.high)
        elif at < len(rows) and 0 < rows[at].low - gone.high <= totals.step:
            rows[at] = edit(rows[at], low=gone.low)
    context.campaign.regions[region.id] = evolve(region, rows=tuple(rows))
    _unsettle(context, region, ids)
    if survey := context.campaign.surveys.get(region.id):
        marks = tuple(mark for mark in survey.marks if mark.row not in ids)
        context.campaign.surveys[region.id] = evolve(survey, marks=marks)


def with_monster(context: Context, region: Region, row: Row, monster: Monster | None) -> Row:
    """The row for another monster, or for none. Of the old one's signs it keeps those that the GM wrote."""
    if row.monster == (monster.id if monster else ""):
        return row
    _unsettle(context, region, [row.id])
    blank = Row(row.id, row.low, row.high, clearable=bool(monster and monster.clearable))
    kept = {name: getattr(row, name) for name in row.edited if name not in ("monster", "event")}
    row = without_drafts(evolve(blank, monster=row.monster, edited=tuple(kept), **kept))
    return edit(row, monster=monster.id if monster else "")


def _unsettle(context: Context, region: Region, ids: Collection[str]) -> None:
    """What play had waiting on these rows, or had done to them, no longer holds."""
    drop_pending(context, region.id, ids)
    if survey := context.campaign.surveys.get(region.id):
        cleared = tuple(id for id in survey.cleared if id not in ids)
        context.campaign.surveys[region.id] = evolve(survey, cleared=cleared)


def save_grid(context: Context, region: Region) -> None:
    """Save, with drafts for the unwritten signs of each monster that is new to its row (W17)."""
    campaign = context.campaign
    before = {(row.id, row.monster) for row in campaign.regions[region.id].rows}
    fresh = {row.id for row in region.rows if row.monster and (row.id, row.monster) not in before}
    drafted = draft_region(campaign, region, context.dice).rows if fresh else ()
    rows = [row for row in drafted if row.id in fresh]
    campaign.regions[region.id] = with_rows(region, rows)
    context.summary = _("Edited the grid of {region}", region=region.name)
    warnings = (local_warning(campaign, campaign.monsters[row.monster]) for row in rows)
    context.notice = " ".join(dict.fromkeys(filter(None, [context.notice, *warnings])))
