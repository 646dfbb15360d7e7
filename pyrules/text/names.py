"""Finding a monster by a name that is spelled another way: "fire beetles" is "Beetle, Fire"."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pyrules.text.plurals import stem

_SPELLINGS = {
    "grey": "gray", "mould": "mold", "spectre": "specter", "sabre": "saber", "gryphon": "griffon",
    "armour": "armor", "armoured": "armored", "ocher": "ochre", "wooly": "woolly", "draught": "draft",
}  # fmt: skip
_FILLERS = frozenset(("a", "an", "the", "of", "normal", "common", "ordinary"))
_FAMILIES = re.compile(
    r"(?:lycanthrope|dinosaur|demon|devil|angel|cat|snake|fish|whale|jelly|men)s?\b[^,]*,(.+)", re.I
)
ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_GRADE = re.compile(r"(?:,[^,]*| \S*)\d.*|, [\w ]+ form$", re.I)  # "Hydra, 5 Heads", "Vampire, Bat Form"
MOODS = re.compile(
    r"^(?:(?:hungry|angry|lone|lost|old|curious|wounded|injured|enraged|starving|sleeping|hunting|scavenging"
    r"|prowling|wandering|travell?ing|roaming),? )+",
    re.I,
)
_FOREIGN_PLURAL = re.compile(r"(?<=...)(?:e|en|x|[ыи])$|(?<=[äöü].)er$|(?<=[äöü]..)er$")
_SHORTEST_LOOSE_WORD = 6  # below this, an accent is likely to make another word: Bär and Bar
_MOST_RIVALS = 50


@lru_cache(4096)
def slug(name: str) -> str:
    """The name in lower case with hyphens between its words, as an id. Accents and vowel signs are kept."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    if not letters.isascii():
        letters = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in letters)
    return re.sub(r"[^a-z0-9\x80-\U0010ffff]+", "-", letters).strip("-")[:80] or "unnamed"


def without_accents(text: str) -> str:
    """ "Doppelgänger" as "Doppelganger". Only Latin letters change."""
    bare = re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


@lru_cache(50_000)
def word_key(word: str) -> str:
    """What the spellings and numbers of one lower-case word have in common."""
    if len(word) >= _SHORTEST_LOOSE_WORD and not word.isascii():
        word = without_accents(word)
    return stem(_SPELLINGS.get(word) or _SPELLINGS.get(word.removesuffix("s")) or word)


def name_words(name: str) -> list[str]:
    """The name's words in lower case and in spoken order, less "the", "normal" and the like."""
    spoken = " ".join(reversed(name.replace("'", "").replace("’", "").split(",")))
    return [word for word in slug(spoken).split("-") if word not in _FILLERS] or [slug(name)]


def name_keys(words: list[str]) -> tuple[str, str]:
    """Two names are the same if they share a key: their words run together, or their words in any order."""
    keys = [word_key(word) for word in words]
    return word_key("".join(words)), " ".join(sorted(set(keys)))


def _short_forms(name: str) -> Iterator[str]:
    """What else the name may be called, likeliest first."""
    plain = ASIDE.sub("", name).strip()
    yield plain
    yield _GRADE.sub("", plain)
    yield MOODS.sub("", plain)
    if family := _FAMILIES.match(plain):
        yield family[1]
    yield from (aside for aside in ASIDE.findall(name) if re.fullmatch(r"[^\W\d]+ [^\W\d]+", aside))


def _foreign_singulars(name: str) -> Iterator[str]:
    """ "Wölfe" as "wölf" and "wolf", and "Гоблины" as "гоблин"."""
    words = slug(name).split("-")
    one = " ".join([*words[:-1], _FOREIGN_PLURAL.sub("", words[-1])])
    if one != " ".join(words):
        yield from (one, without_accents(one))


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
        words = name_words(name)
        self._exact.setdefault(slug(name), id)
        for key in name_keys(words):
            self._same.setdefault(key, id)
        for form in dict.fromkeys(_short_forms(name)):
            for key in name_keys(name_words(form)) if form != name else ():
                self._like.setdefault(key, id)
        stems = frozenset(map(word_key, words))
        for word in stems:
            self._with_word[word].append((id, stems))

    def same(self, name: str) -> str | None:
        """The monster of this name, whatever its case, number and word order."""
        return self._exact.get(slug(name)) or _first(self._same, name)

    def find(self, name: str) -> str | None:
        """That, or else a likely one, where either name has a word or an aside that the other lacks."""
        if found := self.same(name) or _first(self._like, name):
            return found
        for form in dict.fromkeys(_short_forms(name)):
            if form != name and (found := _first(self._same, form) or _first(self._like, form)):
                return found
        abroad = (self._exact.get(slug(one)) for one in _foreign_singulars(name))
        return next(filter(None, abroad), None) or self._one_word_longer(name)

    def _one_word_longer(self, name: str) -> str | None:
        stems = frozenset(map(word_key, name_words(name)))
        rivals = min((self._with_word.get(word, []) for word in stems), key=len)
        if len(stems) < 2 or len(rivals) > _MOST_RIVALS:
            return None
        fits = [id for id, words in rivals if stems < words and _adds_little(words - stems)]
        return fits[0] if len(fits) == 1 else None


def _adds_little(extra: frozenset[str]) -> bool:
    """One more word may be left unsaid, unless it makes another monster: a wolf spider is no giant."""
    return len(extra) == 1 and extra.isdisjoint(CHANGES_KIND)


# Words that make another monster of a name.
CHANGES_KIND = frozenset(
    map(
        word_key,
        """giant dire swarm zombie skeleton skeletal undead ghost ghostly spectral spirit vampire vampiric
        mummy were half golem construct clockwork mechanical elemental spawn""".split(),  # noqa: SIM905
    )
)


def _first(index: dict[str, str], name: str) -> str | None:
    return next((index[key] for key in name_keys(name_words(name)) if key in index), None)
