"""A row's range of rolls, as people write it."""

import re
from functools import lru_cache

from pyrules.text.cells import narrowed

# What stands between the ends of a range, in the main European languages.
BETWEEN = r"(?:\s?(?:--?|[‐‑‒–—−~〜…]|\.\.\.?)\s?| (?:to|bis|à|au?|al|até|tot|t/m|till?|do|až|до) )"

_NUMBER = r"-?[0-9]{1,6}"
_SPAN = re.compile(rf"(?:(?:from|von|de|da|od|от) )?({_NUMBER})(?:(?>{BETWEEN})({_NUMBER}))?")
_UPWARDS = re.compile(
    rf"({_NUMBER}) ?(?:\+|or (?:more|higher|above)|and up|oder mehr|ou plus|o más|o più)|(?:≥|>=) ?([0-9]+)"
)
_DOWNWARDS = re.compile(
    rf"({_NUMBER}) (?:or (?:less|lower|below)|oder weniger|ou moins|o menos|o meno)|(?:≤|<=) ?([0-9]+)"
)


@lru_cache(4096)
def read_range(text: str, top: int = 100, bottom: int | None = None) -> tuple[int, int] | None:
    """`7`, `01-05`, `96-00`, `2 to 4` or `2, 3`. None unless it is one whole range.

    `19+` runs to `top`, and `3 or less` from `bottom`.
    """
    if len(text) > 60:
        return None
    text = " ".join(narrowed(text).lower().replace("−", "-").split())
    text = re.sub(r"[.,]0+$|[.):*]+$|^#", "", text)
    if upwards := _UPWARDS.fullmatch(text):
        low = int(upwards[1] or upwards[2])
        return low, max(low, top)
    if downwards := _DOWNWARDS.fullmatch(text):
        high = int(downwards[1] or downwards[2])
        return (high if bottom is None else min(bottom, high)), high
    spans: list[tuple[int, int]] = []
    for part in re.split(r", ?| or | ?& ?", re.sub(r"^(-\d+)--", r"\1 to -", text)):
        span = _SPAN.fullmatch(part)
        if not span:
            return None
        low, high = _face(span[1]), _face(span[2] or span[1])
        high = 10 if span[2] == "0" and 0 < low < 10 else high  # a d10 shows its top face as 0
        if low > high or (spans and low != spans[-1][1] + 1):
            return None
        spans.append((low, high))
    return spans[0][0], spans[-1][1]


def _face(digits: str) -> int:
    """Percentile dice show their top face as zeros."""
    return {"00": 100, "000": 1000}.get(digits) or int(digits)
