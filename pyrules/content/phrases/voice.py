"""Puts a built-in phrase in the voice that the GM writes in.

One is written as `It hate~s smoke`: `~` marks a verb whose subject is the monster, and "it" and "its" mean
nothing else.
"""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

_PLURAL = {"i~s": "are", "ha~s": "have", "wa~s": "were", "its": "their", "itself": "themselves"}
_SUBJECT = re.compile(
    r"\b([Ii])t(?= (?:\w+ly |always |never |still )?(?:\w+~|(?:can|cannot|will|must|would)\b))"
)
_PRONOUN = re.compile(r"\b(?:(its?|itself)|they|their|them)\b", re.IGNORECASE)


class Voice(Enum):
    IT = auto()  # It hates smoke.
    THEY = auto()  # They hate smoke.
    CLIPPED = auto()  # Hates smoke.


def voice_of(texts: Iterable[str]) -> Voice:
    """The voice of most of these sentences."""
    pronouns = map(_PRONOUN.search, texts)
    voices = Counter(Voice.CLIPPED if not p else Voice.IT if p[1] else Voice.THEY for p in pronouns)
    return max(Voice, key=lambda voice: voices[voice])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plural(match: re.Match[str]) -> str:
    word = match[0]
    stem, _mark, ending = word.partition("~")
    return _PLURAL.get(word.lower()) or (stem + "y" * (ending == "ies") if ending else "them")


def spoken(line: str, voice: Voice = Voice.IT) -> str:
    """The line in that voice, or nothing if it can't be put so."""
    if voice is Voice.THEY:
        line = _SUBJECT.sub("they", line)
        return capital(re.sub(r"\w+~\w+|\b[Ii]t(?:s|self)?\b", _plural, line))
    line = line.replace("~", "")
    if voice is Voice.CLIPPED:
        line = re.sub(r"^(?:It is|Its|It) ", "", line)
        return "" if _PRONOUN.search(line) else capital(line)
    return line
