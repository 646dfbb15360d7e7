"""Redrawing every draft that the GM has not edited and no player has been told."""

from attrs import evolve, frozen

from pyrules.dice import Dice
from pyrules.engine.command import Command, Confirm, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.prep.drafting.fields import drafts_in, filled, undrafted, value_of
from pyrules.prep.drafting.grids import save_monster
from pyrules.prep.drafting.monsters import draft_monster
from pyrules.prep.long_work import each, work
from pyrules.steps import Steps

_TOLD_AS = {
    "threat": Piece.THREAT,
    "type": Piece.TYPE,
    "territory": Piece.TERRITORY,
    "facts": Piece.FACT,
    "parts": Piece.PARTS,
}
_RELIED_ON = ("monsters", "regions", "tables", "surveys", "knowledge", "acquaintances")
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


@frozen
class RedrawDrafts(Command):
    """For the bestiary and every grid. It works in steps and saves at the last, so one Undo reverses it."""

    sure: bool = False

    def run(self, context: Context) -> None:
        if not self.sure:
            question = _(
                "Redraw the drafted looks, rumors and signs, and guess again each Frequency and Territory? "
                "What you have written stays, and so does what any player has been told."
            )
            raise Confirm(question, (_("Redraw"), evolve(self, sure=True)))
        work(context, "redraw", _redrawn_copy(context.campaign.copy(), context.dice), _save)


def _redrawn_copy(copy: Campaign, dice: Dice) -> Steps[Campaign]:
    """The work is done on a copy, so that it can be saved as one change."""

    def redraw(id: str) -> None:
        if (monster := copy.monsters[id]).guessed:
            save_monster(copy, redrawn(copy, monster, dice))

    yield from each(redraw, list(copy.monsters))
    return copy


def _save(context: Context, copy: Campaign) -> None:
    changes = copy.take_back()
    if any(copy.kinds[kind].texts != context.campaign.kinds[kind].texts for kind in _RELIED_ON):
        raise Refusal(_("The campaign changed meanwhile, so nothing was redrawn. Try again."))
    context.campaign.overwrite(changes)
    count = sum(key.startswith("monsters/") for key in changes)
    context.summary = ngettext(
        "Redrew the drafts of {count} monster", "Redrew the drafts of {count} monsters", count
    )
    context.notice = context.summary if count else _("There was nothing to redraw.")
