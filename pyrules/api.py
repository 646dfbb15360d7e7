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
from pyrules.foundry.following import FollowScene, FollowTime
from pyrules.foundry.placing import PlaceAs
from pyrules.foundry.tokens import SetNpc
from pyrules.game import Begin, Game, RefreshActors, Result
from pyrules.importers.commands import (
    ApplyImport,
    CancelImport,
    ChooseTable,
    ImportRowAs,
    ImportTableAs,
    MapColumn,
    ReadFile,
    ReceiveFiles,
)
from pyrules.importers.fields import Field
from pyrules.importers.reading import Role
from pyrules.lore.click import RecallLore
from pyrules.lore.commands import AskAnyway, Jot, ShareNotes, Study
from pyrules.lore.edits import Revision, SettleOutdated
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
from pyrules.model.cards.lore import (
    Attempt,
    CandidatesCard,
    CheckCard,
    LoreCard,
    Missed,
    OutdatedCard,
    QuestionCard,
    Source,
    Why,
)
from pyrules.model.cards.parts import Subject, Who
from pyrules.model.checks import Check, Outcome, OwnCheck, Ruleset, Test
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
from pyrules.prep.bestiary.classic import ChooseClassic
from pyrules.prep.bestiary.links import LinkMonster, OpenMonster, UnlinkActor
from pyrules.prep.bestiary.monsters import AddMonster, EditMonster, SetFalsehoods, SetPicture
from pyrules.prep.bestiary.search import Search
from pyrules.prep.bestiary.splitting import SplitToken
from pyrules.prep.drafting.build import BuildRegion
from pyrules.prep.drafting.commands import DraftRegion, RedrawCell
from pyrules.prep.drafting.ready import AddReadyRegion
from pyrules.prep.drafting.redraw import RedrawDrafts
from pyrules.prep.exports import ExportBestiary, ExportGrid
from pyrules.prep.long_work import ContinueWork
from pyrules.prep.lore_rules import ChooseRules, EditOwnRules, EditRuleset, SetUp
from pyrules.prep.party.commands import ArchiveCharacter, RemoveCharacter, SaveCharacter, SetSkill
from pyrules.prep.regions.cells import PasteCells, SetCell
from pyrules.prep.regions.commands import BindScene, EditMeeting, EditRegion, SetColumns
from pyrules.prep.regions.rows import AddRow, RemoveRow, SetClearable, SpreadRows
from pyrules.prep.regions.tables import AddNightTable, AddRegion, CopyRegion, RemoveRegion
from pyrules.prep.settings import EditSettings, MapField
from pyrules.storage.files import Upload

__all__ = [
    "GM", "PARTY", "Acquaintance", "Activity", "AddMonster", "AddNightTable", "AddReadyRegion", "AddRegion",
    "AddRow", "AnswerQuestion", "Appearing", "ApplyImport", "ArchiveCharacter", "AskAnyway", "AskQuestion",
    "Attempt", "Begin", "BindScene", "BuildRegion", "CallCard", "CallGuard", "Campaign", "CancelImport",
    "CandidatesCard", "Card", "Cell", "Character", "Check", "CheckCard", "Choice", "ChooseClassic",
    "ChooseRules", "ChooseTable", "ClearLair", "Clock", "Column", "Command", "Confirm", "ContinueWork",
    "CopyRegion", "Correct", "DecideLair", "Dice", "DisguiseToken", "Download", "DraftRegion",
    "EditMeeting", "EditMonster", "EditMonsters", "EditOwnRules", "EditRegion", "EditRuleset",
    "EditSettings", "EncounterCard", "EnterRegion", "EnterScene", "ExportBestiary", "ExportGrid",
    "ExportWitnessed", "Falsehood", "Field", "FollowScene", "FollowTime", "FollowTracks", "Found",
    "FoundLair", "Frequency", "Game", "GoOn", "GrantAttempt", "Handle", "Hearsay", "HideToken",
    "IgnoreTracks", "ImportRowAs", "ImportTableAs", "ImportWitnessed", "Jot", "Knowledge", "KnownActor",
    "Link", "LinkMonster", "LoreCard", "MapColumn", "MapField", "Mark", "Meeting", "Member", "Met",
    "Missed", "Monster", "Nameplate", "NewsCard", "Note", "Notes", "OpenMonster", "Outcome", "Outdated",
    "OutdatedCard", "OwnCheck", "PassDay", "PassOnNotes", "PassTime", "PassTurn", "PassWatch", "PasteCells",
    "Piece", "PlaceAs", "Question", "QuestionCard", "Range", "Reaction", "ReactionScale", "ReadFile",
    "ReadTraces", "RecallLore", "ReceiveFiles", "Redo", "RedrawCell", "RedrawDrafts", "RefreshActors",
    "Refusal", "Region", "RemoveCharacter", "RemoveMonsters", "RemoveRegion", "RemoveRow", "Restock",
    "Result", "Retract", "ReturnQuestion", "Reveal", "Revision", "Role", "Roll", "RollDueCheck",
    "RollEncounter", "Row", "Ruleset", "Rumor", "SaveCharacter", "Search", "SetCell", "SetClearable",
    "SetClock", "SetColumns", "SetFalsehoods", "SetGuard", "SetNpc", "SetPicture", "SetReactionModifier",
    "SetRota", "SetSkill", "SetTime", "SetTurn", "SetUp", "Sets", "Settings", "SettleOutdated",
    "ShareNotes", "ShowToken", "Signs", "Skill", "Source", "SplitToken", "SpreadRows", "Stats", "Study",
    "Subject", "Survey", "Table", "Test", "Time", "Token", "TraceReading", "Trail", "TurnAway", "Typed",
    "Undo", "UnlinkActor", "Upload", "Viewer", "Waiting", "Watch", "Who", "Why", "Witness", "World",
    "label", "notes_of",
]  # fmt: skip
