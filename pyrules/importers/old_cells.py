"""One cell's text, as people and spreadsheets write it."""

import re
import unicodedata
from datetime import date, timedelta

from pyrules.dice import parse
from pyrules.errors import Refusal
from pyrules.importers.limits import LONGEST_CELL
from pyrules.model.bestiary import Frequency
from pyrules.text.ranges import read_range
from pyrules.text.threat import read_threat

DICE = r"\d{0,12}[dD](?:\d+|%)(?: ?[-+−–] ?(?:\d*[dD]\d+|\d+)){0,5}(?: ?[x×*] ?\d+)?"
_DICE_WORD = re.compile(rf"(?<![^\W_]){DICE}(?![^\W_])")
_SIZE = r"(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-sized?)?"
SIZED = re.compile(rf"{_SIZE}(?: (?:or|to) {_SIZE})? (?=\w)", re.I)  # as in "Large undead"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_BLANKS = frozenset(("", "-", "--", "---", "–", "—", "?", "n/a", "#n/a", "na", "null", "nan", "nil"))
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # from full-width forms
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_FULL_DATE = re.compile(
    r"\d{4}[-/](\d\d?)[-/](\d\d?)(?:[ T][\d:.Z]+)?|(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}(?: [\d:]+)?"
)
_NAMED_DATE = re.compile(
    r"(?:(\d\d?)[-./ ]+)?([a-z]{3})[a-z]{0,6}\.?(?:[-/ ]+(\d\d?))?(?:,? \d{4}|-\d{2,4})?"
)


def tidy(text: str) -> str:
    """Without stray spaces, unseen characters, or the apostrophe that keeps a formula from running."""
    text = text[:LONGEST_CELL]
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    return text[1:] if text[:1] == "'" and re.match("'+[-=+@]", text) else text


def blank(text: str) -> bool:
    return text.lower() in _BLANKS


def ticked(text: str) -> bool:
    return text.lower() in ("yes", "y", "true", "1", "x", "✓", "✔")


_FREQUENCIES = {frequency.lower().replace(" ", ""): frequency for frequency in Frequency} | {
    "c": Frequency.COMMON,
    "verycommon": Frequency.COMMON,
    "u": Frequency.UNCOMMON,
    "uc": Frequency.UNCOMMON,
    "r": Frequency.RARE,
    "vr": Frequency.VERY_RARE,
    "vrare": Frequency.VERY_RARE,
}


def frequency(text: str) -> Frequency | None:
    first = re.split(r"[,(/;]| or ", text)[0]
    return _FREQUENCIES.get(re.sub(r"[\W_]|famous", "", first.lower()))


def undated(text: str) -> tuple[int, int] | None:
    """The two numbers, smaller first, that a spreadsheet took for a date: "5-Jan" was 1-5, or 1/5."""
    numbers: list[int] = []
    if full := _FULL_DATE.fullmatch(text):
        numbers = [int(number) for number in full.groups() if number]
    elif (named := _NAMED_DATE.fullmatch(text.lower())) and named[2] in _MONTHS and (named[1] or named[3]):
        numbers = [_MONTHS.index(named[2]) + 1, int(named[1] or named[3]) or 100]
    elif re.fullmatch(r"4[0-9]{4}", text):  # a date shown as its serial number
        day = date(1899, 12, 30) + timedelta(int(text))
        numbers = [day.month, day.day]
    return (min(numbers), max(numbers)) if numbers else None


def span(text: str, top: int = 100, bottom: int | None = None) -> tuple[int, int] | None:
    """The totals that a roll cell covers. "19+" runs to `top`, and "3 or less" from `bottom`."""
    if len(text) > 40:
        return None
    text = text.translate(_NARROW)
    if dated := undated(text):
        return dated
    text = re.sub(r"[.,]0+$|[.):*]+$|^#", "", text)
    if capped := re.fullmatch(r"(-?\d{1,6}) or (?:less|lower|below)|(?:≤|<=) ?(\d{1,6})", text):
        high = int(capped[1] or capped[2])
        return (high if bottom is None else min(bottom, high)), high
    return read_range(text.replace(" or above", "+"), top)


def threat(text: str) -> float | None:
    text = text[:80].translate(_NARROW)
    dated = undated(text)
    if dated is None:
        return read_threat(float(text) if re.fullmatch(r"\d(\.\d+)?[eE][-+]?\d\d?", text) else text)
    return dated[0] / dated[1] if dated[0] == 1 else dated[0]  # 1/4, or Hit Dice such as 2-2


def dice_in(heading: str) -> str:
    """The dice that a heading names: "d%" and "Roll (2D6)" give "1d100" and "2d6"."""
    found = _DICE_WORD.search(heading[:200].replace("d00", "d100").replace("D00", "d100"))
    if found:
        return found[0]
    return "1d100" if re.fullmatch(r"%( roll)?|percentile( dice| roll)?", heading.lower()) else ""


def playable(dice: str) -> str:
    """The dice as we spell them, or nothing if they can't be rolled."""
    try:
        return str(parse(dice))
    except Refusal:
        return ""


def dice_between(low: int, high: int) -> str:
    """The usual dice for a range: 2-8 is 2d4, and 3-8 is 1d6+2."""
    if low == high:
        return str(low)
    for count in (low, 1, 2, 3):
        if 0 < count <= min(low, 100) and (high - low) / count + 1 in (4, 6, 8, 10, 12, 20, 100):
            break
    else:
        count = 1
    return f"{count}d{(high - low) // count + 1}{low - count:+}".removesuffix("+0")
