"""How deep JSON goes, found before it is parsed.

In the browser, Python's JSON parser overflows the stack on deep input, and that ends the interpreter.
"""

import re
from itertools import accumulate

_OTHERS = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def depth_of(text: str, most: int) -> int | None:
    """How many brackets are open where the text ends; None as soon as more than `most` are."""
    marks = (
        text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"").translate(_STEPS, _OTHERS)
    )
    brackets = re.sub(b'"[^"]*"?', b"", marks.replace(b'""', b""))
    if any(map(most.__lt__, accumulate(memoryview(brackets).cast("b")))):
        return None
    return 2 * brackets.count(1) - len(brackets)
