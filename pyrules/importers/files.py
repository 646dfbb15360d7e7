"""The files of one import, from disk or from a zip, and their text."""

import locale
import os
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath

from attrs import frozen

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.limits import MOST_BYTES, MOST_UNPACKED, check_files, check_size

# Excel and Notepad save text in the Windows code page of the user's language.
_CODE_PAGES = {
    "cp1250": "pl cs sk hu ro hr sl sq bs", "cp1251": "ru uk be bg sr mk kk", "cp1253": "el",
    "cp1254": "tr az", "cp1255": "he", "cp1256": "ar fa", "cp1257": "lt lv et", "cp874": "th", "cp932": "ja",
    "cp949": "ko", "cp950": "zh-tw zh-hk zh-hant", "gbk": "zh",
}  # fmt: skip
_NO_TEXT = re.compile(
    r".*\.(?:png|jpe?g|gif|webp|svg|ico|mp[34]|ogg|wav|webm|woff2?|ttf|otf|css|m?js|ts|py)", re.I
)


@frozen
class File:
    name: str  # with its folders, if it came in one; pasted text has none
    data: bytes | str


def title_of(file_name: str) -> str:
    """A second download, "marsh (1).csv", is still "marsh"."""
    return re.sub(r" ?\(\d+\)$", "", PurePosixPath(file_name[-200:]).stem).replace("_", " ").strip()


def is_hidden(name: str) -> bool:
    """Such as .git and .obsidian, which are no part of what the GM keeps."""
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)


def holds_no_text(name: str) -> bool:
    """A picture, a sound, a font or a program."""
    return bool(_NO_TEXT.fullmatch(name))


def files_at(*paths: str | os.PathLike[str]) -> list[File]:
    """Each file, and all that each folder holds."""
    named: list[tuple[str, Path]] = []
    try:
        for path in map(Path, paths):
            if not path.is_dir():
                named.append((path.name, path))
                continue
            for inner in path.rglob("*"):
                if inner.is_file() and not is_hidden(name := inner.relative_to(path).as_posix()):
                    named.append((f"{path.resolve().name}/{name}", inner))
                    check_files(len(named))
        texts = {path for name, path in named if len(named) == 1 or not holds_no_text(name)}
        check_size(
            sum(path.stat().st_size for path in texts),
            MOST_UNPACKED if texts - {*map(Path, paths)} else MOST_BYTES,
        )
        return [File(name, _bytes_of(path) if path in texts else b"") for name, path in sorted(named)]
    except OSError as error:
        raise Refusal(_("{name} can't be opened: {why}.", name=error.filename, why=error.strerror)) from None


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def unzipped(file: File) -> Iterator[File]:
    """The files in a zip. Any other file, a workbook too, is itself."""
    if not (isinstance(file.data, bytes) and file.data.startswith(b"PK\3\4")):
        yield file
        return
    import zlib
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(BytesIO(file.data)) as archive:
            if {"[Content_Types].xml", "xl/workbook.xml", "word/document.xml", "mimetype"} & {
                *archive.namelist()
            }:
                yield file
                return
            members = [one for one in archive.infolist() if not one.is_dir() and not is_hidden(one.filename)]
            check_files(len(members))
            check_size(
                sum(one.file_size for one in members if not holds_no_text(one.filename)), MOST_UNPACKED
            )
            for one in sorted(members, key=lambda one: one.filename):
                yield File(one.filename, b"" if holds_no_text(one.filename) else archive.read(one))
    except (BadZipFile, RuntimeError, EOFError, OSError, ValueError, zlib.error) as error:
        raise Refusal(
            _("This file is damaged, locked or cut off ({cause}).", cause=str(error)[:100])
        ) from None


def decoded(data: bytes, language: str) -> str | None:
    """Unicode, or else the code page of `language`, which defaults to the locale's."""
    from charset_normalizer import from_bytes

    tag = (language or _locale_language()).lower().replace("_", "-")
    pages = (page for page, tags in _CODE_PAGES.items() if re.match(rf"(?:{tags.replace(' ', '|')})\b", tag))
    encodings = ["utf_8", "utf_16", "utf_32", next(pages, "cp1252")]
    # With no sample to judge, the first that fits wins. Judged, UTF-8 with emoji looks like a code page.
    text = from_bytes(data, steps=1, chunk_size=1, cp_isolation=encodings, preemptive_behaviour=False).best()
    return None if text is None else str(text)


def _locale_language() -> str:
    stated = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_CTYPE", "LANG"))
    named = (name for name in stated if name and name.partition(".")[0] not in ("C", "POSIX", "UTF-8"))
    return next(named, "") or locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
