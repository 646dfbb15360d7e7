"""Pathfinder 2e's Recall Knowledge: a secret check, which lies on a critical failure (C8)."""

from math import ceil

from pyrules.i18n import N_
from pyrules.lore.rulesets.base import LoreRules, Reward
from pyrules.lore.rulesets.creature_types import creature_types
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.checks import Outcome, Test
from pyrules.model.party import Character, Skill

LOWEST_LEVEL = -1
DC_BY_LEVEL = (13, *(14 + level + level // 3 for level in range(21)), 42, 44, 46, 48, 50)  # up to level 25
STEPS = (0, 2, 5, 10)  # normal, hard, very hard, incredibly hard
FIRST_STEP = {
    Frequency.COMMON: 0,
    Frequency.UNCOMMON: 1,
    Frequency.RARE: 2,
    Frequency.VERY_RARE: 2,
    Frequency.UNIQUE: 3,
    Frequency.LOCAL: 3,
}
TRAITS = {
    "arcana": ("beast", "construct", "dragon", "elemental"),
    "crafting": ("construct",),
    "nature": ("animal", "beast", "elemental", "fey", "fungus", "plant"),
    "occultism": ("aberration", "astral", "dream", "ethereal", "ooze", "spirit", "time"),
    "religion": ("celestial", "fiend", "monitor", "shade", "undead"),
    "society": ("humanoid",),
}
# Other games' Types, placed by us.
_AS_TRAIT = {"giant": "humanoid", "monstrosity": "beast", "outsider": "monitor", "vermin": "animal"}
_LISTED = {trait for traits in TRAITS.values() for trait in traits}


def _traits(monster: Monster) -> set[str]:
    tags = {tag.casefold() for tag in monster.tags}
    types = [] if tags & _LISTED else creature_types(monster, _LISTED | _AS_TRAIT.keys())
    return {*tags, *(_AS_TRAIT.get(type, type) for type in types)}


class Pathfinder(LoreRules):
    key = "pf2e"
    name = N_("Pathfinder 2e")
    about = N_("Recall Knowledge, rolled in secret against the monster's level. A critical failure misleads.")
    systems = ("pf2e", "sf2e")
    test = Test.RECALL
    action = N_("Recall Knowledge")
    outcomes = (Outcome.CRITICAL_FAILURE, Outcome.FAILURE, Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)
    secret = True
    retries = True
    common_knowledge = False
    uses_threat = True
    uses_monster_lore = False

    def has_lore(self, monster: Monster) -> bool:
        """A unique creature has a DC of its own."""
        return not monster.npc

    def skills(self, character: Character) -> tuple[Skill, ...]:
        """One that is not filled in is plain INT. No rank counts as Monster Lore."""
        known = {skill.name: skill.modifier for skill in character.skills}
        names = (*TRAITS, *(name for name in known if name.endswith(" lore")))
        return tuple(Skill(name, known.get(name, character.int_modifier)) for name in names)

    def skill(self, character: Character, monster: Monster) -> Skill:
        """The best that fits a trait, as "Undead Lore" does. If no listed trait fits, any of the six does."""
        traits = _traits(monster)
        fitting = [name for name, fits in TRAITS.items() if traits.intersection(fits)] or [*TRAITS]
        fitting += (f"{trait} lore" for trait in traits)
        return max(
            (one for one in self.skills(character) if one.name in fitting), key=lambda one: one.modifier
        )

    def difficulty(self, monster: Monster, tries: int = 0) -> int | None:
        step = FIRST_STEP[monster.frequency] + tries
        at = max(0, min(len(DC_BY_LEVEL) - 1, ceil(monster.threat or 0) - LOWEST_LEVEL))
        return DC_BY_LEVEL[at] + STEPS[step] if step < len(STEPS) else None

    def outcome(self, total: int, margin: int) -> Outcome:
        degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (total == 20) - (total == 1)
        return self.outcomes[max(0, min(3, degree))]

    def reward(self, outcome: Outcome, level: int, rank: int) -> Reward:
        truth = None if outcome is Outcome.FAILURE else outcome.succeeded
        return Reward(truth, more=outcome is Outcome.CRITICAL_SUCCESS)
