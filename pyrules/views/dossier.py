"""For the GM: the truth about one monster, and what each character believes and may try."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.lore.basics import has_set, is_talked_of, level_difficulty, may_check_level
from pyrules.lore.knowledge import knowledge, may_study, notes_of
from pyrules.lore.pieces import truths
from pyrules.lore.study import DIFFICULTY, can_be_studied
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.notes import Knowledge, Note
from pyrules.model.party import PARTY, Character
from pyrules.views.chances import Outcomes, outcomes
from pyrules.views.notes import ShownNote, Verdict, lines, verdicts


@frozen
class Beliefs:
    """The notes that one character, or the party, holds."""

    holder: str
    character: Character | None
    known: Knowledge
    lines: tuple[ShownNote, ...]
    verdicts: tuple[Verdict, ...]
    level_check: Outcomes | None = None  # if one stands between the character and the basics
    lore_check: Outcomes | None = None  # if the character has an attempt


@frozen
class Dossier:
    monster: Monster
    handle: str
    studiable: bool
    truths: tuple[ShownNote, ...]
    beliefs: tuple[Beliefs, ...]


def _level_check(campaign: Campaign, character: Character, monster: Monster) -> Outcomes | None:
    difficulty = level_difficulty(campaign, character, monster)
    lacks_basics = is_talked_of(monster) and not has_set(campaign, character.id, monster)
    if difficulty and lacks_basics and may_check_level(campaign, character, monster):
        return outcomes(campaign.settings.ruleset, 0, difficulty)
    return None


def _lore_check(campaign: Campaign, character: Character, monster: Monster) -> Outcomes | None:
    if not may_study(campaign, character, monster.id):
        return None
    difficulty = DIFFICULTY[monster.frequency]
    return outcomes(campaign.settings.ruleset, character.int_modifier, difficulty, monster.rumored)


def _beliefs(campaign: Campaign, character: Character | None, monster: Monster) -> Beliefs:
    holder = character.id if character else PARTY
    known = knowledge(campaign, holder, monster.id)
    superseded = notes_of(campaign, holder, monster.id).struck
    standing = [note for note in known.notes if note not in superseded]
    struck = [note for note in known.notes if note in superseded]
    told = (
        holder,
        character,
        known,
        lines(campaign, standing, struck),
        verdicts(campaign, monster.id, standing + struck),
    )
    if character is None or character.archived or not can_be_studied(monster):
        return Beliefs(*told)
    return Beliefs(
        *told, _level_check(campaign, character, monster), _lore_check(campaign, character, monster)
    )


def dossier(campaign: Campaign, monster: Monster) -> Dossier:
    acquaintance = campaign.acquaintances.get(monster.id)
    witnessed = {(n.piece, n.text) for n in knowledge(campaign, PARTY, monster.id).notes if n.witnessed}
    true_notes = (
        Note(piece, text, witnessed=(piece, text) in witnessed)
        for piece in Piece
        for text in truths(monster, piece)
    )
    archived = sorted(
        (
            one
            for one in campaign.characters.values()
            if one.archived and knowledge(campaign, one.id, monster.id).notes
        ),
        key=lambda one: one.name,
    )
    return Dossier(
        monster=monster,
        handle=acquaintance.handle if acquaintance else "",
        studiable=can_be_studied(monster),
        truths=lines(campaign, true_notes),
        beliefs=tuple(_beliefs(campaign, one, monster) for one in (None, *campaign.party, *archived)),
    )
