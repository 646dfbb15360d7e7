"""Sets of lore in which each piece is true or false by its own roll (L9, L12, L19)."""

from pyrules.engine.codec import key_of
from pyrules.engine.command import Context
from pyrules.i18n import _
from pyrules.lore.knowledge import certain
from pyrules.lore.lies import is_false, make_lies
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import Frequency, Monster, Piece
from pyrules.model.checks import Outcome
from pyrules.model.notes import Hearsay, Note

# The percent chance that a piece is true.
TRUE_IF_FAMOUS = {
    Frequency.UNCOMMON: 50,
    Frequency.RARE: 40,
    Frequency.VERY_RARE: 30,
    Frequency.UNIQUE: 20,
    Frequency.LOCAL: 20,
}
TRUE_AFTER = {Outcome.FAILURE: 25, Outcome.CRITICAL_FAILURE: 10}


def hear(
    context: Context, holder: str, monster: Monster, pieces: tuple[Piece, ...], chance: int
) -> list[Note]:
    """Roll each piece that the monster has and the holder isn't sure of."""
    sure = {note.piece for note in certain(context.campaign, holder, monster.id)} - {Piece.RUMOR}
    return [
        _roll(context, monster, piece, chance)
        for piece in pieces
        if piece not in sure and truths(monster, piece)
    ]


def _roll(context: Context, monster: Monster, piece: Piece, chance: int) -> Note:
    pool = _pool(context, monster, piece)
    purpose = _("{piece}: true on {chance} or less", piece=_(piece), chance=chance)
    true = context.dice.roll("1d100", purpose).total <= chance
    return Note(piece, pool.truth if true else context.dice.pick(pool.lies), true, certain=False)


def _pool(context: Context, monster: Monster, piece: Piece) -> Hearsay:
    """The same truth and lies for everyone, mended only where the GM's edits have spoiled them."""
    campaign, key = context.campaign, f"{monster.id}/{key_of(piece)}"
    old = campaign.hearsay.get(key, Hearsay("", ()))
    options = truths(monster, piece)
    truth = old.truth if old.truth in options else context.dice.pick(options)
    size = {50: 1, 40: 2, 30: 2}.get(TRUE_IF_FAMOUS[monster.frequency] if monster.rumored else 0, 3)
    lies = tuple(lie for lie in old.lies if is_false(campaign, monster, piece, lie))[:size]
    if len(lies) < size:
        lies += tuple(make_lies(campaign, monster, piece, size - len(lies), context.dice, lies))
    pool = campaign.hearsay[key] = Hearsay(truth, lies)
    return pool
