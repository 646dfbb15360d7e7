"""Notes as a player reads them, and apart from that, the GM's verdict on each."""

from collections.abc import Iterable

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import _, ngettext
from pyrules.lore.checks import may_study
from pyrules.lore.knowledge import is_only_heard_of, knowledge, unshared
from pyrules.lore.pieces import holds, truths
from pyrules.lore.rulesets import rules_of
from pyrules.model.bestiary import Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.views.icons import drawing

MOST_NAMED = 4  # of those who heard one thing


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
    confirmed: bool = False  # struck, by a certain note that says the same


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
    study: str  # the label of the button that makes the lore check, while there is an attempt
    ask_anyway: bool
    share: bool
    yes_no_questions: int
    open_questions: int


def _hearers(campaign: Campaign, note: Note) -> str:
    """The first few by name."""
    if not (ids := note.hearers):
        return ""
    names = ", ".join(
        campaign.characters[id].name if id in campaign.characters else _("someone") for id in ids[:MOST_NAMED]
    )
    others = len(ids) - MOST_NAMED
    return (
        ngettext("{names} and {count} other", "{names} and {count} others", others, names=names)
        if others > 0
        else names
    )


def lines(campaign: Campaign, standing: Iterable[Note], struck: Iterable[Note] = ()) -> tuple[ShownNote, ...]:
    standing = tuple(standing)
    certain = {(note.piece, note.text) for note in standing if note.certain}
    return tuple(
        ShownNote(
            note.piece,
            note.text,
            note.certain,
            note.witnessed,
            _hearers(campaign, note),
            note.question,
            is_struck,
            is_struck and (note.piece, note.text) in certain,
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
    at_hand = acquaintance.seen and monster in campaign.monsters
    return Options(
        character=holder,
        about=acquaintance.handle,
        study=_(rules_of(campaign).action) if at_hand and may_study(campaign, character, monster) else "",
        ask_anyway=known.may_ask is not None and monster in campaign.monsters,
        share=bool(unshared(campaign, character, monster)),
        yes_no_questions=known.yes_no_questions,
        open_questions=known.open_questions,
    )


def portrait(campaign: Campaign, monster: str) -> str:
    """A monster's drawing, which is part of its looks."""
    found = campaign.monsters.get(monster)
    return drawing(found.icon if found and not is_only_heard_of(campaign, monster) else "")
