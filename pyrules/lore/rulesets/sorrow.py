"""Sorrow in Haven's Monster Lore Check, on the house dice (C2, L5, L6)."""

from pyrules.i18n import N_
from pyrules.lore.rulesets.base import LoreRules
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.checks import Outcome, Test
from pyrules.model.party import Character, Skill

DIFFICULTY = {
    Frequency.COMMON: 0,
    Frequency.UNCOMMON: 1,
    Frequency.RARE: 3,
    Frequency.VERY_RARE: 5,
    Frequency.UNIQUE: 8,
    Frequency.LOCAL: 8,
}


class SorrowInHaven(LoreRules):
    key = "sorrow"
    name = N_("Sorrow in Haven")
    about = N_("Everyone knows of Common monsters. Rarer ones take Monster Lore, a Turn and an INT check.")
    test = Test.LORE
    action = N_("Study it for a Turn")
    takes_turn = True
    level_check = True

    def may_try(self, character: Character) -> bool:
        return character.monster_lore > 0

    def skills(self, character: Character) -> tuple[Skill, ...]:
        return (Skill("int", character.int_modifier, character.monster_lore),)

    def difficulty(self, monster: Monster, tries: int = 0) -> int:
        return DIFFICULTY[monster.frequency]

    def target(self, modifier: int, difficulty: int) -> int:
        return self.settings.ruleset.target + difficulty

    def dice(self, advantage: bool) -> str:
        return self.settings.ruleset.dice_for(advantage)

    def outcome(self, total: int, margin: int) -> Outcome:
        return self.settings.ruleset.outcome(margin)
