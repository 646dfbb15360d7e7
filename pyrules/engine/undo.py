"""Undo and redo. Each is a record of its own, which puts entries back."""

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.engine.journal import Step
from pyrules.errors import Refusal
from pyrules.i18n import _


def _reverse(context: Context, stack: list[Step], if_empty: str) -> str:
    """Reverse the top step, and return the id of the command that it came from."""
    if not stack:
        raise Refusal(if_empty)
    step = stack[-1]
    context.campaign.overwrite(step.before)
    context.summary = step.record.head.summary
    for card in (*step.record.head.redrawn, *(card.id for card in step.record.cards)):
        context.redraw(card)
    return step.origin


@frozen
class Undo(Command):
    """Take back the last command, and withdraw its cards."""

    def run(self, context: Context) -> None:
        context.undoes = _reverse(context, context.journal.done, _("There is nothing to undo."))
        context.notice = _("Undone: {what}", what=context.summary)


@frozen
class Redo(Command):
    """Bring back what was undone, with the same result."""

    def run(self, context: Context) -> None:
        context.redoes = _reverse(context, context.journal.undone, _("There is nothing to redo."))
        context.notice = _("Redone: {what}", what=context.summary)
