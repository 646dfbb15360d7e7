"""Threat, read from a challenge rating, a level or Hit Dice (L20)."""

import re
import unicodedata

MOST_THREAT = 1000

_VULGAR = re.compile("[¼-¾⅐-⅞]")
_THREAT = re.compile(
    r"""
    (?:(?:cr|cl|hd|lv|lvl|level|creature|challenge(?:\ rating)?|hit\ dice|threat)[\s.:]*)?
    (?:
        (?:(?P<whole>\d+)\s+)?(?P<above>\d+)\s*/\s*(?P<below>\d+)
        | (?P<count>\d*)\s?d(?P<faces>\d+)(?:\s*/\s*(?P<share>\d+))?
        | (?P<number>-?(?:\d*\.\d+|\d+,\d{1,2}\b|0,\d+|\d+))
    )
    (?P<points>(?:\s*[-+]\s*\d+)?\s*(?:hp|hit\ points?)\b)?
    (?P<date>-[a-z]{3}\b|[-/]\d+[-/]\d+|/\d\d)?
    """,
    re.VERBOSE | re.ASCII,
)


def read_threat(value: object) -> float | None:
    """`1/4`, `½`, `3+1*`, `1d8-1` and the like as a number; None if it gives no Threat."""
    text = _VULGAR.sub(lambda part: " " + unicodedata.normalize("NFKC", part[0]), str(value)[:80])
    found = _THREAT.match(text.lower().translate(str.maketrans("⁄−–", "/--")).strip())
    if not found or found["date"]:
        return None
    threat = _amount(found)
    return threat if threat is not None and -1 <= threat <= MOST_THREAT else None


def _amount(found: re.Match[str]) -> float | None:
    if found["above"]:
        above, below = int(found["above"]), int(found["below"])
        if not below:
            return None
        # "7/9" lists two sizes of one monster.
        is_fraction = above == 1 or (above < below <= 4)
        return int(found["whole"] or 0) + above / below if is_fraction else float(above)
    if found["faces"]:
        count = int(found["count"] or 1)
        if count == 1 and int(found["faces"]) <= 4:
            return 0.5
        return count / (int(found["share"] or 1) or 1)
    if found["points"] and "+" not in found["points"]:
        points = float(found["number"].replace(",", "."))  # with no Hit Dice: a d8 gives four and a half
        return float(round(points / 4.5)) if points > 3 else 0.0
    return float(found["number"].replace(",", "."))
