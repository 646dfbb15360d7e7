"""Undo and redo. Each is a record of its own, which puts entries back."""

import json

from attrs import frozen

from pyrules.engine.codec import converter, encode
from pyrules.engine.command import Command, Context
from pyrules.engine.journal import Step
from pyrules.engine.state import KINDS
from pyrules.errors import Refusal
from pyrules.i18n import _

# Foundry's time and scene don't go back. If the note of them did, what was undone would happen again.
_FOLLOWED = "world/now"


def _put_back(key: str, before: str | None, after: str | None, now: str | None) -> str | None:
    """An entry without one step's change. Fields that have changed in the background since then stay."""
    if now == after or not (before and after and now):
        return before if now or not after else None
    old, new, current = map(json.loads, (before, after, now))
    for field in old.keys() | new.keys():
        if current.get(field) == new.get(field):
            current.pop(field, None)
            current |= {field: old[field]} if field in old else {}
    return encode(converter.structure(current, KINDS[key.partition("/")[0]]))


def _reverse(context: Context, stack: list[Step], if_empty: str) -> str:
    """Reverse the top step, and return the id of the command that it came from."""
    if not stack:
        raise Refusal(if_empty)
    step, campaign = stack[-1], context.campaign
    before, after = step.before, step.record.changes
    keys = (key for key in before if key != _FOLLOWED)
    campaign.overwrite({key: _put_back(key, before[key], after[key], campaign.text(key)) for key in keys})
    context.summary = step.record.head.summary
    for card in (*step.record.head.redrawn, *(card.id for card in step.record.cards)):
        context.redraw(card)
    return step.origin


@frozen
class Undo(Command):
    """Take back the last command, and withdraw its cards."""

    only: str = ""  # the id of the command that the GM means, if any

    def run(self, context: Context) -> None:
        if self.only and [step.origin for step in context.journal.done[-1:]] != [self.only]:
            raise Refusal(
                _("That is no longer the last thing done. Use Undo at the top to go back step by step.")
            )
        context.undoes = _reverse(context, context.journal.done, _("There is nothing to undo."))
        context.notice = _("Undone: {what}", what=context.summary)


@frozen
class Redo(Command):
    """Bring back what was undone, with the same result."""

    def run(self, context: Context) -> None:
        context.redoes = _reverse(context, context.journal.undone, _("There is nothing to redo."))
        context.notice = _("Redone: {what}", what=context.summary)
