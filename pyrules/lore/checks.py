"""Rolling a lore check, by whichever ruleset the campaign has (C6)."""

from attrs import frozen

from pyrules.dice import Dice
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import knowledge
from pyrules.lore.rulesets import LoreRules, rules_of
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.checks import Check, Outcome
from pyrules.model.party import Character, Skill

_WITHOUT_LEGENDS = {
    Outcome.LEGENDARY_FAILURE: Outcome.CRITICAL_FAILURE,
    Outcome.LEGENDARY_SUCCESS: Outcome.CRITICAL_SUCCESS,
}


@frozen
class Terms:
    """A check that is about to be rolled. Play and the exact odds both judge it by `outcome`."""

    rules: LoreRules
    skill: Skill
    difficulty: int
    advantage: bool = False

    @property
    def dice(self) -> str:
        return self.rules.dice(self.advantage)

    @property
    def target(self) -> int:
        return self.rules.target(self.skill.modifier, self.difficulty)

    def margin(self, total: int) -> int:
        return self.rules.margin(total, self.skill.modifier, self.difficulty)

    def outcome(self, total: int) -> Outcome:
        return self.rules.outcome(total, self.margin(total))

    def roll(self, dice: Dice, purpose: str) -> Check:
        """The GM may name any of the six outcomes, and it counts as the nearest that the ruleset has (C4)."""
        named = {str(one): one if one in self.rules.outcomes else _WITHOUT_LEGENDS[one] for one in Outcome}
        rolled = dice.roll_check(self.dice, purpose, named)
        roll = None if isinstance(rolled, str) else rolled
        return Check(
            Outcome(rolled) if isinstance(rolled, str) else self.outcome(rolled.total),
            self.skill.modifier,
            self.difficulty,
            self.advantage,
            roll,
            self.margin(roll.total) if roll else None,
            self.skill.name,
            self.rules.rolls_under,
        )


def terms_for(rules: LoreRules, skill: Skill, monster: Monster, tries: int = 0) -> Terms | None:
    """A Famous monster gives Advantage (L13). None, once the hardest try has been made (C8)."""
    difficulty = rules.difficulty(monster, tries)
    return None if difficulty is None else Terms(rules, skill, difficulty, monster.rumored)


def earlier_tries(campaign: Campaign, character: Character, monster: str) -> int:
    """Tries begin again at a new level."""
    known = knowledge(campaign, character.id, monster)
    return known.tries if known.studied_at is not None and character.level <= known.studied_at else 0


def next_check(campaign: Campaign, character: Character, monster: Monster) -> Terms | None:
    rules = rules_of(campaign)
    return terms_for(
        rules, rules.skill(character, monster), monster, earlier_tries(campaign, character, monster.id)
    )


def has_learned(campaign: Campaign, character: Character, monster: str) -> bool:
    """Whether a check has told them the basics. What a secret one told doesn't count under open rules."""
    known = knowledge(campaign, character.id, monster)
    is_sure = any(note.certain and note.piece is Piece.NAME for note in known.notes)
    return known.learned and (rules_of(campaign).secret or not known.facts_recalled or is_sure)


def may_study(campaign: Campaign, character: Character, monster: str) -> bool:
    """Whether a character has an attempt at the lore check (L5, L11). It hangs on no secret."""
    rules, known = rules_of(campaign), knowledge(campaign, character.id, monster)
    fresh = known.studied_at is None or character.level > known.studied_at
    return (
        rules.may_try(character) and not character.archived and (fresh or (rules.retries and known.tries > 0))
    )
