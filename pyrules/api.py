"""The names that `pyrules` offers."""

from pyrules.dice import Dice, Typed
from pyrules.encounters.commands import CallGuard, FollowTracks, IgnoreTracks, RollEncounter, TurnAway
from pyrules.encounters.lairs import Choice, ClearLair, DecideLair, Restock
from pyrules.encounters.time import PassTurn
from pyrules.encounters.traces import ReadTraces
from pyrules.encounters.travel import EnterRegion, SetGuard
from pyrules.engine.command import GM, Command, Confirm, Viewer
from pyrules.engine.undo import Redo, Undo
from pyrules.errors import Refusal
from pyrules.game import Game, Result
from pyrules.lore.click import RecallLore
from pyrules.lore.commands import AskAnyway, Jot, ShareNotes, Study
from pyrules.lore.knowledge import label, notes_of
from pyrules.lore.ledger import Correct, GrantAttempt, PassOnNotes, Retract, Reveal, Witness
from pyrules.lore.questions import AnswerQuestion, AskQuestion, ReturnQuestion
from pyrules.lore.tokens import DisguiseToken, HideToken, ShowToken
from pyrules.model.bestiary import Frequency, Piece
from pyrules.model.cards.encounter import Found
from pyrules.model.checks import Outcome, Ruleset
from pyrules.prep.bestiary.monsters import AddMonster, EditMonster
from pyrules.prep.bestiary.splitting import SplitToken
from pyrules.prep.drafting.build import BuildRegion
from pyrules.prep.party.commands import ArchiveCharacter, SaveCharacter
from pyrules.prep.regions.cells import SetCell
from pyrules.prep.regions.tables import AddRegion

__all__ = [
    "GM",
    "AddMonster",
    "AddRegion",
    "AnswerQuestion",
    "ArchiveCharacter",
    "AskAnyway",
    "AskQuestion",
    "BuildRegion",
    "CallGuard",
    "Choice",
    "ClearLair",
    "Command",
    "Confirm",
    "Correct",
    "DecideLair",
    "Dice",
    "DisguiseToken",
    "EditMonster",
    "EnterRegion",
    "FollowTracks",
    "Found",
    "Frequency",
    "Game",
    "GrantAttempt",
    "HideToken",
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
    "ReturnQuestion",
    "Reveal",
    "RollEncounter",
    "Ruleset",
    "SaveCharacter",
    "SetCell",
    "SetGuard",
    "ShareNotes",
    "ShowToken",
    "SplitToken",
    "Study",
    "TurnAway",
    "Typed",
    "Undo",
    "Viewer",
    "Witness",
    "label",
    "notes_of",
]
