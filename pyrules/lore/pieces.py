"""What is true of a monster, piece by piece (L2, L20)."""

from functools import lru_cache

from pyrules.engine.codec import key_of
from pyrules.engine.command import Context
from pyrules.lore.knowledge import SEVERAL_TRUTHS, certain
from pyrules.lore.lies import unnamed
from pyrules.model.bestiary import BASICS, Monster, Piece, threat_text
from pyrules.model.notes import Note

FIGURES = (Piece.ARMOUR, Piece.HIT_POINTS, Piece.WEAKNESSES, Piece.SAVES)  # from the stat block


@lru_cache(4096)
def _told(text: str, name: str) -> str:
    """Every drawing of a card for the GM asks for each sentence again."""
    return unnamed(text, Monster("", name))


def truths(monster: Monster, piece: Piece) -> tuple[str, ...]:
    """Every true version of a piece, as it is told. None, if the monster lacks the piece."""
    if piece is Piece.FACT:
        return tuple(_told(fact, monster.name) for fact in monster.facts)
    if piece is Piece.RUMOR:
        return tuple(_told(rumor.text, monster.name) for rumor in monster.rumors if rumor.true)
    if piece is Piece.PARTS:
        return (_told(monster.parts, monster.name),) if monster.parts else ()
    if piece is Piece.NAME:
        text = monster.name
    elif piece is Piece.THREAT:
        text = "" if monster.threat is None else threat_text(monster.threat)
    elif piece is Piece.TYPE:
        text = monster.type
    elif piece is Piece.TERRITORY:
        text = _phrase(monster.territory, monster)
    else:
        text = _phrase(getattr(monster.stats, key_of(piece)), monster) if piece in FIGURES else ""
    return (text,) if text else ()


def _phrase(text: str, monster: Monster) -> str:
    """Words that are no sentence, without the monster's name."""
    return _told(text, monster.name).rstrip(".") if monster.name.casefold() in text.casefold() else text


def holds(note: Note, monster: Monster | None) -> bool:
    """Whether a note is true today. One that the GM has since reworded is as true as it was when told."""
    if monster is None:
        return note.true
    if note.text in truths(monster, note.piece):
        return True
    denied = (_told(rumor.text, monster.name) for rumor in monster.rumors if not rumor.true)
    return note.true and note.piece in (*SEVERAL_TRUTHS, Piece.PARTS) and note.text not in denied


def untold_truth(context: Context, holder: str, monster: Monster, piece: Piece) -> list[Note]:
    """One true version of a piece: the most telling that the holder isn't sure of yet (L21, L22)."""
    options = truths(monster, piece)
    known = {note.text for note in certain(context.campaign, holder, monster.id)} if options[1:] else ()
    return [Note(piece, next((text for text in options if text not in known), options[0]))] if options else []


def true_basics(
    context: Context, holder: str, monster: Monster, pieces: tuple[Piece, ...] = BASICS
) -> list[Note]:
    return [note for piece in pieces for note in untold_truth(context, holder, monster, piece)]


def extra_rumor(context: Context, monster: Monster, *, only_true: bool = False) -> list[Note]:
    """Monster Lore's rumor, drawn from all of them (L2), or from the true ones (L13)."""
    rumors = [rumor for rumor in monster.rumors if rumor.true or not only_true]
    if not rumors:
        return []
    rumor = context.dice.pick(rumors)
    return [Note(Piece.RUMOR, _told(rumor.text, monster.name), rumor.true, certain=False)]
