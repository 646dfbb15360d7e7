"""A save file as the blobs of a new store, made in short steps."""

from collections.abc import Iterator
from itertools import groupby

from attrs import Factory, define, evolve

from pyrules.engine.record import Head, Record
from pyrules.engine.state import Changes
from pyrules.i18n import _
from pyrules.storage import blobs, gaps, lines
from pyrules.storage.export import CHAPTERS_AT_ONCE
from pyrules.storage.opening import open_store
from pyrules.storage.save_file import Saved, read_save
from pyrules.storage.store import Store, last_to_archive


@define
class Restore:
    """`steps` fills `archive` as it goes, and `put` at the end. The caller may empty `archive` meanwhile."""

    content: bytes | bytearray
    archive: dict[str, str] = Factory(dict)
    put: dict[str, str] = Factory(dict)
    saved: Saved = Factory(Saved)
    store: Store = Factory(Store)

    def steps(self) -> Iterator[float]:
        saved, store, journal = self.saved, self.store, self.store.journal
        yield from (read / 2 for read in read_save(self.content, saved))
        self.content = b""
        cut = last_to_archive(lines.seq_of(saved.history[-1])) if saved.history else 0
        for number, group in groupby(saved.history, lambda line: blobs.chapter_of(lines.seq_of(line))):
            if number * blobs.CHAPTER <= cut:
                self._archive(number, list(group))
            else:
                for line in group:
                    journal.append(lines.read_line(line))
            if not number % CHAPTERS_AT_ONCE:
                yield 0.5 + min(1, number * blobs.CHAPTER / (cut + 1)) / 2
        if journal.base.seq < cut:
            saved.problems.append(gaps.lost_from_log(journal.base.seq + 1, cut))
            journal.base = evolve(journal.base, seq=cut)
        self._take_state()
        yield 1
        self.archive.update((f"aside-0-{name}", text) for name, text in saved.set_aside.items())
        store.mended = True
        writes = store.checkpoint()
        self.archive.update(writes.archive)
        self.put = writes.put | {
            blobs.record_name(one.head): blobs.write_record(one) for one in journal.records
        }

    def _archive(self, number: int, chapter: list[str]) -> None:
        """Opening reports the gaps among the loose records, and this those among the rest."""
        journal = self.store.journal
        last = journal.base.seq
        for line in chapter:
            if (seq := lines.seq_of(line)) > last + 1:
                self.saved.problems.append(gaps.lost_from_log(last + 1, seq - 1))
            journal.campaign.apply(lines.changes_in(line))
            last = seq
        journal.base = lines.read_line(chapter[-1]).head
        self.archive[blobs.chapter_name(number)] = blobs.write_chapter(chapter)
        self.store.archive.add(blobs.chapter_name(number))

    def _take_state(self) -> None:
        """Where the file's state differs from its history, the state wins. A damaged entry doesn't."""
        journal = self.store.journal
        changes: Changes = {}
        for kind, entries in self.saved.state.items():
            replayed = journal.campaign.kinds[kind].texts
            changes |= {f"{kind}/{id}": None for id in replayed if id not in entries}
            changes |= {
                f"{kind}/{id}": text for id, text in entries.items() if text and text != replayed.get(id)
            }
        if changes:
            last, summary = journal.head, _("Restored from a file")
            journal.append(
                Record(
                    Head(last.seq + 1, f"restore_{last.seq}", last.id, last.at, "restore", summary), changes
                )
            )


def load(content: bytes) -> Store:
    """A save file as a store that is all in memory."""
    restore = Restore(content)
    for _progress in restore.steps():
        pass
    store = open_store(restore.put, restore.archive)
    store.in_memory = restore.archive
    store.problems[:0] = restore.saved.problems
    return store
