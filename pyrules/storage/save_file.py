"""Reading the save file. One that is just as we wrote it is taken apart as text, and any other is checked."""

import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any
from zlib import crc32

from attrs import Factory, define

from pyrules.engine.codec import converter, encode, fault
from pyrules.engine.record import CARDS, Head, Record
from pyrules.engine.state import KINDS, Changes
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.steps import portion
from pyrules.storage import blobs, export, lines
from pyrules.storage.files import own_file_steps, require_small_enough
from pyrules.storage.migrations import format_1

BYTES_AT_ONCE = 4 * 2**20
SECONDS_AT_ONCE = 0.04
PARSING = 0.25  # its share of the work of checking a file


@define
class Saved:
    """What a save file holds."""

    state: dict[str, Changes] = Factory(dict)  # by kind, then by id; None is an entry that is damaged
    history: list[str] = Factory(list)  # records' lines
    set_aside: dict[str, str] = Factory(dict)
    problems: list[str] = Factory(list)

    def keep_aside(self, kept: Any) -> None:
        name = converter.structure(kept["name"], str)
        name = "".join(c if c.isascii() and c.isalnum() else "-" for c in name)[:80]
        while name in self.set_aside:
            name += "_"
        self.set_aside[name] = converter.structure(kept["text"], str)


def read_save(content: bytes | bytearray, saved: Saved) -> Iterator[float]:
    """Fill `saved` in short steps, yielding how far it has got."""
    require_small_enough(len(content))
    end, checksum = content.rfind(export.CHECKSUM.encode(), -100), 0
    if end > 0 and content.startswith(export.STATE.encode()):
        for start in range(0, end, BYTES_AT_ONCE):
            checksum = crc32(content[start : min(end, start + BYTES_AT_ONCE)], checksum)
            yield 0
        if content[end:] == export.ending(checksum).encode():
            return (yield from _take_apart(content, end, saved))
    yield from _paced(_Checker(saved).read(content))


def _paced(steps: Iterator[float]) -> Iterator[float]:
    """Many tiny steps as a few short ones."""
    began = perf_counter()
    try:
        for progress in steps:
            if perf_counter() - began > SECONDS_AT_ONCE:
                gc.freeze()  # or else each collection walks all the JSON so far, and takes seconds
                yield progress
                began = perf_counter()
    finally:
        gc.unfreeze()


def _take_apart(content: bytes | bytearray, end: int, saved: Saved) -> Iterator[float]:
    history, aside = content.find(export.HISTORY.encode()), content.rfind(export.SET_ASIDE.encode())
    for text in _pieces(content, len(export.STATE), history, export.NEXT_KIND, 0):
        kind, _colon, entries = text.partition(":")
        saved.state[json.loads(kind)] = lines.read_entries(entries)
        yield 0
    start = at = history + len(export.HISTORY)
    for text in _pieces(content, start, aside, export.NEXT_RECORD, BYTES_AT_ONCE):
        saved.history += text.split(export.NEXT_RECORD)
        at += len(text)
        yield (at - start) / (aside - start)
    for kept in json.loads(content[aside + len(export.SET_ASIDE) : end]):
        saved.keep_aside(kept)


def _pieces(content: bytes | bytearray, start: int, end: int, separator: str, least: int) -> Iterator[str]:
    """The text between two places, cut at the first separator after each `least` bytes."""
    while start < end:
        cut = content.find(separator.encode(), start + least, end)
        cut = end if cut < 0 else cut
        yield content[start:cut].decode()
        start = cut + len(separator)


class _Checker:
    """Reads any JSON. What is damaged is reported and kept, and an older format is migrated."""

    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        self.old = False
        self.ids: set[str] = set()
        self.seq = 0

    def read(self, content: bytes | bytearray) -> Iterator[float]:
        parsing = own_file_steps(content, export.FORMAT, blobs.VERSION, _("a Foreboding save file"))
        data = yield from portion(parsing, 0, PARSING)
        for key, kind in (("state", dict), ("history", list), ("set_aside", list)):
            if not isinstance(data.get(key), kind):
                raise Refusal(_("The save file has no “{part}”.", part=key))
        self.old, history = data["version"] < blobs.VERSION, data["history"]
        for number, kept in enumerate(data["set_aside"], 1):
            with self._kept_if_damaged(f"set_aside {number}", kept):
                self.saved.keep_aside(kept)
        for at, record in enumerate(history):
            history[at] = None  # freeing them all at the end would be one long step
            with self._kept_if_damaged(f"history {at + 1}", record):
                yield from (PARSING + (1 - PARSING) * at / len(history) for _entry in self._record(record))
        for name, entries in data["state"].items():
            with self._kept_if_damaged(name, entries):
                yield from (1 for _entry in self._kind(name, entries))

    @contextmanager
    def _kept_if_damaged(self, name: str, data: Any) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # any shape of JSON may arrive
            self.saved.keep_aside({"name": name, "text": json.dumps(data)})
            problem = _(
                "{name} is damaged ({why}). It is kept, and the rest is open.", name=name, why=fault(error)
            )
            self.saved.problems.append(problem)

    def _record(self, data: Any) -> Iterator[None]:
        head, cards, changes = converter.structure(data["head"], Head), data["cards"], data["changes"]
        if head.seq <= self.seq or head.id in self.ids:
            raise ValueError
        if self.old:
            cards, changes = format_1.cards(cards), format_1.history_entries(changes)
        texts = {}
        for key, value in changes.items():
            texts[key] = _entry_text(key, value)
            yield
        record = Record(head, texts, encode(converter.structure(cards, CARDS), CARDS))
        self.saved.history.append(lines.write_line(record))
        self.ids.add(head.id)
        self.seq = head.seq
        yield

    def _kind(self, kind: str, entries: Any) -> Iterator[None]:
        if kind not in KINDS:
            raise Refusal(_("there is no such kind of entry"))
        ids = list(entries.keys())
        texts = self.saved.state[kind] = {}
        for id in ids:
            key, value = f"{kind}/{id}", entries.pop(id)
            texts[id] = None  # unless it is sound
            with self._kept_if_damaged(key, value):
                key, value = format_1.entry(key, value) if self.old else (key, value)
                text = _entry_text(key, value)
                del texts[id]
                texts[key.partition("/")[2]] = text
            yield


def _entry_text(key: str, value: Any) -> str | None:
    kind, _slash, id = key.partition("/")
    if not id or not id.isprintable() or kind not in KINDS:
        raise ValueError
    if value is None:
        return None
    entry = converter.structure(value, KINDS[kind])
    if getattr(entry, "id", id) != id:
        raise Refusal(_("its id is not its key"))
    return encode(entry)
