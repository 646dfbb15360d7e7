"""For the GM: the certain notes that an edit has made false."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.edits import Revision, outdated_copies
from pyrules.lore.knowledge import SEVERAL_TRUTHS
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import Piece
from pyrules.model.cards.lore import OutdatedCard


@frozen
class Change:
    piece: Piece
    old: str
    new: str  # blank for a fact or a rumor, which has no one successor
    holders: str


@frozen
class Changes:
    card: OutdatedCard
    waiting: tuple[Change, ...]
    choices: tuple[Revision, ...] = tuple(Revision)


def changes(campaign: Campaign, card: OutdatedCard) -> Changes:
    id = card.subject.monster
    if id not in campaign.outdated or campaign.outdated[id].card != card.id or id not in campaign.monsters:
        return Changes(card, ())
    holders: dict[tuple[Piece, str], list[str]] = {}
    for holder, note in outdated_copies(campaign, id):
        name = campaign.characters[holder].name if holder in campaign.characters else _("The party")
        holders.setdefault((note.piece, note.text), []).append(name)
    return Changes(
        card,
        tuple(
            Change(
                piece,
                old,
                "" if piece in SEVERAL_TRUTHS else "".join(truths(campaign.monsters[id], piece)),
                ", ".join(names),
            )
            for (piece, old), names in holders.items()
        ),
    )
