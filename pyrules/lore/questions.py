"""Questions to the GM, and their answers (L8, L14, L21)."""

from typing import ClassVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import behind, knowledge, subject, update, who, write
from pyrules.model.bestiary import Piece
from pyrules.model.cards.lore import QuestionCard
from pyrules.model.notes import Note, Question

LONGEST = 1000


def _typed(text: str, if_blank: str) -> str:
    if len(text) > LONGEST:
        raise Refusal(_("A question or an answer can have at most {most} characters.", most=LONGEST))
    if not text.strip():
        raise Refusal(if_blank)
    return text.strip()


def _add_allowance(context: Context, question: Question, more: int) -> None:
    known = knowledge(context.campaign, question.character, question.monster)
    field = "open_questions" if question.open else "yes_no_questions"
    left = getattr(known, field) + more
    if left < 0:
        raise Refusal(
            _("No open-ended questions are left.") if question.open else _("No questions are left.")
        )
    update(context.campaign, question.character, question.monster, **{field: left})
    context.redraw(known.card)


def _deal(context: Context, id: str, question: Question, answer: str = "") -> None:
    asker = who(context.campaign.characters.need(question.character))
    about = subject(context.campaign, question.monster)
    context.cards.append(QuestionCard(id, asker, about, question.text, question.open, answer))


def _settle(context: Context, id: str) -> Question:
    if id not in context.campaign.questions:
        raise Refusal(_("That question is no longer waiting."))
    context.redraw(id)
    return context.campaign.questions.pop(id)


@frozen
class AskQuestion(Command):
    """Spend a question. With no yes/no question left, an open-ended one is spent."""

    for_players: ClassVar[bool] = True
    character: str
    about: str
    question: str
    open: bool = False

    def run(self, context: Context) -> None:
        campaign = context.campaign
        character, monster = context.own_character(self.character), behind(campaign, self.about)
        known = knowledge(campaign, character.id, monster)
        open_ended = self.open or (not known.yes_no_questions and known.open_questions > 0)
        text = _typed(self.question, _("Type a question first."))
        question = Question(context.new_id(), character.id, monster, text, open_ended, context.at)
        _add_allowance(context, question, -1)
        campaign.questions[question.id] = question
        _deal(context, question.id, question)
        context.summary = _("{who} asks a question", who=character.name)


@frozen
class AnswerQuestion(Command):
    """Answer yes, no or in words. The answer lands in the asker's notes."""

    id: str
    answer: str

    def run(self, context: Context) -> None:
        question, answer = _settle(context, self.id), _typed(self.answer, _("Type an answer first."))
        note = Note(Piece.ANSWER, answer, question=question.text)
        write(context.campaign, question.character, question.monster, [note])
        _deal(context, context.new_id(), question, answer)
        context.summary = _("The GM answers a question")


@frozen
class ReturnQuestion(Command):
    """Give a question back, unspent."""

    id: str

    def run(self, context: Context) -> None:
        _add_allowance(context, _settle(context, self.id), 1)
        context.summary = _("The GM gives a question back")
