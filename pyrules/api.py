"""The names that `pyrules` offers: every command, and every type of value."""

from pyrules.dice import Dice, Roll, Typed
from pyrules.encounters.commands import CallGuard, FollowTracks, IgnoreTracks, RollEncounter, TurnAway
from pyrules.encounters.lairs import Choice, ClearLair, DecideLair, Restock
from pyrules.encounters.schedule import RollDueCheck
from pyrules.encounters.time import GoOn, PassDay, PassTime, PassTurn, PassWatch, SetClock, SetTime, SetTurn
from pyrules.encounters.traces import ReadTraces
from pyrules.encounters.travel import EnterRegion, EnterScene, SetGuard, SetReactionModifier, SetRota
from pyrules.engine.command import GM, Command, Confirm, Download, Viewer
from pyrules.engine.state import Campaign
from pyrules.engine.undo import Redo, Undo
from pyrules.errors import Refusal
from pyrules.game import Begin, Game, RefreshActors, Result
from pyrules.importers.commands import (
    ApplyImport,
    CancelImport,
    ChooseTable,
    ContinueImport,
    MapColumn,
    ReadFile,
)
from pyrules.importers.fields import Field
from pyrules.lore.commands import AskAnyway, Jot, RecallLore, ShareNotes, Study
from pyrules.lore.knowledge import Notes, label, notes_of
from pyrules.lore.ledger import Correct, GrantAttempt, PassOnNotes, Retract, Reveal, Witness
from pyrules.lore.questions import AnswerQuestion, AskQuestion, ReturnQuestion
from pyrules.lore.tokens import DisguiseToken, HideToken, ShowToken
from pyrules.lore.witnessed import ExportWitnessed, ImportWitnessed
from pyrules.model.bestiary import (
    Falsehood,
    Frequency,
    Link,
    Monster,
    Piece,
    Rumor,
    Sets,
    Signs,
    Stats,
    Token,
)
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import Appearing, CallCard, EncounterCard, Found, Met, NewsCard
from pyrules.model.cards.lore import CandidatesCard, CheckCard, LoreCard, QuestionCard, Source, Test
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.checks import Check, Outcome, Ruleset
from pyrules.model.clock import Clock, Time
from pyrules.model.meetings import Activity, Meeting, Range, Reaction, ReactionScale
from pyrules.model.notes import (
    Acquaintance,
    Handle,
    Hearsay,
    Knowledge,
    Note,
    Outdated,
    Question,
    TraceReading,
)
from pyrules.model.party import PARTY, Character, Skill
from pyrules.model.regions import Cell, Column, Member, Region, Row, Table
from pyrules.model.settings import Settings
from pyrules.model.watch import FoundLair, Mark, Survey, Trail, Waiting, Watch
from pyrules.model.world import KnownActor, Nameplate, World
from pyrules.prep.bestiary.bulk import EditMonsters, RemoveMonsters
from pyrules.prep.bestiary.links import LinkMonster, OpenMonster, UnlinkActor
from pyrules.prep.bestiary.monsters import AddMonster, EditMonster, SetFalsehoods, SetPicture
from pyrules.prep.bestiary.search import Search
from pyrules.prep.bestiary.splitting import SplitToken
from pyrules.prep.drafting.build import BuildRegion
from pyrules.prep.drafting.commands import DraftRegion, RedrawCell
from pyrules.prep.exports import ExportBestiary, ExportGrid
from pyrules.prep.party.commands import ArchiveCharacter, RemoveCharacter, SaveCharacter
from pyrules.prep.regions.cells import PasteCells, SetCell
from pyrules.prep.regions.commands import BindScene, EditMeeting, EditRegion, SetColumns
from pyrules.prep.regions.rows import AddRow, RemoveRow, SetClearable, SpreadRows
from pyrules.prep.regions.tables import AddNightTable, AddRegion, CopyRegion, RemoveRegion
from pyrules.prep.settings import EditRuleset, EditSettings, MapField
from pyrules.storage.files import Upload

__all__ = [
    "GM", "PARTY", "Acquaintance", "Activity", "AddMonster", "AddNightTable", "AddRegion", "AddRow",
    "AnswerQuestion", "Appearing", "ApplyImport", "ArchiveCharacter", "AskAnyway", "AskQuestion", "Begin",
    "BindScene", "BuildRegion", "CallCard", "CallGuard", "Campaign", "CancelImport", "CandidatesCard",
    "Card", "Cell", "Character", "Check", "CheckCard", "Choice", "ChooseTable", "ClearLair", "Clock",
    "Column", "Command", "Confirm", "ContinueImport", "CopyRegion", "Correct", "DecideLair", "Dice",
    "DisguiseToken", "Download", "DraftRegion", "EditMeeting", "EditMonster", "EditMonsters", "EditRegion",
    "EditRuleset", "EditSettings", "EncounterCard", "EnterRegion", "EnterScene", "ExportBestiary",
    "ExportGrid", "ExportWitnessed", "Falsehood", "Field", "FollowTracks", "Found", "FoundLair",
    "Frequency", "Game", "GoOn", "GrantAttempt", "Handle", "Hearsay", "HideToken", "IgnoreTracks",
    "ImportWitnessed", "Jot", "Knowledge", "KnownActor", "Link", "LinkMonster", "LoreCard", "MapColumn",
    "MapField", "Mark", "Meeting", "Member", "Met", "Monster", "Nameplate", "NewsCard", "Note", "Notes",
    "OpenMonster", "Outcome", "Outdated", "PassDay", "PassOnNotes", "PassTime", "PassTurn", "PassWatch",
    "PasteCells", "Piece", "Question", "QuestionCard", "Range", "Reaction", "ReactionScale", "ReadFile",
    "ReadTraces", "RecallLore", "Redo", "RedrawCell", "RefreshActors", "Refusal", "Region",
    "RemoveCharacter", "RemoveMonsters", "RemoveRegion", "RemoveRow", "Restock", "Result", "Retract",
    "ReturnQuestion", "Reveal", "Roll", "RollDueCheck", "RollEncounter", "Row", "Ruleset", "Rumor",
    "SaveCharacter", "Search", "SetCell", "SetClearable", "SetClock", "SetColumns", "SetFalsehoods",
    "SetGuard", "SetPicture", "SetReactionModifier", "SetRota", "SetTime", "SetTurn", "Sets", "Settings",
    "ShareNotes", "ShowToken", "Signs", "Skill", "Source", "SplitToken", "SpreadRows", "Stats", "Study",
    "Subject", "Survey", "Table", "Test", "Time", "Token", "TraceReading", "Trail", "TurnAway", "Typed",
    "Undo", "UnlinkActor", "Upload", "Viewer", "Waiting", "Watch", "Who", "Witness", "World", "label",
    "notes_of",
]  # fmt: skip
