"""Tables and bestiaries from files and pasted text. Every part of the input is used or listed as left out."""

from os import PathLike

from pyrules.importers.reading import ImportedRow, ImportedTable, LeftOut, Reading, Role

__all__ = ["ImportedRow", "ImportedTable", "LeftOut", "Reading", "Role", "read", "read_paths"]


def read(data: bytes | str, name: str = "", language: str = "") -> Reading:
    """What a file's bytes, or pasted text, say. Raises `Refusal`, with the cause, if nothing can be read.

    `name` is the file's, and names a table that has no title. `language`, such as "ru", picks the code page
    for text that isn't Unicode; it defaults to the locale's.

    >>> table = read("1-4 2d4 goblins\\n5-6 Owlbear (1)", "marsh.txt").tables[0]
    >>> table.name, table.dice, table.rows[0].monster, table.rows[0].number
    ('marsh', '1d6', 'goblins', '2d4')
    """
    from pyrules.importers.files import File
    from pyrules.importers.reader import read_files

    return read_files([File(name, data)], language)


def read_paths(*paths: str | PathLike[str], language: str = "") -> Reading:
    """`read` for files and folders on disk, taken together so that links between them are followed."""
    from pyrules.importers.files import files_at
    from pyrules.importers.reader import read_files

    return read_files(files_at(*paths), language)
