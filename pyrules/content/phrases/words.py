"""Finds what a text speaks of, by its words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pyrules.text.plurals import singular

SMALL_WORDS = frozenset(("a", "an", "and", "in", "of", "on", "or", "the", "to", "with"))
_WORD = re.compile(r"[^\W\d_]+")


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(20_000)
def forms(word: str) -> tuple[str, ...]:
    """The word, and its singular."""
    return tuple(dict.fromkeys((word, singular(word))))


def forms_in(text: str) -> frozenset[str]:
    """Every form of the text's words, less the small ones."""
    return frozenset(form for word in words_in(text) if word not in SMALL_WORDS for form in forms(word))


class Lexicon:
    """Topics and their terms: `word` (with its plural), `stem*` and `a_whole_phrase`."""

    def __init__(self, topics: Mapping[str, Iterable[str]]) -> None:
        self._topics: dict[str, list[str]] = defaultdict(list)
        self._phrases: dict[str, list[str]] = defaultdict(list)  # by first word
        for topic, terms in topics.items():
            for term in terms:
                self._topics[term].append(topic)
                if "_" in term:
                    self._phrases[term.partition("_")[0]].append(term)
        self.topics_of = lru_cache(20_000)(self._look_up)

    def _look_up(self, word: str) -> tuple[str, ...]:
        terms = (*forms(word), *(f"{word[:end]}*" for end in range(len(word), 2, -1)))
        return tuple(topic for term in terms for topic in self._topics.get(term, ()))

    def topics_in(self, text: str) -> frozenset[str]:
        words = words_in(text)
        terms = set(words)
        joined = f"_{'_'.join(words)}_"
        for first in terms & self._phrases.keys():
            terms.update(p for p in self._phrases[first] if f"_{p}_" in joined or f"_{p}s_" in joined)
        return frozenset(topic for term in terms for topic in self.topics_of(term))
