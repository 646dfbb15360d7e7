"""Makes truths and lies read alike, with no monster's name in either.

A name is replaced only where the sentence is sure to stay whole. The editor points at the rest.
"""

import re
from functools import lru_cache

from pyrules.content.phrases.data import read
from pyrules.content.phrases.voice import capital
from pyrules.content.phrases.words import SMALL_WORDS
from pyrules.model.bestiary import Monster
from pyrules.text.language import is_english
from pyrules.text.names import without_accents
from pyrules.text.plurals import plural, singular

_PRONOUN = re.compile(r"\b(?:its?|they|their|them)\b", re.I)
_ASIDE = re.compile(r"\(.*?\)|,[^,]*(?:\d|\bform\b)[^,]*|[\d*]+$")
_LETTERS = re.compile(r"[^\W\d_]+")
_SHORTEST_ROOT = 4  # letters that an inflected word must share with the name


def cased_like(text: str, model: str) -> str:
    """The text in the model's case: lower, UPPER, Title Case or Sentence case."""
    words = [word for word in _LETTERS.findall(model) if word not in SMALL_WORDS]
    if model.isupper() and len(model) > 1:
        return text.upper()
    if not words or not model.lstrip("( ")[:1].isupper():
        return text.lower()
    if len(words) > 1 and all(word[0].isupper() for word in words):
        return _LETTERS.sub(
            lambda word: word[0] if word[0] in SMALL_WORDS else capital(word[0]), text.lower()
        )
    return re.sub(r"\w", lambda letter: letter[0].upper(), text.lower(), count=1)


@lru_cache(8)
def _grammar(kind: str) -> frozenset[str]:
    return frozenset(read("grammar")[kind].split())


@lru_cache(4096)
def _spellings(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The name in spoken order, and its noun alone, each in the singular and the plural."""
    head, _comma, rest = _ASIDE.sub("", name.lower()).partition(",")
    whole = " ".join(f"{rest} {head}".split()).removeprefix("the ")
    noun = "" if " of " in whole else whole.rpartition(" ")[2]

    def both(text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((singular(text), plural(text), text))) if text else ()

    return both(whole), both(noun) if noun != whole else ()


def _squeezed(text: str) -> str:
    return "".join(_LETTERS.findall(text.lower()))


@lru_cache(512)
def _mention(name: str) -> re.Pattern[str]:
    """An article, the name with any spacing ("Owl Bear" is "Owlbear"), and a possessive."""
    forms = sorted({_squeezed(form) for forms in _spellings(name) for form in forms}, key=len, reverse=True)
    gap = "[ '’-]?" if re.search("['’]", name) else "[ -]?"
    spelled = "|".join(gap.join(form) for form in forms)
    return re.compile(
        rf"\b(?:(the|an?|this|these|each|every|other|another) )?({spelled})\b(['’]s\b|(?<=s)['’])?", re.I
    )


def _is_verb(word: str) -> bool:
    return word in _grammar("verbs") or (word.endswith(("s", "ed", "ly")) and not word.endswith("ss"))


def _stand_in(found: re.Match[str], name: str) -> str:
    """What to say for one mention, or nothing if it had better stay."""
    text, article, said = found.string, (found[1] or "").lower(), _squeezed(found[2])
    clause = re.split(r"[.!?;:] ", text[: found.start()])[-1]
    before = "".join(re.findall(r"(\w+) $", clause)).lower()
    after = "".join(re.findall(r"^[ -](\w+)", text[found.end() :])).lower()
    whole, noun = _spellings(name)
    is_whole = said in map(_squeezed, whole)
    one, several = (_squeezed(change((whole if is_whole else noun)[0])) for change in (singular, plural))
    many = said != one or (
        one == several and not article and not after.endswith("s") and after not in ("is", "has")
    )
    opens = not before or before in _grammar("openers")
    if not is_whole and not (article in ("the", "this", "these") or (not clause and many and not article)):
        return ""  # part of a name, such as "dog", means this monster only in "the dog" or "Dogs ..."
    if article in ("other", "another"):
        return f"{'others' if many else 'another'} of its kind" if many or not after else ""
    if many and (before in _grammar("amounts") or re.fullmatch(r"\d+|\d*d\d+", before)):
        return "of them" if not article else ""
    if _PRONOUN.search(clause) and not found[2][0].isupper():
        return ""  # it is "it" already, so this is the plain word: "It casts no shadow."
    if found[3]:
        return ("their" if many else "its") if article or opens or many else ""
    ends = not after or after in _grammar("prepositions") | _grammar("openers")
    if opens:
        return ("they" if many else "it") if after and (many or _is_verb(after)) else ""
    if many and (before in _grammar("prepositions") or _is_verb(before)):
        return "them" if ends else "they" if after in _grammar("verbs") else ""
    return "it" if article and (ends or after in _grammar("verbs")) else ""


def _could_name(text: str, name: str) -> bool:
    squeezed = without_accents(_squeezed(text))
    roots = (without_accents(_squeezed(form)) for forms in _spellings(name) for form in forms)
    return any(root and root[: max(_SHORTEST_ROOT, len(root) - 2)] in squeezed for root in roots)


def unnamed(text: str, monster: Monster) -> str:
    """The text as a sentence, with a pronoun wherever one can stand for the monster's name."""

    def replaced(found: re.Match[str]) -> str:
        new = _stand_in(found, monster.name)
        starts_sentence = re.search(r"[.!?] $", found.string[: found.start()])
        return (capital(new) if starts_sentence else new) or found[0]

    text = " ".join(text.split())
    if _could_name(text, monster.name) and monster.name.isascii() and is_english(text):
        text = _mention(monster.name).sub(replaced, text)
    return capital(text) + ("" if not text or text.rstrip("\"'”’")[-1:] in ".!?…。！？" else ".")


def name_left_in(text: str, monster: Monster) -> tuple[str, ...]:
    """The words that still give the name away in what players would read of a text."""
    told = unnamed(text, monster)
    whole, noun = _spellings(monster.name)
    if is_english(told) and monster.name.isascii():
        found = _mention(monster.name).finditer(told) if _could_name(told, monster.name) else ()
        return tuple(dict.fromkeys(mention[2] for mention in found))
    # Other languages inflect and compound a name, and some put no space around it.
    words = {without_accents(word) for form in (*whole, *noun) for word in _LETTERS.findall(form)}
    roots = [
        word[: max(_SHORTEST_ROOT, len(word) - 2)] for word in words if len(word) > 2 or not word.isascii()
    ]
    said = (
        word
        for word in _LETTERS.findall(told)
        if any(root in without_accents(word.lower()) for root in roots)
    )
    return tuple(dict.fromkeys(said))
