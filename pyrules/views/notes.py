"""Notes as a player reads them, and apart from that, the GM's verdict on each."""

from collections.abc import Iterable

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.knowledge import knowledge, may_study, unshared
from pyrules.lore.pieces import holds, truths
from pyrules.model.bestiary import Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.views.icons import drawing


@frozen
class ShownNote:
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


def _hearer(campaign: Campaign, note: Note) -> str:
    character = campaign.characters.get(note.heard_by)
    return character.name if character else note.heard_by and _("someone")


def lines(campaign: Campaign, standing: Iterable[Note], struck: Iterable[Note] = ()) -> tuple[ShownNote, ...]:
    return tuple(
        ShownNote(
            note.piece,
            note.text,
            note.certain,
            note.witnessed,
            _hearer(campaign, note),
            note.question,
            is_struck,
        )
        for notes, is_struck in ((standing, False), (struck, True))
        for note in notes
    )


def verdicts(campaign: Campaign, monster: str, notes: Iterable[Note]) -> tuple[Verdict, ...]:
    witnessed = {(n.piece, n.text) for n in knowledge(campaign, PARTY, monster).notes if n.witnessed}
    truth = campaign.monsters.get(monster)
    return tuple(
        Verdict(
            holds(note, truth),
            truth is not None
            and note.text in truths(truth, note.piece)
            and (note.piece, note.text) not in witnessed,
        )
        for note in notes
    )


def options(campaign: Campaign, holder: str, monster: str) -> Options | None:
    character, acquaintance = campaign.living(holder), campaign.acquaintances.get(monster)
    if character is None or acquaintance is None:
        return None
    known = knowledge(campaign, holder, monster)
    return Options(
        character=holder,
        about=acquaintance.handle,
        study=acquaintance.seen and may_study(campaign, character, monster),
        ask_anyway=known.may_ask is not None,
        share=bool(unshared(campaign, character, monster)),
        yes_no_questions=known.yes_no_questions,
        open_questions=known.open_questions,
    )


def portrait(campaign: Campaign, monster: str) -> str:
    """A monster's drawing, which is part of its looks."""
    found = campaign.monsters.get(monster)
    return drawing(found.icon if found else "")
