"""The save file: one JSON document, the same on both hosts."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pyrules.engine.codec import converter, dumps, encode, fault
from pyrules.engine.record import CARDS, Head, Record
from pyrules.engine.state import Changes
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.storage import blobs
from pyrules.storage.files import read_own_file
from pyrules.storage.store import Store, Texts, fetch

FORMAT = "foreboding-campaign"
T = TypeVar("T")


def write_save(store: Store, brought: Texts) -> str:
    """Entries are JSON text already, so nothing is decoded."""
    records: list[Record] = []
    aside = list(store.set_aside.items())
    for name, text in fetch(store.archive, brought).items():
        if name.startswith("chapter-"):
            sound, damaged = blobs.read_chapter(text)
            records += sound
            aside += [(name, part) for part in damaged]
        else:
            aside.append((name.split("-", 2)[-1], text or ""))
    records = [record for record in records if record.head.seq <= store.journal.base.seq]
    kinds = store.journal.campaign.kinds
    state = ",\n".join(
        f'"{kind}":{_object(dict(sorted(e.texts.items())), chr(10))}' for kind, e in kinds.items()
    )
    history = ",\n".join(
        f'{{"head":{encode(record.head)},"cards":{record.cards_text},"changes":{_object(record.changes)}}}'
        for record in (*records, *store.journal.records)
    )
    kept = dumps([{"name": name, "text": text} for name, text in aside])
    return (
        f'{{"format":"{FORMAT}","version":{blobs.VERSION},\n'
        f'"state":{{\n{state}}},\n"history":[\n{history}],\n"set_aside":{kept}}}\n'
    )


def _object(entries: Texts, gap: str = "") -> str:
    return "{" + ",".join(f"{gap}{dumps(key)}:{text or 'null'}" for key, text in entries.items()) + "}"


def read_save(content: bytes | str) -> Store:
    data = read_own_file(content, FORMAT, blobs.VERSION, _("a Foreboding save file"))
    for key, kind in (("state", dict), ("history", list), ("set_aside", list)):
        if not isinstance(data.get(key), kind):
            raise Refusal(_("The save file has no “{part}”.", part=key))
    reader = _Reader()
    for number, kept in enumerate(data["set_aside"], 1):
        reader.attempt(f"set_aside {number}", kept, reader.keep_aside)
    for number, record in enumerate(data["history"], 1):
        reader.attempt(f"history {number}", record, reader.replay)
    reader.settle(data["state"])
    return reader.store


class _Reader:
    """Replays the history, then makes the state what the file says. What is damaged is reported and kept."""

    def __init__(self) -> None:
        self.store = Store()
        self.journal = self.store.journal

    def attempt(self, name: str, data: Any, read: Callable[[Any], T]) -> T | None:
        try:
            return read(data)
        except Exception as error:  # any shape of JSON may arrive
            self.keep_aside({"name": name, "text": json.dumps(data)})
            self.journal.stop_undo()
            problem = _(
                "{name} is damaged ({why}). It is kept, and the rest is open.", name=name, why=fault(error)
            )
            self.store.problems.append(problem)
            return None

    def keep_aside(self, kept: Any) -> None:
        aside, name = self.store.set_aside, converter.structure(kept["name"], str)
        name = "".join(c if c.isascii() and c.isalnum() else "-" for c in name)[:80]
        while name in aside:
            name += "_"
        aside[name] = converter.structure(kept["text"], str)

    def replay(self, data: Any) -> None:
        head = converter.structure(data["head"], Head)
        if head.seq <= self.journal.head.seq or head.id in self.journal.steps:
            raise ValueError
        changes = {key: self._entry(key, value) for key, value in data["changes"].items()}
        self.journal.append(Record(head, changes, encode(converter.structure(data["cards"], CARDS), CARDS)))

    def _entry(self, key: str, value: Any) -> str | None:
        kind, _slash, id = key.partition("/")
        if not id or not id.isprintable():
            raise ValueError
        of = self.journal.campaign.kinds[kind].of
        if value is None:
            return None
        entry = converter.structure(value, of)
        if getattr(entry, "id", id) != id:
            raise Refusal(_("its id is not its key"))
        return encode(entry)

    def settle(self, state: dict[str, Any]) -> None:
        """A damaged entry keeps its last value from the history."""
        campaign = self.journal.campaign
        changes: Changes = {}
        for kind, data in state.items():
            entries = self.attempt(kind, data, partial(self._entries, kind))
            changes.update(entries or {})
        changes = {key: text for key, text in changes.items() if text != campaign.text(key)}
        if changes:
            last = self.journal.head
            head = Head(
                last.seq + 1, f"restore_{last.seq}", last.id, last.at, "restore", _("Restored from a file")
            )
            self.journal.append(Record(head, changes))

    def _entries(self, kind: str, data: Any) -> Changes:
        changes: Changes = {
            f"{kind}/{id}": None for id in self.journal.campaign.kinds[kind] if id not in data
        }
        for id, value in data.items():
            key = f"{kind}/{id}"
            if text := self.attempt(key, value, partial(self._entry, key)):
                changes[key] = text
        return changes
