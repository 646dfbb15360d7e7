"""Questions to the GM, and their answers (L8, L14, L21)."""

from typing import ClassVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import behind, gm_label, knowledge, subject, update, who, write
from pyrules.lore.pieces import FIGURES, truths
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


def _post(context: Context, id: str, question: Question, answer: str = "") -> None:
    asker = who(context.campaign.characters.need(question.character))
    about = subject(context.campaign, question.monster)
    context.cards.append(QuestionCard(id, asker, about, question.text, question.open, answer))


def _logged(context: Context, question: Question) -> str:
    return f"{gm_label(context.campaign, question.monster)}: {question.text}"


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
        _post(context, question.id, question)
        context.summary = _(
            "{who} asks of {monster}: {question}",
            who=character.name,
            monster=gm_label(campaign, monster),
            question=text,
        )


@frozen
class AnswerQuestion(Command):
    """Answer in words, or with a figure from the stat block. The answer lands in the asker's notes."""

    id: str
    answer: str = ""
    piece: Piece | None = None

    def run(self, context: Context) -> None:
        question = _settle(context, self.id)
        if self.piece:
            note = self._figure(context, question)
        else:
            note = Note(Piece.ANSWER, _typed(self.answer, _("Type an answer first.")), question=question.text)
        answer = note.line if self.piece else note.text
        write(context.campaign, question.character, question.monster, [note])
        context.redraw(knowledge(context.campaign, question.character, question.monster).card)
        _post(context, context.new_id(), question, answer)
        context.summary = _(
            "Answered: {question} {answer}", question=_logged(context, question), answer=answer
        )

    def _figure(self, context: Context, question: Question) -> Note:
        monster = context.campaign.monsters.need(question.monster)
        if self.piece not in FIGURES or not (texts := truths(monster, self.piece)):
            raise Refusal(_("The stat block of {monster} doesn't give that.", monster=monster.name))
        return Note(self.piece, texts[0])


@frozen
class ReturnQuestion(Command):
    """Give a question back, unspent."""

    id: str

    def run(self, context: Context) -> None:
        question = _settle(context, self.id)
        _add_allowance(context, question, 1)
        context.summary = _("Given back: {question}", question=_logged(context, question))
