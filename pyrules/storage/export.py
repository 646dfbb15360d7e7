"""Writing the save file, a part at a time. Entries and records are JSON text already, so none is decoded."""

from zlib import crc32

from attrs import Factory, define

from pyrules.engine.codec import dumps
from pyrules.storage import blobs, lines
from pyrules.storage.blobs import Texts
from pyrules.storage.store import Store

FORMAT = "foreboding-campaign"
# What stands between the file's parts. Reading finds them by these.
STATE = f'{{"format":"{FORMAT}","version":{blobs.VERSION},\n"state":{{\n'
HISTORY = '\n},\n"history":[\n'
SET_ASIDE = '\n],\n"set_aside":'
CHECKSUM = ',\n"checksum":'
NEXT_KIND, NEXT_RECORD = ",\n\n", ",\n"
CHAPTERS_AT_ONCE = 20


def ending(checksum: int) -> str:
    return f'{CHECKSUM}"{checksum:08x}"}}\n'


@define
class Export:
    """One export in progress. A part that needs the archive raises `Need`, and can be asked for again."""

    store: Store
    done: int = 0
    _checksum: int = 0
    _any_history: bool = False
    _damaged: list[tuple[str, str]] = Factory(list)

    @property
    def parts(self) -> int:
        return len(self.store.journal.campaign.kinds) + -(-len(self.store.chapters) // CHAPTERS_AT_ONCE) + 1

    def next_part(self, brought: Texts) -> str:
        kinds = list(self.store.journal.campaign.kinds.values())
        if self.done < len(kinds):
            entries = kinds[self.done]
            members = lines.write_entries(dict(sorted(entries.texts.items())), "\n")
            text = f'{NEXT_KIND if self.done else STATE}"{entries.kind}":{members}'
            text += HISTORY if entries is kinds[-1] else ""
        elif self.done < self.parts - 1:
            start = (self.done - len(kinds)) * CHAPTERS_AT_ONCE
            text = self._chapters(self.store.chapters[start : start + CHAPTERS_AT_ONCE], brought)
        else:
            text = self._rest(brought)
        self.done += 1
        self._checksum = crc32(text.encode(), self._checksum)
        return text + ending(self._checksum) if self.done == self.parts else text

    def _history(self, records: list[str]) -> str:
        gap = NEXT_RECORD if records and self._any_history else ""
        self._any_history |= bool(records)
        return gap + NEXT_RECORD.join(records)

    def _chapters(self, numbers: list[int], brought: Texts) -> str:
        records = []
        for name, text in self.store.fetch([*map(blobs.chapter_name, numbers)], brought).items():
            sound, damaged = blobs.chapter_lines(text)
            records += sound
            self._damaged += [(name, part) for part in damaged]
        return self._history(records)

    def _rest(self, brought: Texts) -> str:
        store = self.store
        archived = store.fetch([name for name in store.archive if name.startswith("aside-")], brought)
        aside = [(name.split("-", 2)[-1], text or "") for name, text in archived.items()]
        kept = [
            {"name": name, "text": text} for name, text in (*store.set_aside.items(), *aside, *self._damaged)
        ]
        return self._history([*map(lines.write_line, store.journal.records)]) + SET_ASIDE + dumps(kept)


def write_save(store: Store) -> str:
    export = Export(store)
    return "".join(export.next_part({}) for _part in range(export.parts))
