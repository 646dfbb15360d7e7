"""Sets of lore in which each piece is true or false by its own roll (L9, L12, L19)."""

from pyrules.engine.codec import key_of
from pyrules.engine.command import Context
from pyrules.i18n import _
from pyrules.lore.knowledge import certain
from pyrules.lore.lies import is_false, make_lies, name_left_in
from pyrules.lore.pieces import truths
from pyrules.lore.rulesets import rules_of
from pyrules.model.bestiary import ONE_TRUTH, Frequency, Monster, Piece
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
_TYPES_TRIED = 16
TRUE_AFTER = {Outcome.FAILURE: 25, Outcome.CRITICAL_FAILURE: 10}


def hear(
    context: Context, holder: str, monster: Monster, pieces: tuple[Piece, ...], chance: int
) -> list[Note]:
    """Roll each piece that can be told both ways, unless the holder is sure of it."""
    sure = certain(context.campaign, holder, monster.id)
    settled = {note.piece for note in sure} - {Piece.FACT, Piece.RUMOR}
    facts = {note.text for note in sure if note.piece is Piece.FACT}
    pools = {
        piece: pool(context, monster, piece)
        for piece in pieces
        if piece not in settled and truths(monster, piece)
    }
    return [
        _roll(context, piece, versions, chance)
        for piece, versions in pools.items()
        if versions.lies and versions.truth not in facts
    ]


def _roll(context: Context, piece: Piece, versions: Hearsay, chance: int) -> Note:
    purpose = _("{piece}: true on {chance} or less", piece=_(piece), chance=chance)
    true = context.dice.roll("1d100", purpose).total <= chance
    return Note(piece, versions.truth if true else context.dice.pick(versions.lies), true, certain=False)


def pool(context: Context, monster: Monster, piece: Piece, nth: int = 0) -> Hearsay:
    """The same truth and lies for everyone, mended only where the GM's edits have spoiled them.

    Each fact has a pool of its own, the most telling first (L22). A pool has no lies where none can be made
    in the monster's language; such a piece must be left out of true and false sets alike.
    """
    campaign = context.campaign
    keys = [f"{monster.id}/{key_of(piece)}" + f"-{at}" * bool(at) for at in range(nth + 1)]
    *earlier, old = (campaign.hearsay.get(key, Hearsay("", ())) for key in keys)
    if old.lies and f"hearsay/{keys[-1]}" in campaign.before:  # this command has checked it already
        return old
    options = truths(monster, piece)
    truth = old.truth if old.truth in options else _truth(context, monster, piece, earlier)
    size = {50: 1, 40: 2, 30: 2}.get(TRUE_IF_FAMOUS[monster.frequency] if monster.rumored else 0, 3)
    lies = tuple(lie for lie in old.lies if is_false(campaign, monster, piece, lie))[:size]
    if piece is Piece.TYPE:
        lies = _false_types(context, monster, lies, size)
    elif len(lies) < size:
        told = (*lies, *(lie for other in earlier for lie in other.lies))
        lies += make_lies(
            campaign, monster, piece, size - len(lies), context.dice, told, options.index(truth)
        )
    versions = campaign.hearsay[keys[-1]] = Hearsay(truth, lies)
    return versions


def _false_types(context: Context, monster: Monster, kept: tuple[str, ...], size: int) -> tuple[str, ...]:
    """A ruleset may allow only some Types, so more are made than are needed (C7)."""
    campaign = context.campaign
    allowed = rules_of(campaign).false_types
    for count in (size - len(kept), _TYPES_TRIED):
        if len(kept) < size or tuple(allowed(monster, [*kept])) != kept:
            kept += make_lies(campaign, monster, Piece.TYPE, count, context.dice, kept)
    return tuple(allowed(monster, [*kept]))[:size]


def _truth(context: Context, monster: Monster, piece: Piece, earlier: list[Hearsay]) -> str:
    """A sentence that gives the name away is heard only if there is no other."""
    options = truths(monster, piece)
    untold = [text for text in options if all(text != other.truth for other in earlier)] or options
    if piece in ONE_TRUTH:
        return untold[0]
    nameless = [text for text in untold if not name_left_in(text, monster)] or untold
    return nameless[0] if piece is Piece.FACT else context.dice.pick(nameless)
