"""What every kind of lie draws on: the dice, and a few other monsters."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from attrs import Factory, define

from pyrules.content.phrases.places import places_in
from pyrules.content.phrases.shapes import shape_of, type_of, types_in
from pyrules.content.phrases.traits import traits_in
from pyrules.dice import Dice
from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Frequency, Monster
from pyrules.text.language import ENGLISH, language_of
from pyrules.text.names import slug
from pyrules.text.plurals import singular

T = TypeVar("T")
SAMPLE = 32  # monsters looked at, however large the bestiary
UNKNOWN_LANGUAGE = "unknown"


@define
class _Ids:
    """The bestiary's ids as a list to draw from, copied again only when monsters come or go."""

    texts: dict[str, str] | None = None
    ids: list[str] = Factory(list)

    def of(self, texts: dict[str, str]) -> list[str]:
        last = [*islice(reversed(texts), 1)]
        if texts is not self.texts or len(texts) != len(self.ids) or last != self.ids[-1:]:
            self.texts, self.ids = texts, [*texts]
        return self.ids


_all_ids = _Ids()


@define
class Teller:
    campaign: Campaign
    monster: Monster
    dice: Dice
    nth: int = 0  # which of its facts a false fact stands beside
    _ids: list[str] = Factory(list)

    def shuffled(self, options: Sequence[T]) -> Iterator[T]:
        """Draws only as far as it is read."""
        left = list(options)
        while left:
            yield left.pop(self.dice.pick(range(len(left))))

    def others(self) -> Iterator[Monster]:
        """A few other monsters in the same language. An NPC or a Unique one is a secret."""
        monsters = self.campaign.monsters
        self._ids = self._ids or self.dice.sample(_all_ids.of(monsters.texts), SAMPLE)
        for other in (monsters[id] for id in self._ids if id != self.monster.id and id in monsters):
            if not other.npc and other.frequency is not Frequency.UNIQUE and self._shares_language(other):
                yield other

    def kin(self) -> Iterator[Monster]:
        """Those of the others that have the same sort of body."""
        sort = sort_of(self.monster)
        return (other for other in self.others() if sort_of(other) == sort)

    @property
    def english(self) -> bool:
        """Whether the built-in phrases may be drawn on."""
        return language(self.monster) == ENGLISH

    def _shares_language(self, other: Monster) -> bool:
        both = {language(self.monster), language(other)}
        return len(both) == 1 or (ENGLISH not in both and UNKNOWN_LANGUAGE in both)


def language(monster: Monster) -> str:
    """The language of what the GM or the GM's data says of it."""
    facts = () if "facts" in monster.guessed else monster.facts
    labels = (
        text
        for name in ("type", "territory")
        if name not in monster.guessed and (text := getattr(monster, name))
    )
    return _language(
        " ".join((*labels, *facts))[:400], monster.description[:200] + monster.stat_block[-200:], monster.name
    )


@lru_cache(4096)
def _language(told: str, more: str, name: str) -> str:
    if found := language_of(f"{told} {more}"):
        return found
    if not told:
        return ENGLISH if name.isascii() else language_of(name) or ENGLISH
    return ENGLISH if traits_in(told) or places_in(told) or types_in(told) else UNKNOWN_LANGUAGE


def sort_of(monster: Monster) -> str:
    """An animal, a person or a monster. What is plausible of one is plausible of most of its sort."""
    return _sort(monster.type, monster.name)


@lru_cache(4096)
def _sort(type: str, name: str) -> str:
    bare = Monster("", name, type=type)
    if type_of(bare).name in ("beast", "vermin") and shape_of(bare).type in ("beast", "vermin"):
        return "animal"
    return "person" if type_of(bare).name in ("humanoid", "giant") else "monster"


def commonest_first(texts: Iterable[str]) -> list[str]:
    """A common truth can't be a lie about the many that have it, so it must be one about most others."""
    return [text for text, _count in Counter(texts).most_common()]


def is_renamed(monster: Monster) -> bool:
    return not monster.id.startswith(slug(monster.name))


def is_taken(campaign: Campaign, id: str) -> bool:
    """Whether a monster has this id, once had it, or was renamed to the name that it stands for."""
    return id in campaign.monsters or f"monsters/{id}" in campaign.used_ids


def names_another(campaign: Campaign, monster: Monster, text: str) -> bool:
    """Whether any run of up to three words is the name of a monster of the GM's own."""
    words = slug(text).split("-")
    runs = (words[start : start + length] for length in (1, 2, 3) for start in range(len(words) - length + 1))
    ids = {"-".join((*run[:-1], last)) for run in runs for last in (run[-1], singular(run[-1]))}
    ids -= {monster.id, slug(monster.name)}
    named = (campaign.monsters.get(id) for id in ids if is_taken(campaign, id))
    return any(not other or not other.classic or other.npc or is_renamed(other) for other in named)
