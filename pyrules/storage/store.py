"""What a host's store holds, and the checkpoints that keep opening it quick."""

from itertools import groupby

from attrs import Factory, define, frozen

from pyrules.engine.journal import Journal, Step
from pyrules.engine.record import Record
from pyrules.engine.state import Changes
from pyrules.storage import blobs, lines
from pyrules.storage.blobs import CHAPTER, PLAY, PREP, Checkpoint, Inventory, Texts

BACKUP = "format-1-"  # starts the name of a blob's copy from before it was migrated


@frozen
class Writes:
    """In this order, so that stopping part-way loses nothing."""

    archive: dict[str, str] = Factory(dict)
    put: dict[str, str] = Factory(dict)
    drop: list[str] = Factory(list)


def last_to_archive(seq: int) -> int:
    """A chapter's worth of records stays loose, for undo."""
    return max(0, seq // CHAPTER - 1) * CHAPTER


@define
class Store:
    journal: Journal = Factory(Journal)  # the loose records
    archive: set[str] = Factory(set)
    in_memory: Texts = Factory(dict)  # the archive itself, where there is no host to keep it
    problems: list[str] = Factory(list)
    checkpoints: dict[str, list[str]] = Factory(dict)  # the sound ones' names, by part
    prep_seq: int = 0  # the record as of which the prep part was written
    # The parts that lack archived commands. They get no checkpoint, so that what is found again still counts.
    incomplete: set[str] = Factory(set)
    # What the next checkpoint puts right:
    set_aside: dict[str, str] = Factory(dict)  # damaged or clashing blobs, as they were found
    superseded: list[str] = Factory(list)  # archived already, but not dropped
    old_format: dict[str, str] = Factory(dict)  # loose blobs in an older format
    last_chapter: list[str] = Factory(list)  # its lines, if opening had to read it
    mended: bool = False  # opening had to make up for a loss

    @property
    def chapters(self) -> list[int]:
        return sorted(
            int(name[8:]) for name in self.archive if name[:8] == "chapter-" and name[8:].isdecimal()
        )

    @property
    def lost_chapters(self) -> list[int]:
        return sorted(set(range(1, self.journal.base.seq // CHAPTER + 1)).difference(self.chapters))

    @property
    def has_backup(self) -> bool:
        return any(name.startswith(BACKUP) for name in self.archive)

    @property
    def checkpoint_due(self) -> bool:
        oldest = next(iter(self.journal.steps.values()), None)
        too_old = oldest and oldest.record.head.seq <= last_to_archive(self.journal.head.seq)
        to_rewrite = self.mended and self.journal.base.seq and self.incomplete != {PREP, PLAY}
        return bool(too_old or to_rewrite or self.old_format)

    def fetch(self, names: list[str], brought: Texts) -> dict[str, str | None]:
        return blobs.fetch(names, self.in_memory or brought)

    def read_chapter(self, number: int, brought: Texts) -> list[Record]:
        (text,) = self.fetch([blobs.chapter_name(number)], brought).values()
        return [lines.read_line(line) for line in blobs.chapter_lines(text)[0]]

    def checkpoint(self) -> Writes:
        """Move old records into chapters, and migrate the rest. If the writes fail, open the store again."""
        if not self.checkpoint_due:
            return Writes()
        journal, cut = self.journal, last_to_archive(self.journal.head.seq)
        old = [record for record in journal.records if record.head.seq <= cut]
        kept = list(journal.steps.values())[len(old) :]
        writes = Writes(drop=[*self.superseded, *(blobs.record_name(record.head) for record in old)])
        writes.archive.update((BACKUP + name, text) for name, text in self.old_format.items())
        writes.archive.update(
            (f"aside-{journal.head.seq}-{name}", text) for name, text in self.set_aside.items()
        )
        writes.drop.extend(self.set_aside)
        writes.archive.update(self._chapters_of(old))
        self.archive.update(writes.archive)
        journal.base = old[-1].head if old else journal.base
        if journal.base.seq:
            self._write_parts(writes, old, kept)
        for step in kept:
            if (name := blobs.record_name(step.record.head)) in self.old_format:
                writes.put[name] = blobs.write_record(step.record)
        journal.keep_only(kept)
        self.set_aside, self.superseded, self.old_format, self.last_chapter = {}, [], {}, []
        self.mended = False
        return Writes(writes.archive, writes.put, [name for name in writes.drop if name not in writes.put])

    def _chapters_of(self, old: list[Record]) -> dict[str, str]:
        """A chapter that the archive has in part keeps what it has."""
        chapters = {}
        for number, records in groupby(old, lambda record: blobs.chapter_of(record.head.seq)):
            had = [line for line in self.last_chapter if blobs.chapter_of(lines.seq_of(line)) == number]
            chapters[blobs.chapter_name(number)] = blobs.write_chapter(
                [*had, *map(lines.write_line, records)]
            )
        return chapters

    def _write_parts(self, writes: Writes, old: list[Record], kept: list[Step]) -> None:
        journal, parts = self.journal, [PLAY]
        changed = any(blobs.part_of(key) == PREP for record in old for key in record.changes)
        if changed or self.mended or self.old_format or not self.checkpoints.get(PREP):
            parts, self.prep_seq = [PREP, PLAY], journal.base.seq
        absorbed = tuple(record.head.id for record in old[-2 * CHAPTER :])
        contents = Inventory(journal.head.seq, self.prep_seq, absorbed, tuple(self.lost_chapters))
        for part in (part for part in parts if part not in self.incomplete):
            name = blobs.checkpoint_name(part, journal.head)
            writes.put[name] = blobs.write_checkpoint(
                Checkpoint(journal.base, self._entries(part, kept), contents)
            )
            writes.drop.extend(self.checkpoints.get(part, ()))
            self.checkpoints[part] = [name]

    def _entries(self, part: str, later: list[Step]) -> Changes:
        """One part's entries, as they stood before the `later` steps."""
        kinds = {kind: e for kind, e in self.journal.campaign.kinds.items() if blobs.part_of(kind) == part}
        entries: Changes = {f"{kind}/{id}": text for kind, e in kinds.items() for id, text in e.texts.items()}
        for step in reversed(later):
            entries.update((key, text) for key, text in step.before.items() if key.partition("/")[0] in kinds)
        return {key: text for key, text in entries.items() if text is not None}
