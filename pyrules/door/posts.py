"""Cards as Foundry's chat messages."""

from pyrules.campaign.command import GM, Viewer
from pyrules.campaign.journal import Journal
from pyrules.campaign.record import Record
from pyrules.door.requests import Json
from pyrules.model.cards import Card
from pyrules.views.cards import audience, card_html, open_rolls


def _post(journal: Journal, card: Card, withdrawn: bool, fresh: bool) -> Json:
    to = audience(card)
    return {
        "id": card.id,
        "fresh": fresh,
        "to": to,
        "html": card_html(journal.campaign, card, Viewer(characters=to or ()), "foundry", withdrawn),
        "gm_html": card_html(journal.campaign, card, GM, "foundry", withdrawn),
        "rolls": open_rolls(card),
    }


def dealt(journal: Journal, record: Record) -> list[Json]:
    return [_post(journal, card, record.head.id in journal.withdrawn, fresh=True) for card in record.cards]


def redrawn(journal: Journal, record: Record) -> list[Json]:
    own = {card.id for card in record.cards}
    found = (journal.find_card(id) for id in record.head.redrawn if id not in own)
    return [_post(journal, *card, fresh=False) for card in found if card]
