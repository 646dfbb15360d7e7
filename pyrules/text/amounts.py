"""Dice and numbers appearing, as they are written among words."""

import re

from pyrules.text.cells import narrowed
from pyrules.text.dates import undated
from pyrules.text.ranges import BETWEEN

DICE = r"\d{0,12}[dD](?:\d+|%)(?: ?[-+−–] ?(?:\d*[dD]\d+|\d+)){0,5}(?: ?[x×*] ?\d+)?"
AMOUNT = rf"(?:{DICE}|\d{{1,4}}{BETWEEN}\d{{1,4}}|\d{{1,4}})"
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_DICE_WORD = re.compile(rf"(?<![A-Za-z\d]){DICE}(?![A-Za-z\d])")
_WHOLE_AMOUNT = re.compile(rf"(?<![A-Za-z\d/+-])({AMOUNT})(?![A-Za-z\d%/'’-])")
# Würfel, kostka, кубик, дайс and tärning, but not a room's key: "K20. Crypt".
_OTHER_DIE = re.compile(
    r"(?!^.\d+\. )(?<![^\W\d])[wkкдt](?=(?:[23468]|1[02]|[23]0|66|1?00|%)(?![\dA-Za-z]))", re.I
)


def plain_dice(text: str) -> str:
    """With dice spelled as in English: "2W4" and "2к4" become "2d4". The length stays the same."""
    return _OTHER_DIE.sub("d", narrowed(text))


def dice_in(heading: str) -> str:
    """The first dice that a heading names: "Roll (2W6)" gives "2d6"."""
    if found := _DICE_WORD.search(re.sub("[dD]00", "d100", plain_dice(heading[:200]))):
        return found[0]
    return "1d100" if re.fullmatch(r"%( roll)?|percentile( dice| roll)?", heading.lower()) else ""


def is_dice(text: str) -> bool:
    """Whether it is dice and no more."""
    return len(text) < 60 and bool(re.fullmatch(DICE, plain_dice(text)))


def without_dice(title: str) -> str:
    """ "Forest (d6)" as "Forest"."""
    if not (found := _DICE_WORD.search(plain_dice(title))):
        return title
    before = re.sub(r",? ?(?:[(\[`]|roll |dice: ?){0,3}$", "", title[: found.start()], flags=re.I)
    bracketed = re.search(r"[(\[`]", title[len(before) : found.start()])
    after = re.sub(r"^[^()\[\]`]*[)\]`]", "", title[found.end() :]) if bracketed else title[found.end() :]
    return " ".join(f"{before} {after}".split()).replace(" )", ")").strip(" :,-–")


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


def read_amount(text: str) -> str:
    """Dice, a count or a range, as dice. Nought is no amount."""
    if text.lower() in COUNTS:
        return str(COUNTS.index(text.lower()) + 1)
    if re.fullmatch(DICE, text):
        return re.sub("[−–]", "-", re.sub("^d", "1d", text.lower().replace(" ", "")))
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return dice_between(min(numbers), max(numbers)) if max(numbers) else ""


def read_numbers(text: str) -> tuple[str, str]:
    """The number appearing and the number in lair: "2d4 (6d10)", "1d6, Wild 2d6, Lair 3d6"."""
    if dated := undated(text):
        return dice_between(*dated), ""
    text = re.sub(r"^[x×]|(?<=\d)[.,]0+$|\[\[(?:/\w+ )?|\]\]", "", plain_dice(text[:200]))
    lair = re.search(rf"lair:? \(?({AMOUNT})|({AMOUNT}) in (?:the |its )?lair", text, re.I)
    lair = lair or re.fullmatch(rf"{AMOUNT} ?\(({AMOUNT})\)()", text)
    in_lair = read_amount(lair[1] or lair[2]) if lair else ""
    if re.match("solitary|single|alone", text, re.I):
        return "1", in_lair
    amounts = map(read_amount, _WHOLE_AMOUNT.findall(text))
    return next(filter(None, amounts), "2" if text.lower().startswith("pair") else ""), in_lair
