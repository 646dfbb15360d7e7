"""Makes truths and lies read alike, with no monster's name in either."""

import re
from functools import lru_cache

from pyrules.content.phrases.data import read
from pyrules.content.phrases.voice import capital
from pyrules.content.phrases.words import SMALL_WORDS, forms
from pyrules.model.bestiary import Monster

_TOKEN = re.compile(r"[^\W_]+|\s+|.")
_ARTICLES = ("the", "a", "an", "this", "each", "every", "these")
_APOSTROPHES = ("'", "’")


def cased_like(text: str, model: str) -> str:
    """The text in the model's case: lower, UPPER, Title Case or Sentence case."""
    words = [word for word in re.findall(r"[^\W\d_]+", model) if word not in SMALL_WORDS]
    if model.isupper() and len(model) > 1:
        return text.upper()
    if not words or not model.lstrip("( ")[:1].isupper():
        return text.lower()
    if len(words) > 1 and all(word[0].isupper() for word in words):
        return re.sub(r"[^\W\d_]+", lambda w: w[0] if w[0] in SMALL_WORDS else capital(w[0]), text.lower())
    return re.sub(r"\w", lambda letter: letter[0].upper(), text.lower(), count=1)


@lru_cache(8)
def _grammar(kind: str) -> frozenset[str]:
    return frozenset(read("grammar")[kind].split())


@lru_cache(256)
def _names(name: str) -> list[list[str]]:
    """Runs of words that mean it, longest first: "Beetle, Fire" is a fire beetle, or the beetle."""
    name = re.sub(r"\(.*?\)|\d+$", "", name.casefold())
    head, _comma, rest = name.partition(",")
    words = re.findall(r"[^\W_]+", f"{rest} {head}".strip().removeprefix("the "))
    runs = [words[start:] for start in range(len(words))] if "of" not in words else [words]
    return [run for run in (re.findall(r"[^\W_]+", name), *runs) if run]


def _match(tokens: list[str], start: int, name: list[str]) -> int:
    """Where the name ends, if it starts here. Otherwise 0."""
    found = [token.casefold() for token in tokens[start : start + 2 * len(name) - 1]]
    words, gaps = found[::2], found[1::2]
    if len(words) == len(name) and words[:-1] == name[:-1] and {*forms(words[-1])} & {*forms(name[-1])}:
        return start + len(found) if all(gap in (" ", "-", *_APOSTROPHES) for gap in gaps) else 0
    return 0


def _is_verb(word: str) -> bool:
    return word in _grammar("verbs") or (word.endswith(("s", "ed", "ly")) and not word.endswith("ss"))


def _stand_in(before: str, article: str, after: str, plural: bool) -> str:
    """What to say for the name, given the word before it and its article, and the word after."""
    opens = not before or before in _grammar("openers")
    governed = before in _grammar("prepositions")
    if plural:
        if before.isdigit() or before in _grammar("amounts") or re.fullmatch(r"\d*d\d+", before):
            return "of them"
        if opens or (article and after in _grammar("verbs") and not governed):
            return "they"
        return "them" if article or governed or before in _grammar("verbs") or _is_verb(before) else "ones"
    if before in _grammar("speaking") and not article:
        return "its own tongue"
    is_noun = not after or _is_verb(after) or after in _grammar("prepositions") | _grammar("openers")
    if not is_noun:
        return article if article or not opens else "its"  # "a goblin king" is "a king"
    return "it" if article or opens else "one"


def _word(tokens: list[str], at: int) -> str:
    """The word at this place, or nothing if there is punctuation or an end."""
    return tokens[at].casefold() if 0 <= at < len(tokens) and tokens[at].isalnum() else ""


def _replace(tokens: list[str], start: int, end: int, plural: bool) -> int:
    """Put a pronoun for the name, and return where to read on."""
    article = _word(tokens, start - 2) if _word(tokens, start - 2) in _ARTICLES else ""
    start -= 2 * bool(article)
    if tokens[end : end + 1] and tokens[end] in _APOSTROPHES:
        end += 1 + (_word(tokens, end + 1) == "s")
        described = not article and _word(tokens, start - 4) in _ARTICLES
        new = "one's" if described else "their" if plural else "its"
    else:
        after = _word(tokens, end + 1) if tokens[end : end + 1] == [" "] else ""
        new = _stand_in(_word(tokens, start - 2), article, after, plural)
        if new in ("a", "an"):
            new = "an" if after[0] in "aeiou" else "a"
    starts_sentence = start > 1 and tokens[start - 2] in ".!?"
    tokens[start : end + (not new)] = [capital(new) if starts_sentence else new]
    return start + 1


def unnamed(text: str, monster: Monster) -> str:
    """The text as a sentence, with a pronoun wherever it names the monster."""
    tokens = _TOKEN.findall(" ".join(text.split()))
    names = _names(monster.name)
    starts = {form for name in names for form in forms(name[0])}
    at = 0
    while at < len(tokens):
        at = _unname_at(tokens, at, names) if starts.intersection(forms(tokens[at].casefold())) else at + 1
    sentence = capital("".join(tokens).strip())
    return sentence if not sentence or sentence.rstrip("\"'”’")[-1:] in ".!?…" else f"{sentence}."


def _unname_at(tokens: list[str], at: int, names: list[list[str]]) -> int:
    for name in names:
        if end := _match(tokens, at, name):
            last = tokens[end - 1].casefold()
            plural = last != name[-1] if len(last) >= len(name[-1]) else False
            whole = len(name) == max(map(len, names))
            # Part of a name, such as "dog", means this monster only in "the dog" or "Dogs ...".
            if whole or _word(tokens, at - 2) in ("the", "this", "these") or (at == 0 and plural):
                return _replace(
                    tokens, at, end, plural or (last.endswith("s") and _word(tokens, end + 1) == "are")
                )
    return at + 1
