"""Foundry's compendiums since v11, each a folder of LevelDB files whose values are JSON documents."""

import json
import re
from collections.abc import Iterator
from io import BytesIO

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.contents import Contents
from pyrules.importers.files import File
from pyrules.importers.limits import DEEPEST, MOST_BYTES, check_rows, check_size, too_deep
from pyrules.importers.reading import Place
from pyrules.steps import Steps
from pyrules.text.nesting import depth_of

Write = tuple[int, bytes, bytes]  # its sequence number, key and value; a deletion has no value

_OWN_FILE = re.compile(r"\d{6}\.(?:ldb|log)|CURRENT|LOCK|LOG(?:\.old)?|MANIFEST-\d+")
_LOG_BLOCK = 32768
_FOOTER = 48


def add_databases(contents: Contents, files: list[File]) -> Steps[list[File]]:
    """Takes the latest value of each key, and returns the files that are no part of a database."""
    latest: dict[tuple[str, bytes], Write] = {}
    others = []
    try:
        for file in files:
            folder, _slash, name = file.name.rpartition("/")
            if not _OWN_FILE.fullmatch(name) or not isinstance(file.data, bytes):
                others.append(file)
            elif name.endswith((".ldb", ".log")):
                for write in (_table if name.endswith(".ldb") else _log)(file.data):
                    latest[folder, write[1]] = max(write, latest.get((folder, write[1]), write))
                    check_rows(len(latest) // 10)  # an actor's items are keys too
                    yield 0
        for (folder, key), (_sequence, _key, value) in latest.items():
            if depth_of(text := value.decode(), DEEPEST) is None:
                raise too_deep()
            if text and isinstance(document := json.loads(text), dict):
                contents.documents.append((Place(folder), document | {"_key": key.decode()}))
            yield 1
    except (ValueError, IndexError):
        raise Refusal(
            _("This compendium is damaged or cut off. Close Foundry, and copy its folder again.")
        ) from None
    return others


def _number(stream: BytesIO) -> int:
    """Seven bits a byte, lowest first."""
    number = 0
    for shift in range(0, 64, 7):
        byte = stream.read(1)[0]
        number |= (byte & 127) << shift
        if byte < 128:
            break
    return number


def _fixed(stream: BytesIO, size: int) -> int:
    return int.from_bytes(stream.read(size), "little")


def _log(data: bytes) -> Iterator[Write]:
    """Batches of writes, cut into fragments that each have a header and stay within a block."""
    batch = b""
    for start in range(0, len(data), _LOG_BLOCK):
        block = BytesIO(data[start : start + _LOG_BLOCK])
        while len(header := block.read(7)) == 7:
            batch += block.read(int.from_bytes(header[4:6], "little"))
            if header[6] in (1, 4):  # a whole batch, or its last fragment
                stream, batch = BytesIO(batch), b""
                first, count = _fixed(stream, 8), _fixed(stream, 4)
                for sequence in range(first, first + count):
                    has_value, key = stream.read(1)[0], stream.read(_number(stream))
                    yield sequence, key, stream.read(_number(stream)) if has_value else b""


def _table(data: bytes) -> Iterator[Write]:
    """The footer points to an index, whose values point to the blocks of data."""
    footer = BytesIO(data[-_FOOTER:])
    _number(footer), _number(footer)  # where the filters are
    for _last_key, pointer in _block(data, footer):
        for key, value in _block(data, BytesIO(pointer)):
            yield int.from_bytes(key[-7:], "little"), key[:-8], value


def _block(data: bytes, pointer: BytesIO) -> Iterator[tuple[bytes, bytes]]:
    start, size = _number(pointer), _number(pointer)
    block = _unsnapped(data[start : start + size]) if data[start + size] else data[start : start + size]
    end = len(block) - 4 * (int.from_bytes(block[-4:], "little") + 1)
    stream, key = BytesIO(block), b""
    while stream.tell() < end:
        shared, own, length = _number(stream), _number(stream), _number(stream)
        key = key[:shared] + stream.read(own)
        yield key, stream.read(length)


def _unsnapped(packed: bytes) -> bytes:
    """Snappy: literal bytes, and copies of what came before. Its libraries are not pure Python."""
    stream, plain = BytesIO(packed), bytearray()
    check_size(size := _number(stream), MOST_BYTES)
    while len(plain) < size:
        tag = stream.read(1)[0]
        kind, length = tag & 3, (tag >> 2) + 1
        if kind == 0:
            plain += stream.read(_fixed(stream, length - 60) + 1 if length > 60 else length)
            continue
        back = (tag >> 5) << 8 | _fixed(stream, 1) if kind == 1 else _fixed(stream, 2 * (kind - 1))
        length = (tag >> 2 & 7) + 4 if kind == 1 else length
        if not 0 < back <= len(plain):
            raise ValueError(back)
        plain += (
            (plain[-back:][:length] * (length // back + 1))[:length]
            if back < length
            else plain[len(plain) - back : len(plain) - back + length]
        )
    return bytes(plain)
