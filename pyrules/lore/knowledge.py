"""Reading and writing what characters know."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve, frozen

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import ONE_TRUTH, Monster, Piece
from pyrules.model.cards.lore import LoreCard, Source
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.notes import Acquaintance, Handle, Knowledge, Note
from pyrules.model.party import PARTY, Character

_ORDER = {piece: place for place, piece in enumerate(Piece)}
_NOTHING = Knowledge()


@frozen
class Notes:
    standing: tuple[Note, ...]
    struck: tuple[Note, ...]


def knowledge(campaign: Campaign, holder: str, monster: str) -> Knowledge:
    """The notes that a character, or PARTY, holds alone."""
    return campaign.knowledge.get(f"{holder}/{monster}", _NOTHING)


def update(campaign: Campaign, holder: str, monster: str, **changes: Any) -> None:
    campaign.knowledge[f"{holder}/{monster}"] = evolve(knowledge(campaign, holder, monster), **changes)


def _merged(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Each note once, in the order of the pieces."""
    kept: dict[tuple[object, ...], Note] = {}
    for note in notes:
        same = (note.piece, note.text, note.certain, note.heard_by, note.question)
        if same not in kept or note.witnessed:
            kept[same] = note
    return tuple(sorted(kept.values(), key=lambda note: _ORDER[note.piece]))


def write(campaign: Campaign, holder: str, monster: str, notes: Iterable[Note]) -> None:
    """Add notes. What the party is told outdates its members' own certainties too."""
    new = tuple(notes)
    update(campaign, holder, monster, notes=_merged((*_still_held(campaign, holder, monster, new), *new)))
    for member in campaign.characters if holder == PARTY else ():
        held = _still_held(campaign, member, monster, new)
        if held != knowledge(campaign, member, monster).notes:
            update(campaign, member, monster, notes=held)


def _still_held(campaign: Campaign, holder: str, monster: str, newer: Iterable[Note]) -> tuple[Note, ...]:
    """The holder's notes, less certainties that newer ones contradict, as after the GM changes a Threat."""
    now = {note.piece: note.text for note in newer if note.certain and note.piece in ONE_TRUTH}
    notes = knowledge(campaign, holder, monster).notes
    return tuple(note for note in notes if not note.certain or now.get(note.piece, note.text) == note.text)


def notes_of(campaign: Campaign, holder: str, monster: str) -> Notes:
    """The holder's notes with the party's. Certainty strikes out hearsay, true or not (L21)."""
    own = knowledge(campaign, holder, monster).notes
    mine = {evolve(note, heard_by=holder) for note in own if not note.certain}
    shared = _still_held(campaign, PARTY, monster, own)
    notes = _merged((*(note for note in shared if note not in mine), *own))
    settled = {_matter(note) for note in notes if note.certain}
    struck = tuple(note for note in notes if not note.certain and _matter(note) in settled)
    return Notes(tuple(note for note in notes if note not in struck), struck)


def _matter(note: Note) -> tuple[Piece, str]:
    """What a note is about. Each rumor is a matter of its own."""
    return note.piece, note.text if note.piece is Piece.RUMOR else ""


def certain(campaign: Campaign, holder: str, monster: str) -> list[Note]:
    return [note for note in notes_of(campaign, holder, monster).standing if note.certain]


def retold(character: Character, notes: tuple[Note, ...]) -> list[Note]:
    """A character's notes as others get them: hearsay says who heard it (L15)."""
    return [note if note.certain or note.heard_by else evolve(note, heard_by=character.id) for note in notes]


def unshared(campaign: Campaign, character: Character, monster: str) -> list[Note]:
    """What a character could still tell the party."""
    standing = notes_of(campaign, character.id, monster).standing
    own = tuple(note for note in knowledge(campaign, character.id, monster).notes if note in standing)
    shared = knowledge(campaign, PARTY, monster).notes
    return [note for note in retold(character, own) if note not in shared]


def known_name(campaign: Campaign, monster: str) -> str:
    """The name that the party knows for certain, if it does (W2)."""
    notes = reversed(knowledge(campaign, PARTY, monster).notes)
    return next((note.text for note in notes if note.piece is Piece.NAME and note.certain), "")


def label(campaign: Campaign, monster: str) -> str:
    """What the party calls a monster: its name if they know it, or else its looks."""
    seen = campaign.monsters.get(monster) or campaign.acquaintances.get(monster)
    return known_name(campaign, monster) or (seen and seen.looks) or _("An unknown creature")


def gm_label(campaign: Campaign, monster: str) -> str:
    """Its name, while the bestiary has it."""
    return campaign.monsters[monster].name if monster in campaign.monsters else label(campaign, monster)


def subject(campaign: Campaign, monster: str) -> Subject:
    truth = campaign.monsters.get(monster)
    named = bool(known_name(campaign, monster))
    handle = campaign.acquaintances.get(monster, Acquaintance("")).handle
    return Subject(label(campaign, monster), named, handle, monster, truth.name if truth else "")


def come_across(context: Context, monster: Monster, seen: bool = False) -> None:
    """Give a monster its handle."""
    campaign = context.campaign
    known = campaign.acquaintances.get(monster.id)
    handle = known.handle if known else context.new_id()
    campaign.acquaintances[monster.id] = Acquaintance(
        handle, monster.looks, seen or bool(known and known.seen)
    )
    campaign.handles[handle] = Handle(monster.id)


def behind(campaign: Campaign, handle: str) -> str:
    """The id of the monster that a handle stands for."""
    if handle not in campaign.handles:
        raise Refusal(_("That creature is not in the field guide."))
    return campaign.handles[handle].monster


def monster_behind(campaign: Campaign, handle: str) -> Monster:
    monster = campaign.monsters.get(behind(campaign, handle))
    if monster is None:
        raise Refusal(_("The GM has removed that creature from the bestiary."))
    return monster


def may_study(campaign: Campaign, character: Character, monster: str) -> bool:
    """Whether a character has an attempt at the Monster Lore Check (L5, L11)."""
    tried_at = knowledge(campaign, character.id, monster).studied_at
    return (
        character.monster_lore > 0
        and not character.archived
        and (tried_at is None or character.level > tried_at)
    )


def who(character: Character) -> Who:
    return Who(character.id, character.name)


def deal(
    context: Context,
    source: Source,
    monster: str,
    character: Character | None,
    notes: Iterable[Note],
    **more: Any,
) -> None:
    """Deal a lore card to a character, or to the party. A character's latest card carries their buttons."""
    campaign = context.campaign
    card = LoreCard(
        context.new_id(),
        source,
        subject(campaign, monster),
        who(character) if character else None,
        _merged(notes),
        **more,
    )
    context.cards.append(card)
    if character:
        context.redraw(knowledge(campaign, character.id, monster).card)
        update(campaign, character.id, monster, card=card.id)
