"""The six outcomes, and the house dice that give them (C1-C4)."""

from enum import StrEnum

from attrs import field, frozen
from attrs.validators import ge, max_len, min_len

from pyrules.dice import Dice, Roll, is_dice, parse, with_advantage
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


class Test(StrEnum):
    LEVEL = N_("Level Check")
    LORE = N_("Monster Lore Check")
    KNOWLEDGE = N_("Lore check")
    RECALL = N_("Recall Knowledge")
    TRACES = N_("Reading the traces")


@frozen
class Check:
    """A check that was made. It has no roll if the GM named its outcome."""

    outcome: Outcome
    modifier: int
    difficulty: int
    advantage: bool = False
    roll: Roll | None = None
    margin: int | None = None
    skill: str = ""
    rolled_under: bool = False  # the modifier is the score to roll under


@frozen
class Ruleset:
    """The house dice. Advantage follows the dice, unless it is given."""

    dice: str = field(default="1d20", validator=is_dice)
    advantage: str = ""
    target: int = 10
    band: int = field(default=5, validator=ge(1))

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "advantage", str(parse(self.advantage or with_advantage(self.dice))))

    def dice_for(self, advantage: bool) -> str:
        return self.advantage if advantage else self.dice

    def margin(self, total: int, modifier: int, difficulty: int) -> int:
        return total + modifier - self.target - difficulty

    def outcome(self, margin: int) -> Outcome:
        return list(Outcome)[max(0, min(5, margin // self.band + 3))]

    def check(
        self, dice: Dice, purpose: str, modifier: int, difficulty: int, advantage: bool = False
    ) -> Check:
        roll = dice.roll_check(self.dice_for(advantage), purpose, {one: one for one in Outcome})
        if isinstance(roll, str):
            return Check(Outcome(roll), modifier, difficulty, advantage)
        margin = self.margin(roll.total, modifier, difficulty)
        return Check(self.outcome(margin), modifier, difficulty, advantage, roll, margin)


PRESETS = {"d20": Ruleset(), "2d6": Ruleset("2d6", "3d6kh2", 7, 3)}


@frozen
class OwnCheck:
    """A GM's own lore check. Its targets go by Frequency, and in rolling under are taken from the score."""

    skill: str = "int"
    dice: str = field(default="1d20", validator=is_dice)
    targets: tuple[int, ...] = field(default=(9, 12, 15, 18, 18, 18), validator=[min_len(6), max_len(6)])
    rolls_under: bool = False
    needs_lore: bool = False  # only holders of Monster Lore may try
