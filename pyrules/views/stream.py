"""The latest cards, newest command first."""

from itertools import islice

from attrs import frozen
from markupsafe import Markup

from pyrules.engine.record import Record
from pyrules.lore.knowledge import subject, who
from pyrules.model.cards import Card
from pyrules.model.cards.lore import QuestionCard
from pyrules.views.cards import audience, card_html, may_see
from pyrules.views.context import ViewContext

MOST_CARDS = 8


@frozen
class Deal:
    """The cards of one command, in the order they were dealt."""

    id: str
    cards: tuple[Markup, ...]


def drawn(view: ViewContext, card: Card, withdrawn: bool = False) -> Markup:
    return Markup(card_html(view.campaign, card, view.viewer, view.host, withdrawn))


def _is_shown(view: ViewContext, card: Card) -> bool:
    """An answer repeats its question, and the GM's waiting questions stand above the cards."""
    if isinstance(card, QuestionCard) and not card.answer:
        return not view.viewer.gm and card.id in view.campaign.questions and may_see(view.viewer, card)
    return may_see(view.viewer, card)


def deal_of(view: ViewContext, record: Record) -> Deal:
    cards = [card for card in record.cards if _is_shown(view, card)]
    if record.head.id in view.withdrawn:
        cards = cards[:1] if view.viewer.gm else []
    return Deal(record.head.id, tuple(drawn(view, card, record.head.id in view.withdrawn) for card in cards))


def addressed(view: ViewContext, most: int) -> list[Markup]:
    """The latest cards that were for the viewer's characters alone."""
    records = (record for record in reversed(view.records) if record.head.id not in view.withdrawn)
    cards = (card for record in records for card in record.cards if audience(card) and _is_shown(view, card))
    return [drawn(view, card) for card in islice(cards, most)]


def latest(view: ViewContext, most: int = MOST_CARDS) -> list[Deal]:
    """A card that waits for a choice stays, however many come after it."""
    watch = view.campaign.watch
    waiting = [watch.called, *(found.card for found in (watch.trail, watch.lair) if found)]
    staying = {card.rpartition("-")[0] for card in waiting}
    deals = []
    for record in reversed(view.records):
        if (most > 0 or record.head.id in staying) and (deal := deal_of(view, record)).cards:
            deals.append(deal)
            most -= len(deal.cards)
    return deals


def waiting_questions(view: ViewContext) -> list[Markup]:
    """For the GM, oldest first."""
    campaign = view.campaign
    return [
        drawn(view, QuestionCard(q.id, who(asker), subject(campaign, q.monster), q.text, q.open))
        for q in sorted(campaign.questions.values(), key=lambda q: (q.at, q.id))
        if (asker := campaign.characters.get(q.character))
    ]
