"""Text as QR codes that a phone's camera reads off a screen."""

from collections.abc import Iterator

import segno

MOST_BYTES = 600  # more would need modules too small for a phone's screen


def pieces(text: str) -> list[str]:
    """The text for each code. It breaks between lines where it can, and numbers several."""
    found = list(_split(text.encode()))
    return found if len(found) == 1 else [f"({at}/{len(found)}) {one}" for at, one in enumerate(found, 1)]


def _split(rest: bytes) -> Iterator[str]:
    while len(rest) > MOST_BYTES:
        head = rest[:MOST_BYTES]
        whole = head.rpartition(b"\n")[0] or head.rpartition(b" ")[0] or head.decode(errors="ignore").encode()
        yield whole.decode()
        rest = rest[len(whole) :].lstrip()
    yield rest.decode()


def picture(text: str) -> str:
    """A data URI. The mask is fixed, since trying all eight takes most of the time."""
    code = segno.make_qr(text, error="l", mode="byte", encoding="utf-8", eci=True, mask=2)
    return str(code.png_data_uri(scale=4))
