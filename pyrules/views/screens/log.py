"""Everything that has happened, newest first. Old chapters are read from the archive when they are opened."""

from datetime import datetime

from attrs import frozen

from pyrules.engine.record import Record
from pyrules.views import stream
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render


@frozen
class LogLine:
    record: Record
    day: str
    time: str
    withdrawn: bool


def _withdrawn(view: ViewContext, chapter: int) -> frozenset[str]:
    """An undo can lie up to two chapters after its command."""
    if not chapter:
        return view.withdrawn
    later = range(chapter, min(view.chapters, chapter + 2) + 1)
    undone: dict[str, bool] = {}
    for record in [*(record for number in later for record in view.chapter(number)), *view.records]:
        undone[record.head.undoes or record.head.redoes] = bool(record.head.undoes)
    return frozenset(id for id, is_undone in undone.items() if is_undone)


def _line(record: Record, withdrawn: frozenset[str]) -> LogLine:
    when = datetime.fromtimestamp(record.head.at / 1000)
    return LogLine(record, f"{when:%Y-%m-%d}", f"{when:%H:%M}", record.head.id in withdrawn)


def draw(view: ViewContext) -> str:
    chapter = max(0, min(view.chapters, view.number("chapter")))  # 0 is the latest records
    records = view.chapter(chapter) if chapter else view.records
    words, withdrawn = view.text("q").casefold(), _withdrawn(view, chapter)
    page = paged(
        [record for record in reversed(records) if words in record.head.summary.casefold()], view, 40
    )
    opened = next((record for record in page.items if record.head.id == view.text("open")), None)
    return render(
        "log.html",
        view=view,
        chapter=chapter,
        page=page,
        lines=[_line(record, withdrawn) for record in page.items],
        opened=opened.head.id if opened else "",
        cards=[stream.drawn(view, card) for card in opened.cards] if opened else [],
    )
