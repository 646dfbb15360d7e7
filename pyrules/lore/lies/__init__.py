"""False pieces that are really false, and plausible (L19)."""

from collections.abc import Iterable, Iterator
from itertools import chain

from pyrules.dice import Dice
from pyrules.engine.state import Campaign
from pyrules.lore.lies import checks, claims, names, territories, threats, types
from pyrules.lore.lies.teller import Teller, language
from pyrules.lore.lies.wording import name_left_in, unnamed
from pyrules.model.bestiary import Monster, Piece, threat_text

__all__ = ["is_false", "language", "make_lies", "name_left_in", "unnamed"]

_MAKERS = {
    Piece.NAME: names.lies,
    Piece.THREAT: threats.lies,
    Piece.TYPE: types.lies,
    Piece.TERRITORY: territories.lies,
    Piece.FACT: claims.false_facts,
    Piece.RUMOR: claims.false_rumors,
}
_JUDGES = {
    Piece.NAME: names.is_false,
    Piece.THREAT: threats.is_false,
    Piece.TYPE: types.is_false,
    Piece.TERRITORY: territories.is_false,
    Piece.FACT: checks.is_false,
    Piece.RUMOR: checks.is_false,
}


def _key(text: str) -> str:
    return text.casefold().strip(" .!")


def _truths(monster: Monster, piece: Piece) -> set[str]:
    """What a lie about this piece must never equal."""
    if piece in (Piece.FACT, Piece.RUMOR):
        return {_key(text) for text in checks.written(monster).truths}
    threat = "" if monster.threat is None else threat_text(monster.threat)
    labels = {Piece.NAME: monster.name, Piece.TYPE: monster.type, Piece.TERRITORY: monster.territory}
    return {_key(labels.get(piece, threat))}


def _falsehoods(monster: Monster, piece: Piece) -> list[str]:
    """The lies that the GM wrote."""
    own = [lie.text.strip() for lie in monster.falsehoods if lie.piece is piece]
    return [unnamed(text, monster) for text in own] if piece in (Piece.FACT, Piece.RUMOR) else own


def _own(monster: Monster, piece: Piece) -> list[str]:
    """Those, and its false rumors."""
    return _falsehoods(monster, piece) + (claims.own_false_rumors(monster) if piece is Piece.RUMOR else [])


def _unseen(texts: Iterable[str], seen: set[str]) -> Iterator[str]:
    for text in texts:
        if text and _key(text) not in seen:
            seen.add(_key(text))
            yield text


def is_false(campaign: Campaign, monster: Monster, piece: Piece, text: str) -> bool:
    """Whether a lie still holds, now that the monster or the bestiary may have changed."""
    if _key(text) in _truths(monster, piece):
        return False
    return text in _own(monster, piece) or _JUDGES[piece](campaign, monster, text)


def make_lies(
    campaign: Campaign,
    monster: Monster,
    piece: Piece,
    count: int,
    dice: Dice,
    besides: Iterable[str] = (),
    nth: int = 0,
) -> tuple[str, ...]:
    """`count` different lies: the GM's own, then a similar monster's pieces, then built-in ones.

    There may be fewer, or none, in a language that we have no phrases in. False facts match the `nth` truth.
    """
    teller = Teller(campaign, monster, dice, nth)
    made = (text for text in _MAKERS[piece](teller) if text and is_false(campaign, monster, piece, text))
    seen = _truths(monster, piece) | {_key(text) for text in besides}
    is_drafted = piece is Piece.RUMOR and "rumors" in monster.guessed
    own = _falsehoods(monster, piece) if is_drafted else _own(monster, piece)
    lies = _unseen(chain(teller.shuffled(own), made), seen)
    return tuple(text for _nth, text in zip(range(count), lies, strict=False))
