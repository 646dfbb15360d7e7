"""The latest records of a campaign, and undo."""

from attrs import frozen

from pyrules.engine.record import Head, Record
from pyrules.engine.state import Campaign, Changes
from pyrules.model.cards import Card

ORIGIN = Head(0, "", "", 0, "")
BEGINNINGS = ("begin", "restore")  # undo stops at these


@frozen
class Step:
    record: Record
    before: Changes  # what puts the entries back

    @property
    def origin(self) -> str:
        """The id of the command that this step is, undoes or redoes."""
        head = self.record.head
        return head.undoes or head.redoes or head.id


class Journal:
    def __init__(self, campaign: Campaign | None = None) -> None:
        self.campaign = campaign or Campaign()
        self.base = ORIGIN  # the last record that was archived
        self.steps: dict[str, Step] = {}  # by id, oldest first
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.withdrawn: set[str] = set()

    @property
    def head(self) -> Head:
        return next(reversed(self.steps.values())).record.head if self.steps else self.base

    @property
    def records(self) -> list[Record]:
        return [step.record for step in self.steps.values()]

    def append(self, record: Record) -> None:
        """Apply a record. This copies entries, and never rolls."""
        self._stack(Step(record, self.campaign.apply(record.changes)))

    def _stack(self, step: Step) -> None:
        head = step.record.head
        self.steps[head.id] = step
        if head.undoes:
            del self.done[-1:]
            self.undone.append(step)
            self.withdrawn.add(head.undoes)
        elif head.redoes:
            del self.undone[-1:]
            self.done.append(step)
            self.withdrawn.discard(head.redoes)
        elif head.command in BEGINNINGS:
            self.stop_undo()
        elif not head.background:
            self.done.append(step)
            self.undone.clear()

    def stop_undo(self) -> None:
        self.done.clear()
        self.undone.clear()

    def keep_only(self, steps: list[Step]) -> None:
        self.steps, self.withdrawn = {}, set()
        self.stop_undo()
        for step in steps:
            self._stack(step)

    def forget_last(self) -> None:
        """Take back a record that could not be saved."""
        *kept, last = self.steps.values()
        self.campaign.apply(last.before)
        self.keep_only(kept)

    def find_card(self, id: str) -> tuple[Card, bool] | None:
        """A recent card, and whether it is withdrawn. A card's id starts with its record's."""
        step = self.steps.get(id.rpartition("-")[0])
        card = next((card for card in step.record.cards if card.id == id), None) if step else None
        return (card, step.record.head.id in self.withdrawn) if step and card else None
