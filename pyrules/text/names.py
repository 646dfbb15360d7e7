"""Finding a monster by a name that is spelled another way: "fire beetles" is "Beetle, Fire"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pyrules.model.bestiary import slug

_PLURALS = (
    ("men", "man"), ("mice", "mouse"), ("lice", "louse"), ("geese", "goose"), ("oxen", "ox"),
    ("children", "child"), ("people", "person"), ("pes", "ps"), ("ves", "f"), ("fe", "f"), ("ve", "f"),
    ("ies", "y"), ("ie", "y"), ("uses", ""), ("use", ""), ("us", ""), ("ae", "a"), ("i", ""),
)  # fmt: skip
_SPELLINGS = {"grey": "gray", "mould": "mold", "spectre": "specter", "sabre": "saber", "gryphon": "griffon"}
_FILLERS = frozenset(("a", "an", "the", "of", "normal", "common", "ordinary"))
_FAMILIES = re.compile(
    r"(?:lycanthrope|dinosaur|demon|devil|angel|cat|snake|fish|whale|jelly|men)s?\b[^,]*,(.+)", re.I
)
_ASIDE = re.compile(r"\(([^()]*)\)")
_GRADE = re.compile(r"(?:,[^,]*| \S*)\d.*")  # "Hydra, 5 Heads", "Goblin, 1st-Level Warrior"
_MOODS = re.compile(
    r"^(?:(?:hungry|angry|lone|lost|old|curious|wounded|injured|enraged|starving|sleeping|hunting|scavenging"
    r"|prowling|wandering|travell?ing|roaming),? )+",
    re.I,
)
_REMAINS = re.compile(r"(?:tracks|bones|remains|droppings|eggs|ruins|statues|corpses|carcass|prints)$")
_MOST_RIVALS = 50


@lru_cache(50_000)
def _stem(word: str) -> str:
    """What a word's singular and plural have in common. It need not be a word."""
    word = _SPELLINGS.get(word) or _SPELLINGS.get(word[:-1]) or word
    for plural, singular in _PLURALS:
        if word.endswith(plural) and len(word) - len(plural) + len(singular) > 1:
            word = word.removesuffix(plural) + singular
            break
    return word.rstrip("es") or word


def _words(name: str) -> list[str]:
    """The name's words in spoken order."""
    spoken = " ".join(reversed(name.replace("'", "").replace("’", "").split(",")))
    return [word for word in slug(spoken).split("-") if word not in _FILLERS] or [slug(name)]


def _spellings(name: str) -> Iterator[str]:
    words = _words(name)
    yield _stem("".join(words))  # "Owl Bear" is "Owlbear"
    yield " ".join(sorted({_stem(word) for word in words}))


def subjects_of(sentence: str) -> Iterator[str]:
    """What "A hungry owlbear digs for grubs" may be about: words at its start that a verb follows."""
    yield sentence[:60]
    words = _MOODS.sub("", re.sub(r"^(?:an?|the) ", "", sentence[:100], flags=re.I)).split()
    for end in range(min(len(words) - 1, 4), 0, -1):
        if re.fullmatch(r"[a-z]+(?:s|ing)|with|on|in", words[end]) and not _REMAINS.match(words[end]):
            yield " ".join(words[:end])


def _short_forms(name: str) -> Iterator[str]:
    """What else the name may be called, likeliest first."""
    plain = _ASIDE.sub("", name).strip()
    yield plain
    yield _GRADE.sub("", plain)
    yield _MOODS.sub("", plain)
    if family := _FAMILIES.match(plain):
        yield family[1]
    yield from (aside for aside in _ASIDE.findall(name) if re.fullmatch(r"[^\W\d]+ [^\W\d]+", aside))


class Names:
    """An index from names to ids. Of two monsters that fit equally, the one added first is found."""

    def __init__(self, named: Iterable[tuple[str, str]] = ()) -> None:
        self._exact: dict[str, str] = {}
        self._same: dict[str, str] = {}
        self._like: dict[str, str] = {}
        self._with_word: defaultdict[str, list[tuple[str, frozenset[str]]]] = defaultdict(list)
        for name, id in named:
            self.add(name, id)

    def add(self, name: str, id: str) -> None:
        self._exact.setdefault(slug(name), id)
        for spelling in _spellings(name):
            self._same.setdefault(spelling, id)
        for form in dict.fromkeys(_short_forms(name)):
            for spelling in _spellings(form) if form != name else ():
                self._like.setdefault(spelling, id)
        stems = frozenset(map(_stem, _words(name)))
        for stem in stems:
            self._with_word[stem].append((id, stems))

    def same(self, name: str) -> str | None:
        """The monster of this name, whatever its case, number and word order."""
        return self._exact.get(slug(name)) or _first(self._same, name)

    def find(self, name: str) -> str | None:
        """That, or else a likely one, where either name has a word or an aside that the other lacks."""
        if found := self.same(name) or _first(self._like, name):
            return found
        for form in _short_forms(name):
            if found := _first(self._same, form) or _first(self._like, form):
                return found
        return self._one_word_longer(name)

    def _one_word_longer(self, name: str) -> str | None:
        stems = frozenset(map(_stem, _words(name)))
        rivals = min((self._with_word.get(stem, []) for stem in stems), key=len)
        if len(stems) < 2 or len(rivals) > _MOST_RIVALS:
            return None
        fits = [id for id, words in rivals if stems < words and len(words - stems) == 1]
        return fits[0] if len(fits) == 1 else None


def _first(index: dict[str, str], name: str) -> str | None:
    return next((index[spelling] for spelling in _spellings(name) if spelling in index), None)
