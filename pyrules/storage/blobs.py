"""Records, chapters and checkpoints as the named texts that a host stores.

A sealed text starts with a line that gives its format and a checksum. Older formats migrate as they are read.
"""

from collections.abc import Iterable, Mapping
from zlib import crc32

from attrs import frozen

from pyrules.engine.codec import decode, encode
from pyrules.engine.record import Head, Record
from pyrules.engine.state import Changes
from pyrules.storage import lines
from pyrules.storage.files import require_known_format
from pyrules.storage.migrations import format_1

VERSION = 2
CHAPTER = 100  # records in a chapter
PREP, PLAY = PARTS = ("prep", "play")  # a checkpoint is in two parts
PREP_KINDS = ("monsters", "regions", "tables", "rows", "links")  # large, and seldom changed by play
Texts = Mapping[str, str | None]  # None is a blob that the host could not read


class Damaged(Exception):
    """A blob is not what was written."""


class Need(Exception):
    """The host must bring these blobs from the archive."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


@frozen
class Inventory:
    """What else the store held when a checkpoint was written, so that a loss shows."""

    through: int = 0  # the number of the latest record
    prep: int = 0  # the record as of which the prep part was written
    absorbed: tuple[str, ...] = ()  # the records archived with it, in case they were never dropped
    lost: tuple[int, ...] = ()  # the chapters that the GM has been told are missing


@frozen
class Checkpoint:
    """One part's entries, as they stood after the record `head`."""

    head: Head
    entries: Changes
    contents: Inventory


def fetch(names: Iterable[str], brought: Texts) -> dict[str, str | None]:
    names = sorted(names)
    if missing := [name for name in names if name not in brought]:
        raise Need(missing)
    return {name: brought[name] for name in names}


def record_name(head: Head) -> str:
    return f"record-{head.seq:07}-{head.id}"


def chapter_name(number: int) -> str:
    return f"chapter-{number:05}"


def chapter_of(seq: int) -> int:
    return (seq - 1) // CHAPTER + 1


def checkpoint_name(part: str, latest: Head) -> str:
    """Each has a name of its own, so that none is ever written over."""
    return f"checkpoint-{part}-{latest.seq:07}-{latest.id}"


def is_checkpoint(name: str, part: str) -> bool:
    return name.startswith(f"checkpoint-{part}-") or name == format_1.CHECKPOINTS[part]


def part_of(key: str) -> str:
    return PREP if key.partition("/")[0] in PREP_KINDS else PLAY


def seal(body: str) -> str:
    return f"foreboding {VERSION} {crc32(body.encode()):08x}\n{body}"


def unseal(text: str | None) -> tuple[int, str]:
    """The format and the body."""
    first, _newline, body = (text or "").partition("\n")
    match first.split(" "):
        case ["foreboding", version, checksum] if version.isdecimal():
            require_known_format(int(version), VERSION)
            if checksum == f"{crc32(body.encode(errors='replace')):08x}":
                return int(version), body
    raise Damaged


def write_record(record: Record) -> str:
    return seal(lines.write_line(record))


def record_line(text: str | None) -> str:
    version, body = unseal(text)
    return body if version == VERSION else lines.write_line(format_1.record(body))


def read_record(text: str | None) -> Record:
    return lines.read_line(record_line(text))


def write_checkpoint(checkpoint: Checkpoint) -> str:
    head, contents = encode(checkpoint.head), encode(checkpoint.contents)
    return seal(f"{head}\n{contents}\n{lines.write_entries(checkpoint.entries)}")


def read_checkpoint(text: str | None) -> Checkpoint:
    version, body = unseal(text)
    if version < VERSION:
        head, absorbed, old = format_1.split(body)
        contents = Inventory(head.seq + CHAPTER, absorbed=tuple(absorbed.split()))
        return Checkpoint(head, format_1.changes(old), contents)
    first, second, entries = body.split("\n", 2)
    return Checkpoint(decode(first, Head), lines.read_entries(entries), decode(second, Inventory))


def write_chapter(record_lines: Iterable[str]) -> str:
    """Each record is sealed apart, so that damage to one spares the rest."""
    return "\n\n".join(map(seal, record_lines))


def chapter_parts(text: str | None) -> list[str]:
    return (text or "").split("\n\n")


def chapter_lines(text: str | None) -> tuple[list[str], list[str]]:
    """Its records' lines, and the text of any that are damaged."""
    sound, damaged = [], []
    for part in chapter_parts(text):
        try:
            sound.append(record_line(part))
        except Damaged:
            damaged.append(part)
    return sound, damaged
