"""The sentences that are told of a stat block, as truths and as lies. facts.toml describes the fields."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache

from attrs import frozen

from pyrules.content.phrases.data import read
from pyrules.content.phrases.terms import ARMS, BODY, CONDITIONS, HARMS

TERMS = {word: pattern for terms in (HARMS, CONDITIONS, BODY, ARMS) for pattern, word in terms.items()}
_JOINT = re.compile(", | and | or ")


class Rank(IntEnum):
    """How much a fact would change a fight (L22)."""

    SIGNATURE = 0
    NOTABLE = 1
    PLAIN = 2


@frozen
class Power:
    rank: Rank
    fact: str
    cues: tuple[str, ...]
    only: tuple[str, ...]
    key: str = ""
    title: str = ""
    text: str = ""
    line: str = ""
    also: str = ""
    listed: str = ""
    seen: str = ""
    covers: str = ""
    suffered: bool = False

    def says(self, words: Sequence[str]) -> str:
        joint = " or " if self.listed in ("stoppers", "only") or "cannot" in self.fact else " and "
        return self.fact.format(joint.join(filter(None, (", ".join(words[:-1]), *words[-1:]))))

    def words_in(self, sentence: str) -> list[str]:
        """What fills this power's "{}" in a sentence. Nothing, if the sentence is not this power's."""
        before, blank, after = self.fact.partition("{}")
        if not (blank and sentence.startswith(before)):
            return []
        words = _JOINT.split(sentence.removeprefix(before).removesuffix(after))
        return words if all(word in (self.only or TERMS) for word in words) else []


def _parts(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split("|")))


@cache
def powers() -> tuple[Power, ...]:
    return tuple(
        Power(rank, **{**entry, "cues": _parts(entry["cues"]), "only": _parts(entry.get("only", ""))})
        for rank in Rank
        for entry in read("facts")[rank.name.lower()]
    )


@lru_cache(2048)
def power_of(sentence: str) -> Power | None:
    """The power that a sentence tells of, if it is one of ours."""
    return next((power for power in powers() if power.fact == sentence or power.words_in(sentence)), None)


def is_plain(fact: str) -> bool:
    """Whether it tells of an ordinary attack, sense or speed, which anything else should come before."""
    power = power_of(fact)
    return power is not None and power.rank is Rank.PLAIN
