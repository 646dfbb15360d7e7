"""The source's advice on writing a grid (W10)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from attrs import frozen

from pyrules.content.phrases.traits import traits_of
from pyrules.encounters.grid import sign_index, sign_text, span, trackable
from pyrules.engine.state import Campaign
from pyrules.i18n import N_, _
from pyrules.model.regions import Column, Row, Table

FEW_ROWS = 6  # a shorter grid has no room for "a few" untrackable monsters

HINTS = {
    Column.LAIR: N_("Where it lives, and keeps its treasure."),
    Column.SPOOR: N_("Where it stopped: an old den, a camp, prey, a victim. Perhaps a clue or a trap."),
    Column.TRACKS: N_("Places it, unseen: prints, or a far-off sound that recurs. “None” can't be tracked."),
    Column.TRACES: N_("Two together point to a short list. They may keep its signature power a surprise."),
}


@frozen
class Advice:
    text: str
    row: str = ""  # with no row, it is about the whole grid
    face: int = 0


def advice_on(campaign: Campaign, region: Table, shown: Sequence[Row] | None = None) -> list[Advice]:
    """On the whole grid, and on the rows `shown`, which are all of them by default."""
    rows = [row for row in region.rows if row.group]
    shown = rows if shown is None else [row for row in shown if row.group]
    faces = [face for face, column in enumerate(region.columns, 1) if column is Column.TRACES]
    return [
        *(advice for row in shown for advice in _two_traces(region, row, faces)),
        *(advice for face in faces for advice in _shared_traces(region, rows, shown, face)),
        *_untrackables(campaign, region, rows),
    ]


def _wording(trace: str) -> str:
    return trace.strip().casefold().rstrip(".")


def _trace(region: Table, row: Row, face: int) -> str:
    return _wording(sign_text(region, row, face))


def _two_traces(region: Table, row: Row, faces: list[int]) -> Iterator[Advice]:
    if len(faces) > 1 and len({_trace(region, row, face) for face in faces} - {""}) < 2:
        face = faces[1] if _trace(region, row, faces[0]) else faces[0]
        yield Advice(_("Give it two different traces."), row.id, face)


def _shared_traces(region: Table, rows: list[Row], shown: list[Row], face: int) -> Iterator[Advice]:
    """The advice goes on cells that the GM wrote, and not on a draft or a column that repeats another."""
    index = sign_index(region, face)

    def written(row: Row) -> str:
        return _wording(row.traces[index].text) if index < len(row.traces) else ""

    sharers = defaultdict(list)
    for row in rows:
        sharers[written(row)].append(row)
    for row in (row for row in shown if written(row) and not row.traces[index].draft):
        if other := next((other for other in sharers[written(row)] if other.monster != row.monster), None):
            text = _(
                "Row {span} has this trace in the same column. Move one, unless confusion is the aim.",
                span=span(other),
            )
            yield Advice(text, row.id, face)


def _untrackables(campaign: Campaign, region: Table, rows: list[Row]) -> Iterator[Advice]:
    monsters = {row.monster for row in rows}
    if len(monsters) < FEW_ROWS or Column.TRACKS not in region.columns:
        return
    hidden = {row.monster for row in rows if not trackable(row)}

    def airy(id: str) -> bool:
        return id in campaign.monsters and bool({"flies", "bodiless"} & traits_of(campaign.monsters[id]))

    if not hidden:
        yield Advice(_("Every monster here can be tracked. Write “None” under Tracks for a few."))
    elif 2 * len(hidden) > len(monsters):
        yield Advice(_("Most monsters here can't be tracked. A few is enough."))
    elif all(map(airy, hidden)) and not any(map(airy, monsters - hidden)):
        yield Advice(
            _("Just those that fly or have no body are untrackable. Vary that, or players will guess.")
        )
