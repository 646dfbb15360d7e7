"""The cards of lore: checks, notes and questions."""

from enum import StrEnum

from attrs import field, frozen
from attrs.validators import min_len

from pyrules.i18n import N_, _
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.checks import Check, Test
from pyrules.model.notes import Note
from pyrules.model.party import skill_label


@frozen
class Attempt:
    """A check rolled in the open. Its difficulty and margin are secret (C5)."""

    test: Test
    who: Who
    check: Check

    @property
    def name(self) -> str:
        return _(skill_label(self.check.skill)) if self.test is Test.KNOWLEDGE else _(self.test)

    @property
    def result(self) -> str:
        """A Level Check only passes or fails (C3)."""
        if self.test is Test.LEVEL:
            return _("Passed") if self.check.outcome.succeeded else _("Failed")
        return _(self.check.outcome)

    @property
    def text(self) -> str:
        return f"{self.name} · {self.who.name}: {self.result}"


class Why(StrEnum):
    """Why a character learned nothing."""

    NEEDS_LORE = N_("needs Monster Lore")
    TRIED = N_("tried at level {level}")
    LEVEL_CHECKED = N_("failed the Level Check at level {level}")
    NO_ENTRY = N_("the monster has no Threat or facts yet")
    NOTHING_LEFT = N_("no more facts are written")
    TOO_HARD = N_("has made the hardest try")


@frozen
class Missed:
    names: tuple[str, ...]
    why: Why
    level: int = 0

    @property
    def text(self) -> str:
        return f"{', '.join(self.names)}: {_(self.why, level=self.level)}"


@frozen
class CheckCard:
    """The open checks of one command that taught the party as a whole nothing. For everyone."""

    id: str
    attempts: tuple[Attempt, ...] = field(validator=min_len(1))
    subject: Subject | None = None
    repeated: bool = False  # each is on its character's own card too
    missed: tuple[Missed, ...] = ()  # secret

    @property
    def check(self) -> Check:
        return self.attempts[0].check

    @property
    def text(self) -> str:
        return "\n".join(attempt.text for attempt in self.attempts)


class Source(StrEnum):
    KNOWN = N_("Common knowledge")
    HEARD = N_("Hearsay")
    STUDIED = N_("Studied")
    REMEMBERED = N_("Recalled")
    RECALLED = N_("From the notes")
    SHARED = N_("Shared with the party")
    WITNESSED = N_("Witnessed")
    TOLD = N_("From the GM")


@frozen
class LoreCard:
    """What one character, or with no `who` the party, is told. With no notes, nothing comes to mind."""

    id: str
    source: Source
    subject: Subject
    who: Who | None = None
    notes: tuple[Note, ...] = ()
    struck: tuple[Note, ...] = ()  # superseded hearsay
    unseen_check: Check | None = None  # secret (C8, L12)
    gm_hint: str = ""  # secret
    attempts: tuple[Attempt, ...] = ()
    missed: tuple[Missed, ...] = ()  # secret

    @property
    def check(self) -> Check | None:
        """The first open check, or else the unseen one."""
        return self.attempts[0].check if self.attempts else self.unseen_check

    @property
    def text(self) -> str:
        told = [note.line for note in self.notes] or [_("Nothing comes to mind.")]
        return "\n".join((self.subject.label, *(attempt.text for attempt in self.attempts), *told))


@frozen
class QuestionCard:
    """A question and, once it has one, its answer. For the asker."""

    id: str
    who: Who
    subject: Subject
    question: str
    open: bool
    answer: str = ""

    @property
    def text(self) -> str:
        return f"{self.subject.label}\n{self.question}\n{self.answer}".strip()


@frozen
class CandidatesCard:
    """What may have left a trace (W9). For the reader."""

    id: str
    who: Who
    trace: str
    candidates: tuple[str, ...]
    name: str  # secret
    attempts: tuple[Attempt, ...] = ()
    unseen_check: Check | None = None  # secret (C8)

    @property
    def text(self) -> str:
        if self.candidates:
            return f"{self.trace}\n{', '.join(self.candidates)}"
        return _("No lore tells of whatever left this.") if self.attempts else _("Nothing comes to mind.")


@frozen
class OutdatedCard:
    """Asks what the players should know, now that an edit has made their notes false. For the GM alone."""

    id: str
    subject: Subject

    @property
    def text(self) -> str:
        return _("What the players know of {monster} is no longer true.", monster=self.subject.name)
