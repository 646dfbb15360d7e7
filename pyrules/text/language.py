"""Tells a few languages apart by their commonest words, so that a lie is in the language of the truth."""

import re
import unicodedata
from collections import Counter

ENGLISH = "en"
_COMMON_WORDS = {
    ENGLISH: "the it its and of to is are with they their can cannot has have from that by when or "
    "not only if at",
    "de": "der das und ist sind ein eine einen einem mit nicht sie er es von zu im kann sich auf wird "
    "bei nur oder dem vor durch gegen wenn seine ihre aus nach werden",
    "fr": "les est une elle ils avec dans peut ses qui aux leur sont il",
    "es": "los las una por puede sus del pero cuando",
    "it": "gli che è può della nel sono",
    "pt": "uma não pode seu sua são",
    "nl": "het een zijn niet hij voor",
    "pl": "się nie jest że może",
}
_LANGUAGES = {word: language for language, words in _COMMON_WORDS.items() for word in words.split()}
_LETTERS = {"de": "äöüß", "fr": "èêàç", "es": "ñ", "pt": "ãõ", "pl": "łżśęą"}
_SAMPLE = 1500  # characters


def language_of(text: str) -> str:
    """A language's code, or the name of a script other than Latin. Nothing, if the text gives no sign."""
    signs = Counter(map(_sign, re.findall(r"[^\W\d_]+", text[:_SAMPLE].lower())))
    del signs[""]
    return max(signs, key=lambda language: (signs[language], language == ENGLISH), default="")


def _sign(word: str) -> str:
    if word in _LANGUAGES or word.isascii():
        return _LANGUAGES.get(word, "")
    script = unicodedata.name(word[0], "LATIN").partition(" ")[0].lower()
    if script != "latin":
        return "cjk" if script in ("hiragana", "katakana") else script
    return next((language for language, letters in _LETTERS.items() if set(letters) & set(word)), "")


def is_english(text: str) -> bool:
    """True too of a text that gives no sign of any language."""
    return language_of(text) in (ENGLISH, "")
