"""Records and shelves as the text that a host stores.

A blob is a line with the format and a checksum, a line of JSON, a line of cards, then a line for each entry.
"""

from zlib import crc32

from attrs import frozen

from pyrules.engine.codec import decode, encode
from pyrules.engine.record import Head, Record
from pyrules.engine.state import Changes
from pyrules.storage.files import require_known_format

VERSION = 1
CHAPTER = 100  # records in a chapter
SHELVES = ("shelf-prep", "shelf-play")
PREP_KINDS = ("monsters", "regions", "links")  # large, and seldom changed by play


class Damaged(Exception):
    """A blob is not what was written."""


@frozen
class Shelf:
    """Entries as they stood after record `seq`."""

    head: Head
    entries: Changes
    absorbed: tuple[str, ...] = ()  # the records archived with it, in case they were never dropped


def record_name(record: Record) -> str:
    return f"record-{record.head.seq:07}-{record.head.id}"


def chapter_name(number: int) -> str:
    return f"chapter-{number:05}"


def chapter_of(record: Record) -> int:
    return (record.head.seq - 1) // CHAPTER + 1


def _seal(head: Head, second: str, entries: Changes) -> str:
    body = "\n".join([encode(head), second, *(f"{key}\t{text or ''}" for key, text in entries.items())])
    return f"foreboding {VERSION} {crc32(body.encode()):08x}\n{body}"


def _unseal(text: str | None) -> tuple[Head, str, Changes]:
    seal, _newline, body = (text or "").partition("\n")
    match seal.split(" "):
        case ["foreboding", version, checksum] if version.isdecimal():
            require_known_format(int(version), VERSION)
            if checksum != f"{crc32(body.encode(errors='replace')):08x}":
                raise Damaged
        case _:
            raise Damaged
    head, second, *lines = body.split("\n")
    entries = (line.partition("\t") for line in lines)
    return decode(head, Head), second, {key: text or None for key, _tab, text in entries}


def write_record(record: Record) -> str:
    return _seal(record.head, record.cards_text, record.changes)


def read_record(text: str | None) -> Record:
    head, cards, changes = _unseal(text)
    return Record(head, changes, cards)


def write_shelf(shelf: Shelf) -> str:
    return _seal(shelf.head, " ".join(shelf.absorbed), shelf.entries)


def read_shelf(text: str | None) -> Shelf:
    head, absorbed, entries = _unseal(text)
    return Shelf(head, entries, tuple(absorbed.split()))


def write_chapter(records: list[Record]) -> str:
    return "\n\n".join(map(write_record, records))


def read_chapter(text: str | None) -> tuple[list[Record], list[str]]:
    """Its records, and the text of any that are damaged."""
    records, damaged = [], []
    for part in (text or "").split("\n\n"):
        try:
            records.append(read_record(part))
        except Damaged:
            damaged.append(part)
    return records, damaged
