"""The six outcomes, and the house dice that give them (C1-C4)."""

from enum import StrEnum

from attrs import field, frozen
from attrs.validators import ge

from pyrules.dice import Dice, Roll, is_dice
from pyrules.i18n import N_


class Outcome(StrEnum):
    """Worst to best."""

    LEGENDARY_FAILURE = N_("Legendary Failure")
    CRITICAL_FAILURE = N_("Critical Failure")
    FAILURE = N_("Failure")
    SUCCESS = N_("Success")
    CRITICAL_SUCCESS = N_("Critical Success")
    LEGENDARY_SUCCESS = N_("Legendary Success")

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS, Outcome.LEGENDARY_SUCCESS)


@frozen
class Check:
    """A check that was made. It has no roll if the GM named its outcome."""

    outcome: Outcome
    modifier: int
    difficulty: int
    advantage: bool = False
    roll: Roll | None = None
    margin: int | None = None


@frozen
class Ruleset:
    dice: str = field(default="1d20", validator=is_dice)
    advantage: str = field(default="2d20kh1", validator=is_dice)
    target: int = 10
    band: int = field(default=5, validator=ge(1))

    def dice_for(self, advantage: bool) -> str:
        return self.advantage if advantage else self.dice

    def margin(self, total: int, modifier: int, difficulty: int) -> int:
        return total + modifier - self.target - difficulty

    def outcome(self, margin: int) -> Outcome:
        return list(Outcome)[max(0, min(5, margin // self.band + 3))]

    def check(
        self, dice: Dice, purpose: str, modifier: int, difficulty: int, advantage: bool = False
    ) -> Check:
        roll = dice.roll_check(self.dice_for(advantage), purpose, list(Outcome))
        if isinstance(roll, str):
            return Check(Outcome(roll), modifier, difficulty, advantage)
        margin = self.margin(roll.total, modifier, difficulty)
        return Check(self.outcome(margin), modifier, difficulty, advantage, roll, margin)


PRESETS = {"d20": Ruleset(), "2d6": Ruleset("2d6", "3d6kh2", 7, 3)}
