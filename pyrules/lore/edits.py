"""Keeping what characters know in step with the GM's edits to a monster."""

from enum import StrEnum

from attrs import field, frozen

from pyrules.engine.codec import decode
from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.lore.basics import FreeLore, is_blank, meet
from pyrules.lore.knowledge import knowledge, merged, subject
from pyrules.lore.pieces import FIGURES, truths
from pyrules.lore.report import Report
from pyrules.lore.retracting import Copies, holders_of, retract, revise
from pyrules.model.bestiary import BASICS, Monster, Piece
from pyrules.model.cards.lore import OutdatedCard
from pyrules.model.notes import Outdated
from pyrules.model.party import PARTY

MOST_ASKED_AT_ONCE = 5  # after an edit of many monsters, the rest come up as these are settled
_TOLD_FROM = {
    "threat": (Piece.THREAT,),
    "type": (Piece.TYPE,),
    "territory": (Piece.TERRITORY,),
    "facts": (Piece.FACT,),
    "rumors": (Piece.RUMOR,),
    "parts": (Piece.PARTS,),
    "stats": FIGURES,
}


def after_command(context: Context) -> None:
    """Follow up each change to a monster that the party has come across, whichever command made it."""
    campaign = context.campaign
    if context.undoes or context.redoes:
        return
    cards = []
    for key, before in list(campaign.before.items()):
        kind, _slash, id = key.partition("/")
        if (
            kind != "monsters"
            or not before
            or id not in campaign.acquaintances
            or before == campaign.text(key)
        ):
            continue
        old, new = decode(before, Monster), campaign.monsters.get(id)
        changed = _changed_pieces(old, new or old)
        if changed or id in campaign.outdated:
            cards += _ask_about_outdated(context, old, new or old, changed, removed=new is None)
        if changed and new and not new.npc:
            _tell_what_was_due(context, old, new, changed)
    context.cards += cards[:MOST_ASKED_AT_ONCE]


def _changed_pieces(old: Monster, new: Monster) -> set[Piece]:
    """Those that may now be told otherwise. The name is left out of the others' wording."""
    if old.name != new.name:
        return set(Piece)
    fields = _TOLD_FROM.items()
    return {piece for name, pieces in fields if getattr(old, name) != getattr(new, name) for piece in pieces}


def _tell_what_was_due(context: Context, old: Monster, new: Monster, changed: set[Piece]) -> None:
    if is_blank(old) and not is_blank(new) and context.campaign.acquaintances[new.id].seen:
        report = meet(context, new)
    elif any(truths(new, piece) and not truths(old, piece) for piece in changed.intersection(BASICS)):
        report = Report(context, new.id)
    else:
        return
    FreeLore(report, new).complete(context.campaign.party)
    report.post()


def _ask_about_outdated(
    context: Context, old: Monster, new: Monster, changed: set[Piece], removed: bool
) -> list[OutdatedCard]:
    """Returns the card that asks, unless one does already."""
    campaign, waiting = context.campaign, context.campaign.outdated.get(old.id)
    held = merged(
        note
        for holder in (PARTY, *campaign.characters)
        for note in knowledge(campaign, holder, old.id).notes
        if note.certain and (waiting or note.piece in changed)
    )
    earlier = {note.wording for note in waiting.notes} if waiting else ()
    false = tuple(
        note
        for note in held
        if note.text not in truths(new, note.piece)
        and (note.wording in earlier or note.text in truths(old, note.piece))
    )
    if waiting:
        context.redraw(waiting.card)
        del campaign.outdated[old.id]
    if removed or not false:
        return []
    card = OutdatedCard(waiting.card if waiting else context.new_id(), subject(campaign, old.id))
    campaign.outdated[old.id] = Outdated(card.id, false)
    if context.sender.gm and len(false) > len(earlier):
        context.notice = context.notice or card.text + " " + _("Say what they should know, in the Ledger.")
    return [] if waiting else [card]


def outdated_copies(campaign: Campaign, monster: str) -> Copies:
    """Who still holds the notes that wait for the GM's word."""
    waiting = campaign.outdated.get(monster)
    notes = waiting.notes if waiting else ()
    return [(holder, note) for note in notes for holder in holders_of(campaign, monster, note)]


class Revision(StrEnum):
    TELL = N_("Tell them the truth")
    RETRACT = N_("Take it back")
    LEAVE = N_("Let them believe it")


@frozen
class SettleOutdated(Command):
    """Say what becomes of the certain notes that an edit made false."""

    monster: str
    choice: Revision = field(converter=Revision)

    def run(self, context: Context) -> None:
        campaign = context.campaign
        monster, copies = campaign.monsters.need(self.monster), outdated_copies(campaign, self.monster)
        if monster.id not in campaign.outdated:
            raise Refusal(_("That is settled already."))
        context.redraw(campaign.outdated.pop(monster.id).card)
        if self.choice is Revision.TELL:
            revise(context, monster, copies)
        elif self.choice is Revision.RETRACT:
            retract(context, monster.id, copies)
        context.summary = f"{monster.name}: {_(self.choice)}"
