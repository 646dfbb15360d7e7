"""The GM's changes to what characters know (L17, L21)."""

from attrs import evolve, field, frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import come_across, deal, gm_label, knowledge, retold, update, write
from pyrules.lore.lies import unnamed
from pyrules.lore.pieces import truths, untold_truth
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.cards.lore import Source
from pyrules.model.notes import Note
from pyrules.model.party import PARTY, Character


def _holder(context: Context, id: str) -> Character | None:
    return None if id == PARTY else context.campaign.characters.need(id)


def _truth(context: Context, holder: str, monster: Monster, piece: Piece, text: str) -> list[Note]:
    """The version of a piece that the GM chose or, with no text, any that is true."""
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


def _tell(context: Context, source: Source, holder: str, monster: Monster, notes: list[Note]) -> None:
    character = _holder(context, holder)
    come_across(context, monster)
    write(context.campaign, holder, monster.id, notes)
    deal(context, source, monster.id, character, notes)


@frozen
class _OnPiece(Command):
    monster: str
    piece: Piece = field(converter=Piece)
    character: str = PARTY
    text: str = ""


@frozen
class _OnNote(_OnPiece):
    """`certain` and `question` tell apart notes that read the same."""

    certain: bool | None = None
    question: str = ""

    def _means(self, note: Note) -> bool:
        same = (note.piece, note.text, note.question) == (self.piece, self.text, self.question)
        return same and self.certain in (None, note.certain)

    def take_out(self, context: Context) -> None:
        holder = self.character or PARTY
        notes = knowledge(context.campaign, holder, self.monster).notes
        kept = tuple(note for note in notes if not self._means(note))
        if kept == notes:
            raise Refusal(_("That note is not in the field guide."))
        update(context.campaign, holder, self.monster, notes=kept)


@frozen
class Reveal(_OnPiece):
    """Tell a character, or the party, a true piece."""

    def run(self, context: Context) -> None:
        monster, holder = context.campaign.monsters.need(self.monster), self.character or PARTY
        _tell(context, Source.TOLD, holder, monster, _truth(context, holder, monster, self.piece, self.text))
        context.summary = _("Revealed: {piece} of {monster}", piece=_(self.piece), monster=monster.name)


@frozen
class Retract(_OnNote):
    """Take a note out of a field guide."""

    def run(self, context: Context) -> None:
        self.take_out(context)
        name = gm_label(context.campaign, self.monster)
        context.summary = _("Retracted: {piece} of {monster}", piece=_(self.piece), monster=name)


@frozen
class Correct(_OnNote):
    """Put the truth in a note's place."""

    def run(self, context: Context) -> None:
        monster, holder = context.campaign.monsters.need(self.monster), self.character or PARTY
        self.take_out(context)
        text = self.text if self.text in truths(monster, self.piece) else ""
        _tell(context, Source.TOLD, holder, monster, _truth(context, holder, monster, self.piece, text))
        context.summary = _("Corrected: {piece} of {monster}", piece=_(self.piece), monster=monster.name)


@frozen
class Witness(Command):
    """The players have lived through this piece, so everyone knows it from now on (L17)."""

    monster: str
    piece: Piece = field(converter=Piece)
    text: str = ""

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(self.monster)
        notes = [
            evolve(note, witnessed=True) for note in _truth(context, PARTY, monster, self.piece, self.text)
        ]
        _tell(context, Source.WITNESSED, PARTY, monster, notes)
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
        update(context.campaign, character.id, monster.id, studied_at=None, level_checked_at=None)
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
