"""Which classic a name means. A wrong match is worse than none, so only harmless words are dropped."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from pyrules.content.classics.entries import Classic, entry, sources
from pyrules.text.names import ASIDE, CHANGES_KIND, MOODS, name_keys, name_words, word_key

LONGEST_NAME = 120


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(word_key, words.split()))


_MEASURE = re.compile(
    r"\b(?:\d+|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?:(?:st|nd|rd|th)?[ -]level\b.*"
    r"|[ +\d-]*(?:hd|hit dice|heads?|headed)\b)|\b(?:level|lvl?|cr|hd) ?[\d/]+\b|[ #]\d+$"
    r"|(?:, ?|\(| - )[\w -]+ form\b\)?|\b(?:human|humanoid|hybrid|animal|giant|dire \w+|hybrid \w+) form$",
    re.I,
)
_CLASS_LEVELS = re.compile(r"\([^()]*\d[^()]*\)")
_SMALL, _BIG = _keys("tiny"), _keys("huge gargantuan colossal")
_LARGE = word_key("large")
_SIZES = _SMALL | _BIG | _keys("small medium large")
_GRADES = _SIZES | _keys(
    """lesser greater intermediate least minor major average elder advanced elite weak young adult juvenile
    adolescent infant mature old very ancient male female
    spellcaster variant legacy alpha coven mythic familiar"""
)
_DRAGON_AGES = _keys("wyrmling hatchling great wyrm chromatic metallic")
_SUMMONINGS = _keys("staff device spell")
_TITLES = _keys("noble lord king queen general")
_RANKS = _keys(
    """warrior fighter soldier guard scout archer raider brute berserker veteran champion commando sergeant
    captain lieutenant commander general leader boss chief chieftain warlord warchief king queen lord noble
    shaman priest priestess cleric acolyte cultist mage wizard sorcerer rogue thief assassin barbarian ranger
    bodyguard sentry skirmisher minion warlock witch alchemist sentinel trooper knight bard monk hexer"""
)
_HAVE_RANKS = frozenset(("Skeleton", "Zombie", "Ghoul", "Wight", "Vampire", "Centaur", "Minotaur", "Harpy"))
_ANIMALS = _keys(
    "bat cat dog eagle elephant frog hawk lion lizard parrot rat scorpion spider tiger toad wolf"
)
_RAISED = {"skeleton": "Skeleton", "skeletal": "Skeleton", word_key("zombie"): "Zombie"}
# Words that books file a monster under, and the Types that may be filed there.
_FAMILIES = {
    word_key(word): types.split()
    for words, types in (
        ("lycanthrope human men npc", "Humanoid"),
        ("dinosaur pterosaur animal snake fish whale bird insect vermin", "Beast"),
        ("demon devil", "Fiend"),
        ("angel azata agathion guardinal", "Celestial"),
        ("genie", "Elemental"),
        ("undead", "Undead"),
        ("hag", "Fey"),
        ("ooze", "Ooze"),
        ("fungus", "Plant"),
        ("sphinx", "Monstrosity"),
    )
    for word in words.split()
}


@cache
def _index() -> dict[str, str]:
    named = [(name, source) for name, source in sources().items() if not source.abstract]
    pairs = [(other, name) for name, source in named for other in source.aka] + [
        (name, name) for name, _ in named
    ]
    return {key: name for called, name in pairs for key in name_keys(name_words(called))}


def _exactly(words: list[str]) -> Classic | None:
    keys = name_keys(words) if words else ()
    return next((entry(_index()[key]) for key in keys if key in _index()), None)


def _without(words: list[str], keys: frozenset[str]) -> list[str]:
    return [word for word in words if word_key(word) not in keys]


def _sized(classic: Classic, keys: set[str]) -> Classic | None:
    """A huge spider is a giant one, and a tiny giant spider is not."""
    if classic.type != "Beast":
        return classic
    plain = classic.name.removeprefix("Giant ")
    if plain != classic.name:
        is_small = keys & _SMALL or ("small" in keys and keys.isdisjoint(_keys("giant monstrous")))
        return entry(plain) if is_small else classic
    if keys & _BIG or (_LARGE in keys and classic.threat < 0.5):
        return entry(f"Giant {plain}") or (classic if classic.threat >= 0.5 else None)
    return classic


def _graded(words: list[str]) -> Classic | None:
    """The classic that these words name, less those for its size, age or strength."""
    if classic := _exactly(words):
        return classic
    keys = set(map(word_key, words))
    grades = _DRAGON_AGES if "dragon" in keys else _SUMMONINGS if "elemental" in keys else _GRADES
    plain = _without(words, _GRADES | grades)
    classic = _exactly(plain) if plain != words else None
    return classic and _sized(classic, keys)


def _in_family(words: list[str]) -> Classic | None:
    """ "Demon, Vrock" is the vrock, but a demon wolf is no wolf."""
    for family in _FAMILIES.keys() & map(word_key, words):
        is_last = word_key(words[-1]) == family or family == "human"
        classic = _graded(_without(words, frozenset((family,)))) if is_last else None
        if classic and classic.type in _FAMILIES[family] and not _is_other_animal(classic, family):
            return classic
    return None


def _is_other_animal(classic: Classic, family: str) -> bool:
    """A rat snake, a tiger fish and a cat bird are not what their first words say."""
    return family in ("snake", "fish", "whale", "bird") and word_key(classic.name.lower()) in _ANIMALS


def _with_rank(words: list[str]) -> Classic | None:
    """A goblin chief is a goblin, but a dragon priest is no dragon."""
    for rest in (words[:-1], words[1:], words[:-2]):
        if rest and _RANKS.issuperset(word_key(word) for word in words if word not in rest):
            classic = _graded(rest)
            if classic and rest != ["human"] and _has_rank(classic, word_key(words[-1])):
                return classic
    return None


def _has_rank(classic: Classic, last_word: str) -> bool:
    if last_word in _TITLES and classic.type in ("Elemental", "Fiend", "Monstrosity"):
        return True
    return classic.type in ("Humanoid", "Giant") or classic.name in _HAVE_RANKS


def _raised(words: list[str]) -> Classic | None:
    """The skeleton or zombie of a classic. That of a large one is a giant skeleton or zombie."""
    for word, raised in _RAISED.items():
        rest = [other for other in words if word_key(other) != word]
        if rest != words and (living := _graded(rest) or _in_family(rest)) and living.type != "Undead":
            return entry(raised if living.type == "Humanoid" and living.threat < 3 else f"Giant {raised}")
    return None


def _forms(name: str) -> Iterator[str]:
    """The name, then what is left without its measures and asides, then the other names that it gives."""
    yield name
    name = MOODS.sub("", _MEASURE.sub("", _CLASS_LEVELS.sub("", name)))
    yield name
    asides = ASIDE.findall(name)
    telling = [
        aside for aside in asides if CHANGES_KIND & _keys(aside.lower()) and not aside.startswith("and ")
    ]
    yield (plain := ASIDE.sub(lambda aside: aside[0] if aside[1] in telling else "", name))
    if re.match(r"giants?, ", plain, re.I) and (classic := find(plain.partition(",")[2])):
        yield classic.name if classic.type == "Giant" else ""
    yield from (aside for aside in asides if re.fullmatch(r"(?!and |or |with )\D+ \D+", aside.strip()))


@lru_cache(4096)
def find(name: str) -> Classic | None:
    """The classic that a monster's name means, however a book or a GM spells it."""
    for form in dict.fromkeys(_forms(name) if len(name) <= LONGEST_NAME else ()):
        words = name_words(form)
        if classic := _graded(words) or _in_family(words) or _with_rank(words) or _raised(words):
            return classic.as_called(name)
    return None
