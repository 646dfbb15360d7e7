"""The latest cards, newest command first."""

from itertools import islice

from attrs import frozen
from markupsafe import Markup

from pyrules.engine.record import Record
from pyrules.lore.knowledge import subject, who
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import EncounterCard
from pyrules.model.cards.lore import QuestionCard
from pyrules.views.cards import audience, card_html, in_stream, is_retracted, may_see
from pyrules.views.context import ViewContext
from pyrules.views.render import render_kept

MOST_CARDS = 8


@frozen
class CardGroup:
    """The cards of one command."""

    id: str
    cards: tuple[Markup, ...]


def _face(view: ViewContext, card: Card, withdrawn: bool = False) -> Markup:
    return Markup(card_html(view.campaign, card, view.viewer, view.host, withdrawn))


def drawn(view: ViewContext, card: Card) -> Markup:
    """A card with the buttons that copy it. Nobody can click on the players' window."""
    face = _face(view, card)
    if not (view.viewer.gm or view.viewer.characters) or is_retracted(view.campaign, card):
        return face
    private = bool(audience(card))
    tools = render_kept("share/card-tools.html", id=card.id, private=private, chapter=view.number("chapter"))
    inside, end, _after = face.rpartition(Markup("</article>"))
    return inside + tools + end


def _is_shown(view: ViewContext, card: Card) -> bool:
    """An answer repeats its question, and the GM's waiting questions stand above the cards."""
    if isinstance(card, QuestionCard) and not card.answer:
        return not view.viewer.gm and card.id in view.campaign.questions and may_see(view.viewer, card)
    return in_stream(view.campaign, view.viewer, card)


def _newest_check_first(cards: list[Card]) -> list[Card]:
    """Of a journey's checks only the last can wait for the party. Each keeps the cards after it."""
    checks: list[list[Card]] = [[]]
    for card in cards:
        if isinstance(card, EncounterCard) and any(isinstance(one, EncounterCard) for one in checks[-1]):
            checks.append([])
        checks[-1].append(card)
    return [card for check in reversed(checks) for card in check]


def _is_withdrawn(view: ViewContext, record: Record) -> bool:
    """It was undone, or the GM has retracted all that it told."""
    return record.head.id in view.withdrawn or all(is_retracted(view.campaign, card) for card in record.cards)


def group_of(view: ViewContext, record: Record) -> CardGroup:
    cards = _newest_check_first([card for card in record.cards if _is_shown(view, card)])
    if _is_withdrawn(view, record):
        return CardGroup(
            record.head.id, tuple(_face(view, card, True) for card in cards[:1] if view.viewer.gm)
        )
    live = (card for card in cards if not is_retracted(view.campaign, card))
    return CardGroup(record.head.id, tuple(drawn(view, card) for card in live))


def addressed(view: ViewContext, most: int) -> list[Markup]:
    """The latest cards that were for the viewer's characters alone."""
    records = (record for record in reversed(view.records) if record.head.id not in view.withdrawn)
    cards = (card for record in records for card in record.cards if audience(card) and _is_shown(view, card))
    live = (card for card in cards if not is_retracted(view.campaign, card))
    return [drawn(view, card) for card in islice(live, most)]


def latest(view: ViewContext, most: int = MOST_CARDS) -> list[CardGroup]:
    """A card that waits for a choice stays, however many come after it.

    Withdrawn cards take no live one's place: only the newest is shown, until another card comes.
    """
    watch = view.campaign.watch
    waiting = [watch.called, *(found.card for found in (watch.trail, watch.lair) if found)]
    staying = {card.rpartition("-")[0] for card in waiting}
    groups: list[CardGroup] = []
    for record in reversed(view.records):
        if most <= 0 and record.head.id not in staying:
            continue
        withdrawn = _is_withdrawn(view, record)
        if not (withdrawn and groups) and (group := group_of(view, record)).cards:
            groups.append(group)
            most -= 0 if withdrawn else len(group.cards)
    return groups


def waiting_questions(view: ViewContext) -> list[Markup]:
    """For the GM, oldest first."""
    campaign = view.campaign
    return [
        _face(view, QuestionCard(q.id, who(asker), subject(campaign, q.monster), q.text, q.open))
        for q in sorted(campaign.questions.values(), key=lambda q: (q.at, q.id))
        if (asker := campaign.characters.get(q.character))
    ]
