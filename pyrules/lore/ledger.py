"""The GM's changes to what characters know (L17, L21)."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import evolve, field, frozen

from pyrules.engine.command import Command, Confirm, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import come_across, gm_label, knowledge, retold, update, write
from pyrules.lore.lies import unnamed
from pyrules.lore.pieces import truths, untold_truth
from pyrules.lore.report import tell
from pyrules.lore.retracting import holders_of, retract, revise
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.cards.lore import Source
from pyrules.model.notes import Note
from pyrules.model.party import PARTY


def _truth(context: Context, holder: str, monster: Monster, piece: Piece, text: str) -> list[Note]:
    """The version of a piece that the GM chose or, with no text, the most telling that is true."""
    for version in (text, unnamed(text, monster)):
        if version in truths(monster, piece):
            return [Note(piece, version)]
    if text:
        raise Refusal(
            _("“{text}” is not among the truths of {monster} now.", text=text[:200], monster=monster.name)
        )
    if notes := untold_truth(context, holder, monster, piece):
        return notes
    raise Refusal(_("{monster} has no true “{piece}” to tell.", monster=monster.name, piece=_(piece)))


@frozen
class _OnPiece(Command):
    monster: str
    piece: Piece = field(converter=Piece)
    character: str = PARTY
    text: str = ""

    def holder(self, campaign: Campaign) -> str:
        return PARTY if self.character in ("", PARTY) else campaign.characters.need(self.character).id


@frozen
class _OnNote(_OnPiece):
    """`certain` and `question` tell apart notes that read the same."""

    certain: bool | None = None
    question: str = ""

    def notes(self, campaign: Campaign) -> list[Note]:
        notes = [
            note
            for note in knowledge(campaign, self.holder(campaign), self.monster).notes
            if (note.piece, note.text, note.question) == (self.piece, self.text, self.question)
            and self.certain in (None, note.certain)
        ]
        if not notes:
            raise Refusal(_("That note is not in the field guide."))
        return notes

    def copies(self, campaign: Campaign, notes: Iterable[Note]) -> list[tuple[str, Note]]:
        """Each holder's copy of these notes."""
        holder = self.holder(campaign)
        return [(one, note) for note in notes for one in holders_of(campaign, self.monster, note, holder)]


@frozen
class Reveal(_OnPiece):
    """Tell a character, or the party, a true piece."""

    def run(self, context: Context) -> None:
        monster, holder = context.campaign.monsters.need(self.monster), self.holder(context.campaign)
        come_across(context, monster, described=True)
        tell(
            context, holder, monster.id, Source.TOLD, _truth(context, holder, monster, self.piece, self.text)
        )
        context.summary = _("Revealed: {piece} of {monster}", piece=_(self.piece), monster=monster.name)


@frozen
class Retract(_OnNote):
    """Take a note out of a field guide, and off its cards. Hearsay goes from wherever it was passed."""

    removes: ClassVar[bool] = True
    everywhere: bool | None = None  # for a character's certain note that the party has too

    def run(self, context: Context) -> None:
        campaign = context.campaign
        holder, copies = self.holder(campaign), self.copies(campaign, self.notes(campaign))
        shared = holder != PARTY and any(one == PARTY and note.certain for one, note in copies)
        if shared and self.everywhere is None:
            raise Confirm(
                _("The whole party knows this too."),
                (_("Retract it from everyone"), evolve(self, everywhere=True)),
                (_("Only this copy"), evolve(self, everywhere=False)),
            )
        meant = [(one, note) for one, note in copies if one == holder or self.everywhere or not note.certain]
        retract(context, self.monster, meant)
        name = gm_label(campaign, self.monster)
        context.summary = _("Retracted: {piece} of {monster}", piece=_(self.piece), monster=name)


@frozen
class Correct(_OnNote):
    """Put the truth in a note's place, wherever it went."""

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(self.monster)
        revise(context, monster, self.copies(context.campaign, self.notes(context.campaign)))
        context.summary = _("Corrected: {piece} of {monster}", piece=_(self.piece), monster=monster.name)


@frozen
class Witness(Command):
    """The players have lived through this piece, so everyone knows it from now on (L17)."""

    monster: str
    piece: Piece = field(converter=Piece)
    text: str = ""

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(self.monster)
        notes = _truth(context, PARTY, monster, self.piece, self.text)
        come_across(context, monster, described=True)
        tell(context, PARTY, monster.id, Source.WITNESSED, [evolve(note, witnessed=True) for note in notes])
        context.summary = _("Witnessed: {piece} of {monster}", piece=_(self.piece), monster=monster.name)


@frozen
class GrantAttempt(Command):
    """Let a character try again without gaining a level."""

    character: str
    monster: str

    def run(self, context: Context) -> None:
        character, monster = (
            context.own_character(self.character),
            context.campaign.monsters.need(self.monster),
        )
        known = knowledge(context.campaign, character.id, monster.id)
        if known.studied_at is None and known.level_checked_at is None:
            raise Refusal(_("{name} hasn't used an attempt on this monster.", name=character.name))
        update(
            context.campaign, character.id, monster.id, studied_at=None, level_checked_at=None, learned=False
        )
        context.redraw(known.card)
        context.summary = _("{who} may try {monster} again", who=character.name, monster=monster.name)


@frozen
class PassOnNotes(Command):
    """Copy an archived character's notes to an heir. Attempts and questions stay behind."""

    character: str
    heir: str

    def run(self, context: Context) -> None:
        campaign = context.campaign
        character, heir = campaign.characters.need(self.character), context.own_character(self.heir)
        if not character.archived:
            raise Refusal(_("{name} is still in the party, and can share notes.", name=character.name))
        for monster in campaign.acquaintances:
            left = knowledge(campaign, character.id, monster)
            if left.notes:
                write(campaign, heir.id, monster, retold(character, left.notes))
            own = knowledge(campaign, heir.id, monster).jotting
            if left.jotting not in own:
                update(campaign, heir.id, monster, jotting=f"{own}\n{character.name}: {left.jotting}".strip())
        context.summary = _("{heir} inherits the notes of {who}", heir=heir.name, who=character.name)
