"""The campaign as it was before it was migrated, as a save file that the earlier Foreboding opens."""

from contextlib import suppress

from pyrules.engine.record import Record
from pyrules.engine.state import Changes
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.storage import blobs, lines
from pyrules.storage.blobs import Damaged, Texts
from pyrules.storage.export import FORMAT
from pyrules.storage.migrations import format_1
from pyrules.storage.opening import main_line
from pyrules.storage.store import BACKUP, Store


def write_backup(store: Store, brought: Texts) -> str:
    if not store.has_backup:
        raise Refusal(_("This campaign has no backup from an earlier version."))
    names = [name for name in store.archive if name.startswith((BACKUP, "chapter-"))]
    entries: Changes = {}
    records, included = {}, {}
    for name, text in store.fetch(names, brought).items():
        for part in [text] if name.startswith(BACKUP) else blobs.chapter_parts(text):
            with suppress(Damaged):
                version, body = blobs.unseal(part)
                if version == 1:
                    head, cards, changes = format_1.split(body)
                    if name.removeprefix(BACKUP) in format_1.CHECKPOINTS.values():
                        entries.update(changes)
                        included[name.removeprefix(BACKUP)] = head.seq
                    else:
                        records[head.id] = Record(head, changes, cards)
    history = main_line(list(records.values()))
    for record in history:
        for key, text in record.changes.items():
            if record.head.seq > included.get(format_1.CHECKPOINTS[blobs.part_of(key)], 0):
                entries[key] = text
    state: dict[str, Changes] = {}
    for key, text in entries.items():
        kind, _slash, id = key.partition("/")
        state.setdefault(kind, {}).update({id: text} if text else {})
    kinds = ",\n".join(f'"{kind}":{lines.write_entries(of_kind)}' for kind, of_kind in state.items())
    played = ",\n".join(map(lines.write_line, history))
    return (
        f'{{"format":"{FORMAT}","version":1,\n"state":{{{kinds}}},\n"history":[{played}],\n"set_aside":[]}}\n'
    )
