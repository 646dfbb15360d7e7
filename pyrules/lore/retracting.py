"""Taking notes back, from every guide and card that they reached."""

from collections.abc import Sequence
from difflib import get_close_matches

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import certain, knowledge, merged, update
from pyrules.lore.pieces import truths
from pyrules.lore.report import Report
from pyrules.model.bestiary import Monster
from pyrules.model.cards.lore import Source
from pyrules.model.notes import Note
from pyrules.model.party import PARTY

Copies = Sequence[tuple[str, Note]]  # each a holder and a note


def holders_of(campaign: Campaign, monster: str, note: Note, holder: str = PARTY) -> list[str]:
    """Who has a holder's note, the party first. Those who heard the same for themselves have their own."""
    copies = [
        (one, {*copy.hearers} or {one})
        for one in (PARTY, *sorted(campaign.characters))
        for copy in knowledge(campaign, one, monster).notes
        if copy.wording == note.wording
    ]
    sources = {*note.hearers} or {holder}
    for one, hearers in copies:  # the party's copy stands for all who shared it
        sources |= hearers if one == PARTY and hearers & sources else set()
    return list(dict.fromkeys(one for one, hearers in copies if note.certain or hearers & sources))


def retract(context: Context, monster: str, copies: Copies) -> None:
    campaign = context.campaign
    for holder, gone in copies:
        known = knowledge(campaign, holder, monster)
        kept = tuple(note for note in known.notes if note.wording != gone.wording)
        update(campaign, holder, monster, notes=kept, retracted=merged((*known.retracted, gone)))
    if acquaintance := campaign.acquaintances.get(monster):
        for record in context.journal.records:
            for card in record.cards if f'"{acquaintance.handle}"' in record.cards_text else ():
                context.redraw(card.id)


def revise(context: Context, monster: Monster, copies: Copies) -> None:
    """Retract notes, and tell each holder the nearest truth, if the monster has one."""
    retract(context, monster.id, copies)
    report = Report(context, monster.id)
    for holder, note in copies:
        if holder != PARTY and (PARTY, note) in copies:
            continue
        known = {one.text for one in certain(context.campaign, holder, monster.id)}
        options = truths(monster, note.piece)
        untold = [text for text in options if text not in known]
        if nearest := get_close_matches(note.text, options, n=1) or untold or options:
            report.tell(holder, Source.TOLD, [Note(note.piece, nearest[0], witnessed=note.witnessed)])
    report.post()


def not_retracted(campaign: Campaign, holder: str, monster: str, notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """Those of an earlier card's notes that have not been taken back from its holder since."""
    own, shared = knowledge(campaign, holder, monster), knowledge(campaign, PARTY, monster)
    if not (own.retracted or shared.retracted):
        return notes
    gone = {note.wording for note in (*own.retracted, *shared.retracted)}
    gone -= {note.wording for note in (*own.notes, *shared.notes)}
    return tuple(note for note in notes if note.wording not in gone)
