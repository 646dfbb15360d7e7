"""Undo and redo. Each is a record of its own, which puts entries back."""

from attrs import frozen

from pyrules.campaign.command import Command, Play
from pyrules.campaign.journal import Step
from pyrules.errors import Refusal
from pyrules.words import _


def _reverse(play: Play, stack: list[Step], if_empty: str) -> str:
    """Reverse the top step, and return the id of the command that it came from."""
    if not stack:
        raise Refusal(if_empty)
    step = stack[-1]
    play.campaign.overwrite(step.before)
    play.summary = step.record.head.summary
    for card in (*step.record.head.redrawn, *(card.id for card in step.record.cards)):
        play.redraw(card)
    return step.origin


@frozen
class Undo(Command):
    """Take back the last command, and withdraw its cards."""

    def run(self, play: Play) -> None:
        play.undoes = _reverse(play, play.journal.done, _("There is nothing to undo."))
        play.notice = _("Undone: {what}", what=play.summary)


@frozen
class Redo(Command):
    """Bring back what was undone, with the same result."""

    def run(self, play: Play) -> None:
        play.redoes = _reverse(play, play.journal.undone, _("There is nothing to redo."))
        play.notice = _("Redone: {what}", what=play.summary)
