"""Fifth edition: an open check on the skill that the monster's Type calls for (C7)."""

from attrs import evolve

from pyrules.i18n import N_
from pyrules.lore.lies import language
from pyrules.lore.rulesets.base import LoreRules
from pyrules.lore.rulesets.creature_types import creature_types
from pyrules.lore.rulesets.sorrow import DIFFICULTY
from pyrules.model.bestiary import Monster
from pyrules.model.checks import Outcome, Ruleset
from pyrules.model.party import Character, Skill
from pyrules.text.language import ENGLISH

# Vermin and outsiders are other games' Types, placed by us.
AREAS = {
    "arcana": ("aberration", "construct", "elemental", "fey", "monstrosity"),
    "history": ("giant", "humanoid"),
    "nature": ("beast", "dragon", "ooze", "plant", "vermin"),
    "religion": ("celestial", "fiend", "undead", "outsider"),
}
_SKILL_FOR = {type: skill for skill, types in AREAS.items() for type in types}
_D20 = Ruleset()


def _skill_for(monster: Monster) -> str:
    """What stands in brackets is a tag, and no Type."""
    types = creature_types(evolve(monster, type=monster.type.partition("(")[0]), _SKILL_FOR)
    return _SKILL_FOR[types[0]] if types else "arcana"


class FifthEdition(LoreRules):
    key = "dnd5e"
    name = N_("Fifth edition")
    about = N_("Anyone may roll Arcana, History, Nature or Religion, as the monster's Type calls for.")
    systems = ("dnd5e", "a5e", "black-flag")
    uses_threat = True
    uses_monster_lore = False
    uses_ranks = True

    def skills(self, character: Character) -> tuple[Skill, ...]:
        """One that is not filled in is plain INT, with Monster Lore for proficiency."""
        return tuple(
            character.skill(name) or Skill(name, character.int_modifier, character.monster_lore)
            for name in AREAS
        )

    def skill(self, character: Character, monster: Monster) -> Skill:
        return self.skills(character)[list(AREAS).index(_skill_for(monster))]

    def difficulty(self, monster: Monster, tries: int = 0) -> int:
        return _D20.target + DIFFICULTY[monster.frequency] + int(max(0, monster.threat or 0) // 2)

    def outcome(self, total: int, margin: int) -> Outcome:
        return _D20.outcome(margin)

    def false_types(self, monster: Monster, lies: list[str]) -> list[str]:
        """The card names the skill, so a false Type is one of the same skill."""
        skill, own = _skill_for(monster), creature_types(monster, _SKILL_FOR)
        if fitting := [lie for lie in lies if _skill_for(Monster("", "", type=lie)) == skill]:
            return fitting
        if language(monster) != ENGLISH and "type" not in monster.guessed:
            return []
        other = next((type for type in AREAS[skill] if type not in own), AREAS[skill][0])
        return [other if monster.type.islower() else other.title()]
