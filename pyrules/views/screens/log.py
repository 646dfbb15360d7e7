"""Everything that has happened, newest first. Old chapters are read from the archive when they are opened."""

from datetime import datetime

from attrs import frozen

from pyrules.campaign.record import Record
from pyrules.views import stream
from pyrules.views.look import Look
from pyrules.views.paging import paged
from pyrules.views.render import render


@frozen
class Line:
    record: Record
    day: str
    time: str
    withdrawn: bool


def _withdrawn(look: Look, chapter: int) -> frozenset[str]:
    """An undo can lie up to two chapters after its command."""
    if not chapter:
        return look.withdrawn
    later = range(chapter, min(look.chapters, chapter + 2) + 1)
    undone: dict[str, bool] = {}
    for record in [*(record for number in later for record in look.chapter(number)), *look.records]:
        undone[record.head.undoes or record.head.redoes] = bool(record.head.undoes)
    return frozenset(id for id, is_undone in undone.items() if is_undone)


def _line(record: Record, withdrawn: frozenset[str]) -> Line:
    when = datetime.fromtimestamp(record.head.at / 1000)
    return Line(record, f"{when:%Y-%m-%d}", f"{when:%H:%M}", record.head.id in withdrawn)


def draw(look: Look) -> str:
    chapter = max(0, min(look.chapters, look.number("chapter")))  # 0 is the latest records
    records = look.chapter(chapter) if chapter else look.records
    words, withdrawn = look.text("q").casefold(), _withdrawn(look, chapter)
    page = paged(
        [record for record in reversed(records) if words in record.head.summary.casefold()], look, 40
    )
    opened = next((record for record in page.items if record.head.id == look.text("open")), None)
    return render(
        "log.html",
        look=look,
        chapter=chapter,
        page=page,
        lines=[_line(record, withdrawn) for record in page.items],
        opened=opened.head.id if opened else "",
        cards=[stream.drawn(look, card) for card in opened.cards] if opened else [],
    )
