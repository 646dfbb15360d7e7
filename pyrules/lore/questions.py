"""Questions to the GM, and their answers (L8, L14, L21)."""

from typing import ClassVar

from attrs import frozen

from pyrules.campaign.command import Command, Play
from pyrules.errors import Refusal
from pyrules.lore.knowledge import behind, knowledge, subject, update, who, write
from pyrules.model.bestiary import Piece
from pyrules.model.cards import QuestionCard
from pyrules.model.notes import Note, Question
from pyrules.words import _

LONGEST = 1000


def _typed(text: str, if_blank: str) -> str:
    if len(text) > LONGEST:
        raise Refusal(_("A question or an answer can have at most {most} characters.", most=LONGEST))
    if not text.strip():
        raise Refusal(if_blank)
    return text.strip()


def _add_allowance(play: Play, question: Question, more: int) -> None:
    known = knowledge(play.campaign, question.character, question.monster)
    field = "open_questions" if question.open else "yes_no_questions"
    left = getattr(known, field) + more
    if left < 0:
        raise Refusal(
            _("No open-ended questions are left.") if question.open else _("No questions are left.")
        )
    update(play.campaign, question.character, question.monster, **{field: left})
    play.redraw(known.card)


def _deal(play: Play, id: str, question: Question, answer: str = "") -> None:
    asker = who(play.campaign.characters.need(question.character))
    about = subject(play.campaign, question.monster)
    play.cards.append(QuestionCard(id, asker, about, question.text, question.open, answer))


def _settle(play: Play, id: str) -> Question:
    if id not in play.campaign.questions:
        raise Refusal(_("That question is no longer waiting."))
    play.redraw(id)
    return play.campaign.questions.pop(id)


@frozen
class AskQuestion(Command):
    """Spend a question. With no yes/no question left, an open-ended one is spent."""

    for_players: ClassVar[bool] = True
    character: str
    about: str
    question: str
    open: bool = False

    def run(self, play: Play) -> None:
        campaign = play.campaign
        character, monster = play.own_character(self.character), behind(campaign, self.about)
        known = knowledge(campaign, character.id, monster)
        open_ended = self.open or (not known.yes_no_questions and known.open_questions > 0)
        text = _typed(self.question, _("Type a question first."))
        question = Question(play.new_id(), character.id, monster, text, open_ended, play.at)
        _add_allowance(play, question, -1)
        campaign.questions[question.id] = question
        _deal(play, question.id, question)
        play.summary = _("{who} asks a question", who=character.name)


@frozen
class AnswerQuestion(Command):
    """Answer yes, no or in words. The answer lands in the asker's notes."""

    id: str
    answer: str

    def run(self, play: Play) -> None:
        question, answer = _settle(play, self.id), _typed(self.answer, _("Type an answer first."))
        note = Note(Piece.ANSWER, answer, question=question.text)
        write(play.campaign, question.character, question.monster, [note])
        _deal(play, play.new_id(), question, answer)
        play.summary = _("The GM answers a question")


@frozen
class ReturnQuestion(Command):
    """Give a question back, unspent."""

    id: str

    def run(self, play: Play) -> None:
        _add_allowance(play, _settle(play, self.id), 1)
        play.summary = _("The GM gives a question back")
