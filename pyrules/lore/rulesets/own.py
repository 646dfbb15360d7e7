"""A GM's own check, from a plain form, and that form's presets."""

from pyrules.dice import parse, with_advantage
from pyrules.i18n import N_
from pyrules.lore.rulesets.base import LoreRules
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.checks import Outcome, OwnCheck
from pyrules.model.party import ABILITIES, Character, Skill


class OwnRules(LoreRules):
    key = "own"
    name = N_("Your own")
    about = N_("An ability or skill, your dice, and a target for each Frequency.")
    outcomes = (Outcome.CRITICAL_FAILURE, Outcome.FAILURE, Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)

    @property
    def form(self) -> OwnCheck:
        return self.settings.own_check

    @property
    def rolls_under(self) -> bool:
        return self.form.rolls_under

    def may_try(self, character: Character) -> bool:
        return character.monster_lore > 0 or not self.form.needs_lore

    def skills(self, character: Character) -> tuple[Skill, ...]:
        """An ability with no score has the usual one for its modifier. A skill is its own score."""
        name = self.form.skill
        skill = character.skill(name) or Skill(name)
        modifier = character.int_modifier if name == "int" else skill.modifier
        if self.rolls_under and skill.score is not None:
            modifier = skill.score
        elif self.rolls_under and name in ABILITIES:
            modifier = 10 + 2 * modifier
        return (Skill(name, modifier, character.monster_lore),)

    def difficulty(self, monster: Monster, tries: int = 0) -> int:
        return self.form.targets[list(Frequency).index(monster.frequency)]

    def dice(self, advantage: bool) -> str:
        return with_advantage(self.form.dice, self.rolls_under) if advantage else self.form.dice

    def outcome(self, total: int, margin: int) -> Outcome:
        """The dice's best and worst totals are critical, whatever the margin."""
        totals = parse(self.form.dice).totals[:: -1 if self.rolls_under else 1]
        critical = {totals[0]: Outcome.CRITICAL_FAILURE, totals[-1]: Outcome.CRITICAL_SUCCESS}
        return critical.get(total) or (Outcome.SUCCESS if margin >= 0 else Outcome.FAILURE)


class Shadowdark(OwnRules):
    key = "shadowdark"
    name = N_("Shadowdark")
    about = N_("Anyone may roll a d20 plus INT, against 9, 12, 15 or 18.")
    systems = ("shadowdark",)
    form = OwnCheck()


class RollUnder(OwnRules):
    key = "roll-under"
    name = N_("Roll under")
    about = N_(
        "Anyone may roll a d20 at or under their INT score, which counts for less against rarer monsters."
    )
    systems = ("ose", "basicfantasyrpg")
    form = OwnCheck(targets=(0, 1, 3, 5, 8, 8), rolls_under=True)
