"""What is true of a monster, piece by piece (L2, L20)."""

from pyrules.engine.command import Context
from pyrules.lore.knowledge import certain
from pyrules.lore.lies import unnamed
from pyrules.model.bestiary import BASICS, ONE_TRUTH, Monster, Piece, threat_text
from pyrules.model.notes import Note


def truths(monster: Monster, piece: Piece) -> tuple[str, ...]:
    """Every true version of a piece, as it is told. None, if the monster lacks the piece."""
    if piece is Piece.FACT:
        return tuple(unnamed(fact, monster) for fact in monster.facts)
    if piece is Piece.RUMOR:
        return tuple(unnamed(rumor.text, monster) for rumor in monster.rumors if rumor.true)
    if piece is Piece.PARTS:
        return (unnamed(monster.parts, monster),) if monster.parts else ()
    named_after = monster.name.casefold() in monster.territory.casefold()
    text = {
        Piece.NAME: monster.name,
        Piece.THREAT: "" if monster.threat is None else threat_text(monster.threat),
        Piece.TYPE: monster.type,
        Piece.TERRITORY: unnamed(monster.territory, monster).rstrip(".")
        if named_after
        else monster.territory,
    }.get(piece)
    return (text,) if text else ()


def holds(note: Note, monster: Monster | None) -> bool:
    """Whether a note is true today. One that the GM has since reworded is as true as it was when told."""
    if monster is None:
        return note.true
    if note.text in truths(monster, note.piece):
        return True
    denied = (unnamed(rumor.text, monster) for rumor in monster.rumors if not rumor.true)
    return note.true and note.piece not in ONE_TRUTH and note.text not in denied


def untold_truth(context: Context, holder: str, monster: Monster, piece: Piece) -> list[Note]:
    """One true version of a piece, preferring one that the holder isn't sure of yet (L21)."""
    known = {note.text for note in certain(context.campaign, holder, monster.id)}
    options = truths(monster, piece)
    return (
        [Note(piece, context.dice.pick([text for text in options if text not in known] or options))]
        if options
        else []
    )


def true_basics(context: Context, holder: str, monster: Monster) -> list[Note]:
    return [note for piece in BASICS for note in untold_truth(context, holder, monster, piece)]


def extra_rumor(context: Context, monster: Monster, *, only_true: bool = False) -> list[Note]:
    """Monster Lore's rumor, drawn from all of them (L2), or from the true ones (L13)."""
    rumors = [rumor for rumor in monster.rumors if rumor.true or not only_true]
    if not rumors:
        return []
    rumor = context.dice.pick(rumors)
    return [Note(Piece.RUMOR, unnamed(rumor.text, monster), rumor.true, certain=False)]
