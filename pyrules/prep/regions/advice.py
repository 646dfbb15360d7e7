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
MOST_ROWS = 100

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
    """A grid that is longer than a d100's is advised on by the rows `shown` alone."""
    rows = [row for row in (shown if shown and len(region.rows) > MOST_ROWS else region.rows) if row.group]
    faces = [face for face, column in enumerate(region.columns, 1) if column is Column.TRACES]
    return [
        *(advice for row in rows for advice in _two_traces(region, row, faces)),
        *(advice for face in faces for advice in _shared_traces(region, rows, face)),
        *_untrackables(campaign, region, rows),
    ]


def _trace(region: Table, row: Row, face: int) -> str:
    return sign_text(region, row, face).casefold().rstrip(".")


def _two_traces(region: Table, row: Row, faces: list[int]) -> Iterator[Advice]:
    if len(faces) > 1 and len({_trace(region, row, face) for face in faces} - {""}) < 2:
        face = faces[1] if _trace(region, row, faces[0]) else faces[0]
        yield Advice(_("Give it two different traces."), row.id, face)


def _shared_traces(region: Table, rows: list[Row], face: int) -> Iterator[Advice]:
    """Only written cells count: an added column that merely repeats one is no choice of the GM's."""
    index = sign_index(region, face)
    sharers = defaultdict(list)
    for row in rows:
        if index < len(row.traces) and row.traces[index].text.strip():
            sharers[_trace(region, row, face)].append(row)
    for alike in sharers.values():
        for row in alike:
            if other := next((other for other in alike if other.monster != row.monster), None):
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
    known = filter(None, map(campaign.monsters.get, monsters))
    airy = {monster.id for monster in known if {"flies", "bodiless"} & traits_of(monster)}
    if not hidden:
        yield Advice(_("Every monster here can be tracked. Write “None” under Tracks for a few."))
    elif 2 * len(hidden) > len(monsters):
        yield Advice(_("Most monsters here can't be tracked. A few is enough."))
    elif hidden == airy:
        yield Advice(
            _("Just those that fly or have no body are untrackable. Vary that, or players will guess.")
        )
