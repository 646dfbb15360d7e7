"""Talk across the table: questions, calls and news."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.knowledge import as_known_now
from pyrules.lore.pieces import FIGURES, truths
from pyrules.model.bestiary import Piece
from pyrules.model.cards.encounter import CallCard, NewsCard
from pyrules.model.cards.lore import QuestionCard


@frozen
class Asked:
    who: str
    label: str
    question: str
    open: bool
    answer: str
    waiting: bool


@frozen
class Answers:
    """For the GM: whom a question is about, and the figures that could answer it."""

    name: str
    figures: tuple[tuple[Piece, str], ...]


@frozen
class News:
    text: str
    next_modifier: int = 0
    call: bool = False
    roller: str = ""  # the guard's id, while the call stands


def question_told(campaign: Campaign, card: QuestionCard) -> Asked:
    return Asked(
        card.who.name,
        as_known_now(campaign, card.subject).label,
        card.question,
        card.open,
        card.answer,
        card.id in campaign.questions,
    )


def answers(campaign: Campaign, card: QuestionCard) -> Answers:
    monster = campaign.monsters.get(card.subject.monster)
    figures = [(piece, text) for piece in FIGURES for text in truths(monster, piece)] if monster else []
    return Answers(card.subject.name, tuple(figures))


def news_told(campaign: Campaign, card: CallCard | NewsCard) -> News:
    if isinstance(card, NewsCard):
        return News(card.text, card.next_modifier)
    text = _("{who} has the guard, and is asked to roll.", who=card.guard.name)
    return News(text, call=True, roller=card.guard.id if campaign.watch.called == card.id else "")
