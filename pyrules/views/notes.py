"""Notes as a player reads them, and apart from that, the GM's verdict on each."""

from collections.abc import Iterable

from attrs import frozen

from pyrules.campaign.state import Campaign
from pyrules.lore.knowledge import knowledge, may_study, unshared
from pyrules.model.bestiary import Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.views.icons import drawing


@frozen
class Line:
    """A note without its truth."""

    piece: Piece
    text: str
    certain: bool
    witnessed: bool
    heard_by: str
    question: str
    struck: bool


@frozen
class Verdict:
    """For the GM."""

    true: bool
    may_witness: bool


@frozen
class Options:
    """What one character may do next about one monster."""

    character: str
    about: str
    study: bool
    ask_anyway: bool
    share: bool
    yes_no_questions: int
    open_questions: int


def lines(standing: Iterable[Note], struck: Iterable[Note] = ()) -> tuple[Line, ...]:
    return tuple(
        Line(note.piece, note.text, note.certain, note.witnessed, note.heard_by, note.question, is_struck)
        for notes, is_struck in ((standing, False), (struck, True))
        for note in notes
    )


def verdicts(campaign: Campaign, monster: str, notes: Iterable[Note]) -> tuple[Verdict, ...]:
    witnessed = {(n.piece, n.text) for n in knowledge(campaign, PARTY, monster).notes if n.witnessed}
    return tuple(
        Verdict(
            note.true,
            note.true and note.piece is not Piece.ANSWER and (note.piece, note.text) not in witnessed,
        )
        for note in notes
    )


def options(campaign: Campaign, holder: str, monster: str) -> Options | None:
    character, acquaintance = campaign.characters.get(holder), campaign.acquaintances.get(monster)
    if character is None or character.archived or acquaintance is None:
        return None
    known = knowledge(campaign, holder, monster)
    return Options(
        character=holder,
        about=acquaintance.handle,
        study=may_study(campaign, character, monster),
        ask_anyway=known.may_ask is not None,
        share=bool(unshared(campaign, character, monster)),
        yes_no_questions=known.yes_no_questions,
        open_questions=known.open_questions,
    )


def portrait(campaign: Campaign, monster: str) -> str:
    """A monster's drawing, which is part of its looks."""
    found = campaign.monsters.get(monster)
    return drawing(found.icon if found else "")
