"""For the GM: the truth about one monster, and what each character believes and may try."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.lore.basics import has_set, is_talked_of, level_difficulty, may_check_level
from pyrules.lore.checks import may_study, next_check
from pyrules.lore.knowledge import knowledge, notes_of
from pyrules.lore.pieces import truths
from pyrules.lore.rulesets import LoreRules, rules_of
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.notes import Knowledge, Note
from pyrules.model.party import PARTY, Character, skill_label
from pyrules.views.chances import Outcomes, level_chances, lore_chances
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
    skill: str = ""  # of that check


@frozen
class Dossier:
    monster: Monster
    rules: LoreRules
    handle: str
    studiable: bool
    truths: tuple[ShownNote, ...]
    beliefs: tuple[Beliefs, ...]


def _level_check(campaign: Campaign, character: Character, monster: Monster) -> Outcomes | None:
    difficulty = level_difficulty(campaign, character, monster)
    lacks_basics = is_talked_of(rules_of(campaign), monster) and not has_set(campaign, character.id, monster)
    if difficulty and lacks_basics and may_check_level(campaign, character, monster):
        return level_chances(campaign.settings.ruleset, difficulty)
    return None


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
    if character is None or character.archived or not rules_of(campaign).has_lore(monster):
        return Beliefs(*told)
    level_check = _level_check(campaign, character, monster)
    if may_study(campaign, character, monster.id) and (terms := next_check(campaign, character, monster)):
        return Beliefs(*told, level_check, lore_chances(terms), skill_label(terms.skill.name))
    return Beliefs(*told, level_check)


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
        rules=rules_of(campaign),
        handle=acquaintance.handle if acquaintance else "",
        studiable=rules_of(campaign).has_lore(monster),
        truths=lines(campaign, true_notes),
        beliefs=tuple(_beliefs(campaign, one, monster) for one in (None, *campaign.party, *archived)),
    )
