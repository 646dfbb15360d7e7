"""Reading and writing what characters know."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import evolve, frozen

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.notes import Acquaintance, Handle, Knowledge, Note
from pyrules.model.party import PARTY, Character

_ORDER = {piece: place for place, piece in enumerate(Piece)}
_NOTHING = Knowledge()
SEVERAL_TRUTHS = (Piece.FACT, Piece.RUMOR, Piece.ANSWER)  # each is a piece of its own (L21)


@frozen
class Notes:
    standing: tuple[Note, ...]
    struck: tuple[Note, ...]


def knowledge(campaign: Campaign, holder: str, monster: str) -> Knowledge:
    """The notes that a character, or PARTY, holds alone."""
    return campaign.knowledge.get(f"{holder}/{monster}", _NOTHING)


def update(campaign: Campaign, holder: str, monster: str, **changes: Any) -> None:
    campaign.knowledge[f"{holder}/{monster}"] = evolve(knowledge(campaign, holder, monster), **changes)


def heard_by(note: Note, hearers: Iterable[str]) -> Note:
    first, *others = dict.fromkeys(hearers)
    return evolve(note, heard_by=first, also_heard_by=tuple(others))


def merged(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Each note once, in the order of the pieces. Hearsay that several have shared is one note."""
    kept: dict[tuple[object, ...], Note] = {}
    for note in notes:
        same = (note.wording, not note.heard_by)
        if same not in kept or note.witnessed:
            kept[same] = note
        elif note.heard_by:
            kept[same] = heard_by(kept[same], (*kept[same].hearers, *note.hearers))
    return tuple(sorted(kept.values(), key=lambda note: _ORDER[note.piece]))


def write(campaign: Campaign, holder: str, monster: str, notes: Iterable[Note]) -> None:
    """Add notes. What the party is told outdates its members' own certainties too."""
    new, known = tuple(notes), knowledge(campaign, holder, monster)
    if not new:
        return
    told = {note.wording for note in new}
    retracted = tuple(note for note in known.retracted if note.wording not in told)
    update(
        campaign, holder, monster, notes=merged((*_still_held(known.notes, new), *new)), retracted=retracted
    )
    for member in campaign.characters if holder == PARTY and any(note.certain for note in new) else ():
        own = knowledge(campaign, member, monster).notes
        if (held := _still_held(own, new)) != own:
            update(campaign, member, monster, notes=held)


def _still_held(notes: Iterable[Note], newer: Iterable[Note]) -> tuple[Note, ...]:
    """The notes, less certainties that newer ones contradict, as after the GM changes a Threat."""
    now = {note.piece: note.text for note in newer if note.certain and note.piece not in SEVERAL_TRUTHS}
    return tuple(note for note in notes if not note.certain or now.get(note.piece, note.text) == note.text)


def notes_of(campaign: Campaign, holder: str, monster: str) -> Notes:
    """The holder's notes with the party's. Certainty strikes out hearsay, true or not (L21)."""
    own = knowledge(campaign, holder, monster).notes
    shared = () if holder == PARTY else _still_held(knowledge(campaign, PARTY, monster).notes, own)
    notes = merged((*_from_others(shared, holder, own), *own))
    settled = {_point(note) for note in notes if note.certain}
    standing: list[Note] = []
    struck: list[Note] = []
    for note in notes:
        (standing if note.certain or _point(note) not in settled else struck).append(note)
    return Notes(tuple(standing), tuple(struck))


def _from_others(shared: Iterable[Note], holder: str, own: Iterable[Note]) -> Iterator[Note]:
    """The party's notes, without the holder's own hearsay come back to them."""
    mine = {note.wording for note in own}
    for note in shared:
        hearers = note.hearers
        if holder not in hearers or note.wording not in mine:
            yield note
        elif len(hearers) > 1:
            at = hearers.index(holder)
            yield heard_by(note, hearers[:at] + hearers[at + 1 :])


def _point(note: Note) -> tuple[Piece, str]:
    """What a note is about."""
    return note.piece, note.text if note.piece in SEVERAL_TRUTHS else ""


def certain(campaign: Campaign, holder: str, monster: str) -> list[Note]:
    return [note for note in notes_of(campaign, holder, monster).standing if note.certain]


def retold(character: Character, notes: tuple[Note, ...]) -> list[Note]:
    """A character's notes as others get them: hearsay says who heard it (L15)."""
    return [note if note.certain or note.heard_by else evolve(note, heard_by=character.id) for note in notes]


def unshared(campaign: Campaign, character: Character, monster: str) -> list[Note]:
    """What a character could still tell the party."""
    own, shared = (knowledge(campaign, holder, monster).notes for holder in (character.id, PARTY))
    settled = {_point(note) for note in (*own, *shared) if note.certain}
    hearers = {note.wording: note.hearers for note in shared if note.certain or note.heard_by}
    fresh = (
        note
        for note in own
        if (note.certain or _point(note) not in settled)
        and not (
            note.wording in hearers
            and (note.certain or (note.heard_by or character.id) in hearers[note.wording])
        )
    )
    return retold(character, tuple(fresh))


def known_name(campaign: Campaign, monster: str) -> str:
    """The name that the party knows for certain, if it does (W2)."""
    notes = reversed(knowledge(campaign, PARTY, monster).notes)
    return next((note.text for note in notes if note.piece is Piece.NAME and note.certain), "")


def is_in_view(campaign: Campaign, monster: str) -> bool:
    tokens = (campaign.tokens[id] for id in campaign.watch.in_view if id in campaign.tokens)
    return any((token.disguise or token.monster) == monster for token in tokens)


def is_only_heard_of(campaign: Campaign, monster: str) -> bool:
    """Whether the party has come across it without learning its looks."""
    known = campaign.acquaintances.get(monster)
    return known is not None and not (known.seen or known.looks or is_in_view(campaign, monster))


def label(campaign: Campaign, monster: str) -> str:
    """What the party calls a monster: its name if they know it, or else its looks."""
    if name := known_name(campaign, monster):
        return name
    seen = campaign.monsters.get(monster) or campaign.acquaintances.get(monster)
    return (
        seen.looks
        if seen and seen.looks and not is_only_heard_of(campaign, monster)
        else _("An unknown creature")
    )


def gm_label(campaign: Campaign, monster: str) -> str:
    """Its name, while the bestiary has it."""
    return campaign.monsters[monster].name if monster in campaign.monsters else label(campaign, monster)


def subject(campaign: Campaign, monster: str) -> Subject:
    truth = campaign.monsters.get(monster)
    named = bool(known_name(campaign, monster))
    handle = campaign.acquaintances.get(monster, Acquaintance("")).handle
    return Subject(label(campaign, monster), named, handle, monster, truth.name if truth else "")


def as_known_now(campaign: Campaign, about: Subject) -> Subject:
    """An earlier card's subject, without a name that the GM has since retracted."""
    retracted = knowledge(campaign, PARTY, about.monster).retracted if about.named else ()
    if any(note.piece is Piece.NAME and note.certain and note.text == about.label for note in retracted):
        return subject(campaign, about.monster)
    return about


def come_across(context: Context, monster: Monster, seen: bool = False, described: bool = False) -> None:
    """Give a monster its handle. Its looks are known once it is seen, or `described` in earlier lore."""
    campaign = context.campaign
    known = campaign.acquaintances.get(monster.id) or Acquaintance(context.new_id())
    seen = seen or known.seen or is_in_view(campaign, monster.id)
    looks = monster.looks if seen or described or known.looks else ""
    campaign.acquaintances[monster.id] = Acquaintance(known.handle, looks, seen)
    campaign.handles[known.handle] = Handle(monster.id)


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


def who(character: Character) -> Who:
    return Who(character.id, character.name)
