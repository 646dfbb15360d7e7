"""A row's range of rolls, as people write it."""

import re

_NUMBER = r"-?\d{1,6}"
_SPAN = re.compile(rf"({_NUMBER})(?:\s*(?:-|\.\.\.?|…|~|to)\s*({_NUMBER}))?\.?", re.ASCII)
_OPEN = re.compile(rf"({_NUMBER})\s*(?:\+|or more|or higher|and up)", re.ASCII)
_DASHES = str.maketrans("‐‑‒–—−", "------")


def read_range(text: str, top: int = 100) -> tuple[int, int] | None:
    """`7`, `01-05`, `96-00`, `2 to 4` or `2, 3`; `19+` runs to `top`. None unless it is one whole range."""
    text = " ".join(text.lower().translate(_DASHES).split())
    text = text if text.startswith("-") else text.replace("--", "-")
    if open_ended := _OPEN.fullmatch(text):
        low = int(open_ended[1])
        return low, max(low, top)
    spans: list[tuple[int, int]] = []
    for part in re.split(r", ?| or ", text):
        span = _SPAN.fullmatch(part)
        if not span:
            return None
        low, high = _face(span[1]), _face(span[2] or span[1])
        if low > high or (spans and low != spans[-1][1] + 1):
            return None
        spans.append((low, high))
    return spans[0][0], spans[-1][1]


def _face(digits: str) -> int:
    """Percentile dice show their top face as zeros."""
    return {"00": 100, "000": 1000}.get(digits) or int(digits)
