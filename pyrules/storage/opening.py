"""Opening a campaign from a host's blobs. Whatever is damaged, missing or in conflict is reported."""

from collections.abc import Iterable

from attrs import evolve

from pyrules.engine.record import Record
from pyrules.i18n import _
from pyrules.storage import blobs, gaps, lines
from pyrules.storage.blobs import CHAPTER, PARTS, PLAY, PREP, Checkpoint, Damaged, Inventory, Texts
from pyrules.storage.migrations import format_1
from pyrules.storage.store import Store, last_to_archive


def open_store(stored: Texts, archive: Iterable[str]) -> Store:
    """`stored` has the loose blobs, and any from the archive that were asked for."""
    return _Opening(stored, set(archive)).open()


class _Opening:
    def __init__(self, stored: Texts, archive: set[str]) -> None:
        self.stored = stored
        self.store = Store(archive=archive)
        self.journal = self.store.journal

    def open(self) -> Store:
        store = self.store
        records = self._read_records()
        sound = {part: found for part in PARTS if (found := self._read_checkpoint(part))}
        included = {part: sound[part].head.seq if part in sound else 0 for part in PARTS}
        store.prep_seq, contents = included[PREP], Inventory()
        if PLAY in sound:
            self.journal.base, contents = sound[PLAY].head, sound[PLAY].contents
            if PREP in sound and included[PREP] >= contents.prep:  # no record since has changed the prep
                included[PREP] = max(included.values())
        absorbed = {*contents.absorbed, *self._replay_archive(included)}
        self._find_lost_chapters(contents, min(included.values()))
        store.superseded += (name for name, record in records.items() if record.head.id in absorbed)
        loose = {name: record for name, record in records.items() if record.head.id not in absorbed}
        archived = max(store.chapters, default=0) * CHAPTER
        self._replay_loose(loose, included[PREP], archived)
        if self.journal.head.seq < max(contents.through, archived and archived + CHAPTER):
            store.problems.append(gaps.lost_from(self.journal.head.seq + 1))
            store.mended = True
        if (
            not self.journal.steps and self.journal.base.seq < archived
        ):  # play goes on after a damaged chapter
            self.journal.base = evolve(self.journal.base, seq=archived)
            store.incomplete.update(PARTS)
        store.old_format = {
            name: text
            for name, text in self.stored.items()
            if text and text.startswith(format_1.SEAL) and name not in store.archive
        }
        return store

    def _set_aside(self, name: str, problem: str) -> None:
        self.store.problems.append(problem)
        if (text := self.stored[name]) is not None:
            self.store.set_aside[name] = text

    def _read_records(self) -> dict[str, Record]:
        records = {}
        for name in sorted(name for name in self.stored if name.startswith("record-")):
            try:
                records[name] = blobs.read_record(self.stored[name])
            except Damaged:
                self._set_aside(name, _damaged(name))
        return records

    def _read_checkpoint(self, part: str) -> Checkpoint | None:
        """Fill the campaign from the latest sound checkpoint of this part."""
        sound: dict[str, Checkpoint] = {}
        damaged = []
        for name in sorted(name for name in self.stored if blobs.is_checkpoint(name, part)):
            try:
                sound[name] = blobs.read_checkpoint(self.stored[name])
            except Damaged:
                damaged.append(name)
        for name in damaged:
            if not sound or self.stored[name] is not None:  # an unreadable one stays, and may be old news
                self._set_aside(name, _("{name} is damaged. It was rebuilt from the log.", name=name))
        self.store.checkpoints[part] = list(sound)
        latest = max(sound.values(), key=lambda checkpoint: checkpoint.head.seq, default=None)
        if latest:
            self.journal.campaign.apply(latest.entries)
        return latest

    def _replay_archive(self, included: dict[str, int]) -> list[str]:
        """Apply what the archive has and the checkpoints don't include. Returns those records' ids."""
        store, journal, ids = self.store, self.journal, []
        last = min(included.values())
        names = (blobs.chapter_name(number) for number in store.chapters if number * CHAPTER > last)
        for name, text in blobs.fetch(names, self.stored).items():
            sound, damaged = blobs.chapter_lines(text)
            if damaged:
                store.problems.append(_damaged(name))
            store.last_chapter = sound
            for record in map(lines.read_line, sound):
                seq = record.head.seq
                if seq > last + 1:
                    self._archive_lacks(last + 1, seq - 1, included)
                lacking = (key for key in record.changes if seq > included[blobs.part_of(key)])
                journal.campaign.apply({key: record.changes[key] for key in lacking})
                journal.base = max(journal.base, record.head, key=lambda head: head.seq)
                last = max(last, seq)
                ids.append(record.head.id)
            store.mended = True
        if last < journal.base.seq:
            self._archive_lacks(last + 1, journal.base.seq, included)
            store.mended = True
        return ids

    def _archive_lacks(self, first: int, last: int, included: dict[str, int]) -> None:
        self.store.problems.append(gaps.lost(first, last))
        self.store.incomplete.update(part for part in PARTS if included[part] < last)

    def _find_lost_chapters(self, contents: Inventory, included: int) -> None:
        """The checkpoints hold what these changed, so only the log is the poorer."""
        for number in self.store.lost_chapters:
            if number not in contents.lost and number * CHAPTER <= included:
                self.store.problems.append(gaps.lost_from_log((number - 1) * CHAPTER + 1, number * CHAPTER))
                self.store.mended = True

    def _replay_loose(self, loose: dict[str, Record], prep_seq: int, archived: int) -> None:
        journal = self.journal
        line = main_line([record for record in loose.values() if record.head.seq > journal.base.seq])
        if line and journal.base.seq < min(
            line[0].head.seq - 1, max(archived, last_to_archive(line[-1].head.seq))
        ):
            self.store.incomplete.update(PARTS)  # the gap before them lies in the archive
        for record in line:
            seq, last = record.head.seq, journal.head
            if record.head.parent != last.id or seq != last.seq + 1:
                journal.stop_undo()
                self.store.problems.append(gaps.lost(min(last.seq + 1, seq - 1), seq - 1))
            journal.append(record)
            if seq <= prep_seq:  # the prep part is ahead, so what came before is unknown
                journal.stop_undo()
        for name, record in loose.items():
            if record.head.id not in journal.steps:
                what = record.head.summary
                self._set_aside(
                    name, _("“{what}” clashed with another command, and was set aside.", what=what)
                )


def _damaged(name: str) -> str:
    return _("{name} is damaged. It is kept, and the rest is open.", name=name)


def main_line(records: list[Record]) -> list[Record]:
    """Where two records share a parent, the longer line wins, and then the lower id."""
    by_id = {record.head.id: record for record in records}
    latest_first = sorted(records, key=lambda record: (-record.head.seq, record.head.id))
    line: list[Record] = []
    for record in latest_first:
        parent = by_id.get(line[-1].head.parent) if line else None
        if not line or record is parent or (parent is None and record.head.seq < line[-1].head.seq):
            line.append(record)
    return line[::-1]
