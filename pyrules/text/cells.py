"""One cell's text, as people and spreadsheets write it."""

import re
import unicodedata

LONGEST_CELL = 20_000

_SIZE = r"(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-sized?)?"
SIZED = re.compile(rf"{_SIZE}(?: (?:or|to) {_SIZE})? (?=\w)", re.I)  # as in "Large undead"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_BLANKS = frozenset(("", "-", "--", "---", "–", "—", "?", "n/a", "#n/a", "na", "null", "nan", "nil"))
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


def tidy(text: str) -> str:
    """Without stray spaces, unseen characters, or the apostrophe that keeps a formula from running."""
    text = text[:LONGEST_CELL]
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return text[1:] if text[:1] == "'" and re.match("'+[-=+@]", text) else text


def narrowed(text: str) -> str:
    """With the full-width digits and letters of East Asian keyboards as plain ones."""
    return text if text.isascii() else text.translate(_NARROW)


def blank(text: str) -> bool:
    return text.lower() in _BLANKS


def ticked(text: str) -> bool:
    return text.lower() in ("yes", "y", "true", "1", "x", "✓", "✔", "ja", "oui", "sí", "sì", "tak", "да")
