"""The cards of lore: checks, notes and questions."""

from enum import StrEnum

from attrs import frozen

from pyrules.i18n import N_
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.checks import Check
from pyrules.model.notes import Note


class Test(StrEnum):
    LEVEL = N_("Level Check")
    LORE = N_("Monster Lore Check")
    TRACES = N_("Reading the traces")


@frozen
class CheckCard:
    """A check rolled in the open. For everyone, but its difficulty and margin are secret (C5)."""

    id: str
    test: Test
    who: Who
    check: Check
    subject: Subject | None = None


class Source(StrEnum):
    KNOWN = N_("Common knowledge")
    HEARD = N_("Hearsay")
    STUDIED = N_("Studied")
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
    unseen_check: Check | None = None  # secret (L12)
    gm_hint: str = ""  # secret


@frozen
class QuestionCard:
    """A question and, once it has one, its answer. For the asker."""

    id: str
    who: Who
    subject: Subject
    question: str
    open: bool
    answer: str = ""


@frozen
class CandidatesCard:
    """What may have left a trace (W9). For the reader."""

    id: str
    who: Who
    trace: str
    candidates: tuple[str, ...]
    name: str  # secret
