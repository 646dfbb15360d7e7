"""What a lore ruleset decides: who may try, the modifier, the target, and what each outcome gives (C6)."""

from abc import ABC, abstractmethod
from typing import ClassVar

from attrs import frozen

from pyrules.dice import with_advantage
from pyrules.i18n import N_
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.checks import Outcome, Test
from pyrules.model.party import Character, Skill
from pyrules.model.settings import Settings

RULESETS: dict[str, type["LoreRules"]] = {}  # by key


@frozen
class Reward:
    """What an outcome gives."""

    truth: bool | None = None  # the basics, true or false; None gives none
    more: bool = False  # a further fact and a rumor
    rumor: bool = False
    parts: bool = False
    may_ask: bool = False  # for what is probably false (L9)
    yes_no_questions: int = 0
    open_questions: int = 0


def is_secret(monster: Monster) -> bool:
    """No lore tells of an NPC, nor of a Unique monster that is not Famous (L10)."""
    return monster.npc or (monster.frequency is Frequency.UNIQUE and not monster.famous)


class LoreRules(ABC):
    """The defaults are an open d20 check, which anyone may try once a level, with the rewards of L7-L14."""

    key: ClassVar[str]
    name: ClassVar[str]
    about: ClassVar[str]
    systems: ClassVar[tuple[str, ...]] = ()  # the Foundry game systems for which it is suggested
    test: ClassVar[Test] = Test.KNOWLEDGE
    action: ClassVar[str] = N_("Recall lore")  # the button that makes the check
    outcomes: ClassVar[tuple[Outcome, ...]] = tuple(Outcome)
    secret: ClassVar[bool] = False  # no die or outcome is shown, and nothing told is certain
    takes_turn: ClassVar[bool] = False
    retries: ClassVar[bool] = False  # whoever is told something may try again at once
    common_knowledge: ClassVar[bool] = True  # L3
    level_check: ClassVar[bool] = False  # L4. Without it, the lore check takes its place
    uses_threat: ClassVar[bool] = False  # in the difficulty
    uses_monster_lore: ClassVar[bool] = True  # the advance
    uses_ranks: ClassVar[bool] = False  # proficiency and expertise

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            RULESETS[cls.key] = cls

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def rolls_under(self) -> bool:
        """If so, the modifier is a score, and the difficulty is taken from it."""
        return False

    def may_try(self, character: Character) -> bool:
        """Players see the answer, so it can't depend on the monster."""
        return True

    def has_lore(self, monster: Monster) -> bool:
        return not is_secret(monster)

    @abstractmethod
    def skills(self, character: Character) -> tuple[Skill, ...]:
        """The character's skills that these rules use. A rank of 1 or 2 counts as Monster Lore or its II."""

    def skill(self, character: Character, monster: Monster) -> Skill:
        """The one that the character rolls against this monster."""
        return self.skills(character)[0]

    @abstractmethod
    def difficulty(self, monster: Monster, tries: int = 0) -> int | None:
        """After that many earlier tries. None, if nothing more can be recalled."""

    def target(self, modifier: int, difficulty: int) -> int:
        """What the roll with its modifier must reach, or the roll alone must not pass."""
        return modifier - difficulty if self.rolls_under else difficulty

    def dice(self, advantage: bool) -> str:
        return with_advantage("1d20") if advantage else "1d20"

    def margin(self, total: int, modifier: int, difficulty: int) -> int:
        target = self.target(modifier, difficulty)
        return target - total if self.rolls_under else total + modifier - target

    @abstractmethod
    def outcome(self, total: int, margin: int) -> Outcome:
        """`total` is that of the dice alone."""

    def reward(self, outcome: Outcome, level: int, rank: int) -> Reward:
        """The basics, rumor, parts and questions that an outcome earns (L7-L9, L14)."""
        if not outcome.succeeded:
            return Reward(may_ask=outcome is not Outcome.LEGENDARY_FAILURE)
        legendary = outcome is Outcome.LEGENDARY_SUCCESS
        earned = 0 if outcome is Outcome.SUCCESS else max(1, level if legendary else level // 2)
        if rank < 2:
            return Reward(True, rumor=rank > 0, yes_no_questions=earned)
        yes_no, open_ended = (0, earned + 1) if legendary else (earned, 1)
        return Reward(True, rumor=True, parts=True, yes_no_questions=yes_no, open_questions=open_ended)

    def false_types(self, monster: Monster, lies: list[str]) -> list[str]:
        """Of some lies about its Type, those that the check's card would not give away."""
        return lies
