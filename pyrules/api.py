"""The names that `pyrules` offers."""

from pyrules.campaign.command import GM, Command, Confirm, Viewer
from pyrules.campaign.undo import Redo, Undo
from pyrules.checks import Outcome, Ruleset
from pyrules.dice import Dice, Typed
from pyrules.encounters.commands import CallGuard, FollowTracks, IgnoreTracks, RollEncounter, TurnAway
from pyrules.encounters.lairs import Choice, ClearLair, DecideLair, Restock
from pyrules.encounters.traces import ReadTraces
from pyrules.encounters.travel import EnterRegion, PassTurn, SetGuard
from pyrules.errors import Refusal
from pyrules.game import Game, Result
from pyrules.lore.commands import AskAnyway, Jot, RecallLore, ShareNotes, Study
from pyrules.lore.knowledge import label, notes_of
from pyrules.lore.ledger import Correct, GrantAttempt, PassOnNotes, Retract, Reveal, Witness
from pyrules.lore.questions import AnswerQuestion, AskQuestion
from pyrules.model.bestiary import Frequency, Piece
from pyrules.model.cards import Found

__all__ = [
    "GM",
    "AnswerQuestion",
    "AskAnyway",
    "AskQuestion",
    "CallGuard",
    "Choice",
    "ClearLair",
    "Command",
    "Confirm",
    "Correct",
    "DecideLair",
    "Dice",
    "EnterRegion",
    "FollowTracks",
    "Found",
    "Frequency",
    "Game",
    "GrantAttempt",
    "IgnoreTracks",
    "Jot",
    "Outcome",
    "PassOnNotes",
    "PassTurn",
    "Piece",
    "ReadTraces",
    "RecallLore",
    "Redo",
    "Refusal",
    "Restock",
    "Result",
    "Retract",
    "Reveal",
    "RollEncounter",
    "Ruleset",
    "SetGuard",
    "ShareNotes",
    "Study",
    "TurnAway",
    "Typed",
    "Undo",
    "Viewer",
    "Witness",
    "label",
    "notes_of",
]
