"""The latest cards, newest command first."""

from itertools import islice

from attrs import frozen
from markupsafe import Markup

from pyrules.campaign.record import Record
from pyrules.lore.knowledge import subject, who
from pyrules.model.cards import Card, QuestionCard
from pyrules.views.cards import audience, card_html, may_see
from pyrules.views.look import Look

MOST_CARDS = 8


@frozen
class Deal:
    """The cards of one command, in the order they were dealt."""

    id: str
    cards: tuple[Markup, ...]


def drawn(look: Look, card: Card, withdrawn: bool = False) -> Markup:
    return Markup(card_html(look.campaign, card, look.viewer, look.host, withdrawn))


def _is_shown(look: Look, card: Card) -> bool:
    """An answer repeats its question, and the GM's waiting questions stand above the cards."""
    if isinstance(card, QuestionCard) and not card.answer:
        return not look.viewer.gm and card.id in look.campaign.questions and may_see(look.viewer, card)
    return may_see(look.viewer, card)


def deal_of(look: Look, record: Record) -> Deal:
    cards = [card for card in record.cards if _is_shown(look, card)]
    if record.head.id in look.withdrawn:
        cards = cards[:1] if look.viewer.gm else []
    return Deal(record.head.id, tuple(drawn(look, card, record.head.id in look.withdrawn) for card in cards))


def addressed(look: Look, most: int) -> list[Markup]:
    """The latest cards that were for the viewer's characters alone."""
    records = (record for record in reversed(look.records) if record.head.id not in look.withdrawn)
    cards = (card for record in records for card in record.cards if audience(card) and _is_shown(look, card))
    return [drawn(look, card) for card in islice(cards, most)]


def latest(look: Look, most: int = MOST_CARDS) -> list[Deal]:
    """A card that waits for a choice stays, however many come after it."""
    watch = look.campaign.watch
    waiting = [watch.called, *(found.card for found in (watch.trail, watch.lair) if found)]
    staying = {card.rpartition("-")[0] for card in waiting}
    deals = []
    for record in reversed(look.records):
        if (most > 0 or record.head.id in staying) and (deal := deal_of(look, record)).cards:
            deals.append(deal)
            most -= len(deal.cards)
    return deals


def waiting_questions(look: Look) -> list[Markup]:
    """For the GM, oldest first."""
    campaign = look.campaign
    return [
        drawn(look, QuestionCard(q.id, who(asker), subject(campaign, q.monster), q.text, q.open))
        for q in sorted(campaign.questions.values(), key=lambda q: (q.at, q.id))
        if (asker := campaign.characters.get(q.character))
    ]
