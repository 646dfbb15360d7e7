"""What every kind of lie draws on: the dice, and a few other monsters."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import frozen

from pyrules.content.phrases.words import forms
from pyrules.dice import Dice
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Frequency, Monster, slug

T = TypeVar("T")
SAMPLE = 12  # monsters looked at, however large the bestiary


@frozen
class Teller:
    campaign: Campaign
    monster: Monster
    dice: Dice

    def shuffled(self, options: Sequence[T]) -> Iterator[T]:
        """Draws only as far as it is read."""
        left = list(options)
        while left:
            yield left.pop(self.dice.pick(range(len(left))))

    def others(self) -> Iterator[Monster]:
        """A few other monsters. What is true of an NPC or a Unique one is a secret, and not lent."""
        monsters = self.campaign.monsters
        for id in self.dice.sample(list(monsters), SAMPLE):
            other = monsters[id]
            if id != self.monster.id and not other.npc and other.frequency is not Frequency.UNIQUE:
                yield other


def names_another(campaign: Campaign, monster: Monster, text: str) -> bool:
    """Whether any run of up to three words is the name of another monster in the bestiary."""
    words = slug(text).split("-")
    runs = (words[start : start + length] for length in (1, 2, 3) for start in range(len(words) - length + 1))
    ids = {"-".join((*run[:-1], last)) for run in runs for last in forms(run[-1])}
    return not campaign.monsters.texts.keys().isdisjoint(ids - {monster.id})
