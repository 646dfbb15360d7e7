"""A field guide: what one character, or the party, has been told (L15, L21)."""

from typing import NamedTuple

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import Notes, knowledge, label, notes_of
from pyrules.model.bestiary import Piece
from pyrules.model.notes import Acquaintance, TraceReading
from pyrules.model.party import PARTY, Character
from pyrules.views.context import ViewContext
from pyrules.views.notes import Options, ShownNote, lines, options, portrait
from pyrules.views.paging import Page, paged
from pyrules.views.render import render
from pyrules.views.steps import Steps, Working, counted


@frozen
class GuideEntry:
    holder: str
    handle: str
    title: str
    named: bool
    looks: str
    drawing: str
    lines: tuple[ShownNote, ...]
    waiting: tuple[str, ...]  # questions that the GM has yet to answer
    jotting: str
    options: Options | None

    def mentions(self, words: str) -> bool:
        told = " ".join(f"{line.question} {line.text} {line.heard_by}" for line in self.lines)
        return _has_words(f"{self.title} {self.looks} {self.jotting} {told}", words)


def _has_words(text: str, words: str) -> bool:
    return all(word in text.casefold() for word in words.casefold().split())


class _Heading(NamedTuple):
    title: str
    named: bool
    acquaintance: Acquaintance
    notes: Notes

    @property
    def order(self) -> tuple[bool, str, str]:
        return not self.named, self.title.casefold(), self.acquaintance.handle


def _heading(campaign: Campaign, holder: str, monster: str) -> _Heading | None:
    acquaintance = campaign.acquaintances.get(monster)
    own, notes = knowledge(campaign, holder, monster), notes_of(campaign, holder, monster)
    has_own = own.jotting or own.may_ask or own.yes_no_questions or own.open_questions
    if acquaintance is None or not (acquaintance.seen or notes.standing or has_own):
        return None
    name = next((n.text for n in reversed(notes.standing) if n.piece is Piece.NAME and n.certain), "")
    return _Heading(name or label(campaign, monster), bool(name), acquaintance, notes)


def entry(campaign: Campaign, holder: str, monster: str) -> GuideEntry | None:
    """None for a monster that the holder has neither seen nor been told of."""
    heading = _heading(campaign, holder, monster)
    return heading and _entry(campaign, holder, monster, heading)


def _entry(campaign: Campaign, holder: str, monster: str, heading: _Heading) -> GuideEntry:
    title, named, acquaintance, notes = heading
    asked = sorted(campaign.questions.values(), key=lambda question: (question.at, question.id))
    return GuideEntry(
        holder=holder,
        handle=acquaintance.handle,
        title=title,
        named=named,
        looks=acquaintance.looks if named else "",
        drawing=portrait(campaign, monster),
        lines=lines(campaign, notes.standing, notes.struck),
        waiting=tuple(q.text for q in asked if (q.character, q.monster) == (holder, monster)),
        jotting=knowledge(campaign, holder, monster).jotting,
        options=options(campaign, holder, monster),
    )


def _headings(
    campaign: Campaign, holder: str, words: str = "", share: float = 1
) -> Working[list[tuple[str, _Heading]]]:
    """Named monsters first. The order depends on nothing that the holder wasn't told."""
    found = []
    for done, monster in counted(list(campaign.acquaintances), end=share):
        yield done
        heading = _heading(campaign, holder, monster)
        if heading and (not words or _entry(campaign, holder, monster, heading).mentions(words)):
            found.append((monster, heading))
    return sorted(found, key=lambda pair: pair[1].order)


def traces_read(campaign: Campaign, holder: str) -> list[TraceReading]:
    """The traces for which a character could name candidates (W9)."""
    read = (campaign.readings[id] for id in campaign.readings if id.startswith(f"{holder}/"))
    return sorted((one for one in read if one.candidates), key=lambda one: (one.trace, one.candidates))


@frozen
class Book:
    """The page of a guide that a place asks for."""

    page: Page[GuideEntry]
    read: list[TraceReading]


def book(view: ViewContext, holder: str) -> Working[Book]:
    words = view.text("q")
    read = [
        one
        for one in traces_read(view.campaign, holder)
        if _has_words(" ".join((one.trace, *one.candidates)), words)
    ]
    page = paged((yield from _headings(view.campaign, holder, words)), view, size=18)
    shown = [_entry(view.campaign, holder, *one) for one in page.items]
    return Book(Page(shown, page.number, page.count, page.total, page.here), read)


def title(campaign: Campaign, holder: str) -> str:
    if holder == PARTY:
        return _("What the whole party knows")
    return _("The field guide of {name}", name=campaign.characters.need(holder).name)


def whole(campaign: Campaign, holder: str) -> Steps:
    """Every entry's HTML, with no controls."""
    found, read = (yield from _headings(campaign, holder, share=0.5)), traces_read(campaign, holder)
    for done, one in counted(found, start=0.5):
        yield done
        yield render("fragments/printed-entry.html", entry=_entry(campaign, holder, *one))
    if read or not found:
        yield render("fragments/traces.html" if read else "fragments/blank-guide.html", read=read)


def readable(view: ViewContext) -> list[Character]:
    """The characters whose guides the viewer may open. Archived ones are the GM's, and come last."""
    campaign, viewer = view.campaign, view.viewer
    characters = campaign.characters.values() if viewer.gm else campaign.party
    return sorted(
        (one for one in characters if viewer.owns(one.id)), key=lambda one: (one.archived, one.name, one.id)
    )


def require_readable(view: ViewContext, holder: str) -> None:
    if holder != PARTY and all(one.id != holder for one in readable(view)):
        raise Refusal(_("That is not your character."))
