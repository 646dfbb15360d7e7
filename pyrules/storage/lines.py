"""Records and entries as JSON text with a tab on each side of every value.

Encoded values hold no tab or line break, so this text is taken apart without being parsed. Blobs and the
save file share it, which makes export and restore little more than copying.
"""

import json
from collections.abc import Mapping, Sequence

from pyrules.engine.codec import decode, dumps, encode
from pyrules.engine.record import Head, Record
from pyrules.engine.state import Changes

_BEFORE_SEQ = len('{"head":\t{"seq":')


def write_entries(entries: Mapping[str, str | None], gap: str = "\t") -> str:
    members = (f"{dumps(key)}:\t{text or 'null'}" for key, text in entries.items())
    return f"{{{gap}{f'{gap},'.join(members)}{gap}}}" if entries else "{}"


def read_entries(text: str) -> Changes:
    return _entries(text.replace("\n", "\t").split("\t")[1:-1])


def _entries(fields: Sequence[str]) -> Changes:
    return {
        _key(key): None if text == "null" else text
        for key, text in zip(fields[::2], fields[1::2], strict=True)
    }


def _key(field: str) -> str:
    quoted = field.lstrip(",")[:-1]
    return str(json.loads(quoted)) if "\\" in quoted else quoted[1:-1]


def write_line(record: Record) -> str:
    head, changes = encode(record.head), write_entries(record.changes)
    return f'{{"head":\t{head}\t,"cards":\t{record.cards_text}\t,"changes":{changes}}}'


def read_line(line: str) -> Record:
    fields = line.split("\t")
    return Record(decode(fields[1], Head), _entries(fields[5:-1]), fields[3])


def changes_in(line: str) -> Changes:
    return _entries(line.split("\t")[5:-1])


def seq_of(line: str) -> int:
    return int(line[_BEFORE_SEQ : line.index(",")])
