"""Opening a campaign from a host's blobs, and checkpoints that keep opening quick."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from attrs import Factory, define, frozen

from pyrules.engine.journal import Journal, Step
from pyrules.engine.record import Record
from pyrules.engine.state import Changes
from pyrules.i18n import _
from pyrules.storage import blobs
from pyrules.storage.blobs import CHAPTER, PREP_KINDS, SHELVES, Damaged, Shelf

Texts = Mapping[str, str | None]
PREP, PLAY = SHELVES


class Need(Exception):
    """The host must bring these blobs from the archive."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


def fetch(names: Iterable[str], brought: Texts) -> dict[str, str | None]:
    names = sorted(names)
    if missing := [name for name in names if name not in brought]:
        raise Need(missing)
    return {name: brought[name] for name in names}


@frozen
class Writes:
    """In this order, so that stopping part-way loses nothing."""

    archive: dict[str, str] = Factory(dict)
    put: dict[str, str] = Factory(dict)
    drop: list[str] = Factory(list)


@define
class Store:
    """What the host's store holds, besides the journal's loose records."""

    journal: Journal = Factory(Journal)
    archive: set[str] = Factory(set)
    problems: list[str] = Factory(list)
    set_aside: dict[str, str] = Factory(dict)  # damaged or forked blobs, kept as they are
    _stale: list[str] = Factory(list)  # archived already, but not dropped
    _rebuilt: bool = False

    @property
    def chapters(self) -> list[str]:
        return sorted(name for name in self.archive if name.startswith("chapter-"))

    @property
    def checkpoint_due(self) -> bool:
        return self._rebuilt or self._cut() > self.journal.base.seq

    def _cut(self) -> int:
        """The last record to archive. A chapter's worth stays loose, for undo."""
        return (self.journal.head.seq // CHAPTER - 1) * CHAPTER

    @classmethod
    def open(cls, stored: Texts, archive: Iterable[str]) -> "Store":
        store = cls(archive=set(archive))
        records = store._read_records(stored)
        settled, absorbed = store._read_shelves(stored)
        journal = store.journal
        store._stale = [name for name, record in records.items() if record.head.id in absorbed]
        loose = {name: record for name, record in records.items() if name not in store._stale}
        for record in _main_line([record for record in loose.values() if record.head.seq > journal.base.seq]):
            if record.head.parent != journal.head.id:
                journal.stop_undo()
                store.problems.append(
                    _("A command before number {number} is missing.", number=record.head.seq)
                )
            journal.append(record)
            if record.head.seq <= settled:  # a checkpoint stopped part-way, so what came before is unknown
                journal.stop_undo()
        for name, record in loose.items():
            if record.head.id not in journal.steps:
                message = _(
                    "“{what}” clashed with another command, and was set aside.", what=record.head.summary
                )
                store._keep(name, stored[name], message)
        return store

    def _keep(self, name: str, text: str | None, problem: str) -> None:
        self.problems.append(problem)
        if text is not None:
            self.set_aside[name] = text

    def _read_records(self, stored: Texts) -> dict[str, Record]:
        records = {}
        for name in sorted(name for name in stored if name.startswith("record-")):
            try:
                records[name] = blobs.read_record(stored[name])
            except Damaged:
                self._keep(
                    name, stored[name], _("{name} is damaged. It is kept, and the rest is open.", name=name)
                )
        return records

    def _read_shelves(self, stored: Texts) -> tuple[int, set[str]]:
        """Fill the campaign. Returns the last record that any shelf includes, and the ids archived last."""
        sound: dict[str, Shelf] = {}
        for name in stored.keys() & SHELVES:
            try:
                sound[name] = blobs.read_shelf(stored[name])
                self.journal.campaign.apply(sound[name].entries)
            except Damaged:
                self._keep(
                    name, stored[name], _("{name} is damaged. It was rebuilt from the log.", name=name)
                )
        included = {name: sound[name].head.seq if name in sound else 0 for name in SHELVES}
        absorbed = set(sound[PLAY].absorbed) if PLAY in sound else set()
        if PLAY in sound:
            self.journal.base = sound[PLAY].head
        if len(sound) < len(SHELVES):
            absorbed |= self._rebuild(stored, included)
        return included[PREP], absorbed

    def _rebuild(self, stored: Texts, included: dict[str, int]) -> set[str]:
        """Replay from the archive what the sound shelves don't include. Returns the records' ids."""
        journal, absorbed = self.journal, set()
        for name, text in fetch(self.chapters, stored).items():
            records, damaged = blobs.read_chapter(text)
            if damaged:
                self.problems.append(_("{name} is damaged. It is kept, and the rest is open.", name=name))
            for record in records:
                lacking = (key for key in record.changes if record.head.seq > included[_shelf_of(key)])
                journal.campaign.apply({key: record.changes[key] for key in lacking})
                journal.base = max(journal.base, record.head, key=lambda head: head.seq)
                absorbed.add(record.head.id)
        self._rebuilt = bool(self.chapters)
        return absorbed

    def checkpoint(self) -> Writes:
        """Move old records into chapters. If the writes fail, open the store again."""
        journal, cut = self.journal, self._cut()
        old = [step.record for step in journal.steps.values() if step.record.head.seq <= cut]
        kept = list(journal.steps.values())[len(old) :]
        if not old and not self._rebuilt:
            return Writes()
        writes = Writes(drop=[*self._stale, *map(blobs.record_name, old)])
        for number, records in groupby(old, blobs.chapter_of):
            writes.archive[blobs.chapter_name(number)] = blobs.write_chapter(list(records))
        for name, text in self.set_aside.items():
            writes.archive[f"aside-{journal.head.seq}-{name}"] = text
            writes.drop.extend([name] if name not in SHELVES else [])
        touched = {key.partition("/")[0] for record in old for key in record.changes}
        first = self._rebuilt or not journal.base.seq
        journal.base = old[-1].head if old else journal.base
        if first or touched.intersection(PREP_KINDS):
            writes.put[PREP] = blobs.write_shelf(Shelf(journal.base, self._entries(kept, prep=True)))
        absorbed = tuple(record.head.id for record in old[-2 * CHAPTER :])
        writes.put[PLAY] = blobs.write_shelf(Shelf(journal.base, self._entries(kept, prep=False), absorbed))
        journal.keep_only(kept)
        self.archive.update(writes.archive)
        self.set_aside, self._stale, self._rebuilt = {}, [], False
        return writes

    def _entries(self, later: list[Step], prep: bool) -> Changes:
        """One shelf's entries, as they stood before the `later` steps."""
        kinds = {kind: e for kind, e in self.journal.campaign.kinds.items() if (kind in PREP_KINDS) == prep}
        entries: Changes = {f"{kind}/{id}": text for kind, e in kinds.items() for id, text in e.texts.items()}
        for step in reversed(later):
            entries.update((key, text) for key, text in step.before.items() if key.partition("/")[0] in kinds)
        return {key: text for key, text in entries.items() if text is not None}

    def whole(self) -> Writes:
        """Everything, for an empty store."""
        writes = self.checkpoint()
        writes.archive.update((f"aside-0-{name}", text) for name, text in self.set_aside.items())
        writes.put.update(
            (blobs.record_name(record), blobs.write_record(record)) for record in self.journal.records
        )
        return Writes(writes.archive, writes.put)


def _shelf_of(key: str) -> str:
    return PREP if key.partition("/")[0] in PREP_KINDS else PLAY


def _main_line(records: list[Record]) -> list[Record]:
    """Where two records share a parent, the longer line wins, and then the lower id."""
    by_id = {record.head.id: record for record in records}
    latest_first = sorted(records, key=lambda record: (-record.head.seq, record.head.id))
    line: list[Record] = []
    for record in latest_first:
        parent = by_id.get(line[-1].head.parent) if line else None
        if not line or record is parent or (parent is None and record.head.seq < line[-1].head.seq):
            line.append(record)
    return line[::-1]
