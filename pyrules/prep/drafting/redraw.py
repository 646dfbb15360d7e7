"""Redrawing every draft that the GM has not edited and no player has been told."""

from attrs import Factory, define, evolve, frozen

from pyrules.dice import Dice
from pyrules.engine.command import Command, Confirm, Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _, ngettext
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.prep.drafting.fields import drafts_in, filled, undrafted, value_of
from pyrules.prep.drafting.grids import save_monster
from pyrules.prep.drafting.monsters import draft_monster

MONSTERS_AT_ONCE = 10
_JOB = "redraw"
_TOLD_AS = {
    "threat": Piece.THREAT,
    "type": Piece.TYPE,
    "territory": Piece.TERRITORY,
    "facts": Piece.FACT,
    "parts": Piece.PARTS,
}
_SEEN = ("looks", "icon")


def redrawn(campaign: Campaign, old: Monster, dice: Dice) -> Monster:
    """The monster drafted afresh, with those of its old drafts that someone has been told."""
    notes = _notes_on(campaign, old.id)
    pieces = {note.piece for note in notes}
    told = [name for name, piece in _TOLD_AS.items() if piece in pieces]
    told += _SEEN if old.id in campaign.acquaintances else ()
    kept = {name: value_of(old, name) for name in drafts_in(old).intersection(told)}
    new = draft_monster(undrafted(old), dice)
    heard = [rumor for rumor in old.rumors if any(note.text == rumor.text for note in notes)]
    if heard and "rumors" in drafts_in(old):
        others = (rumor for rumor in new.rumors if all(rumor.text != one.text for one in heard))
        kept["rumors"] = (*heard, *others)[: max(len(heard), len(old.rumors), len(new.rumors))]
    return filled(undrafted(new, kept), kept)


def _notes_on(campaign: Campaign, monster: str) -> list[Note]:
    if monster not in campaign.acquaintances:
        return []
    held = (campaign.knowledge.get(f"{holder}/{monster}") for holder in (PARTY, *campaign.characters))
    return [note for knowledge in held if knowledge for note in knowledge.notes]


@define
class _Job:
    waiting: list[str]
    total: int
    done: dict[str, tuple[str, Monster]] = Factory(dict)  # by id: its text as it was, and its redrawing


@frozen
class RedrawDrafts(Command):
    """For the bestiary and every grid. It works in steps and saves at the last, so one Undo reverses it."""

    sure: bool = False
    resume: bool = False

    def run(self, context: Context) -> None:
        monsters = context.campaign.monsters
        if not self.sure:
            question = _(
                "Redraw the drafted looks, rumors and signs, and guess again each Frequency and Territory? "
                "What you have written stays, and so does what any player has been told."
            )
            raise Confirm(question, (_("Redraw"), evolve(self, sure=True)))
        job = context.scratch.pop(_JOB, None)
        if not (job and self.resume):
            job = _Job(list(monsters), len(monsters))
        for id in (job.waiting.pop() for _step in range(min(MONSTERS_AT_ONCE, len(job.waiting)))):
            if id in monsters and monsters[id].guessed:
                job.done[id] = monsters.texts[id], redrawn(context.campaign, monsters[id], context.dice)
        if job.waiting:
            context.scratch[_JOB] = job
            context.again, context.progress = evolve(self, resume=True), 1 - len(job.waiting) / job.total
        else:
            _save(context, job)


def _save(context: Context, job: _Job) -> None:
    campaign = context.campaign
    unchanged = {id: text for id, (text, _new) in job.done.items() if campaign.monsters.texts.get(id) == text}
    for id in unchanged:
        save_monster(campaign, job.done[id][1])
    count = sum(campaign.monsters.texts[id] != text for id, text in unchanged.items())
    context.summary = ngettext(
        "Redrew the drafts of {count} monster", "Redrew the drafts of {count} monsters", count
    )
    context.notice = context.summary if count else _("There was nothing to redraw.")
