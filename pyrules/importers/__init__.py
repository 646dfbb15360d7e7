"""Tables and bestiaries from files and pasted text, and game systems' actors."""

from pyrules.importers.reading import Entry, Reading, Table

__all__ = ["Entry", "Reading", "Table", "read"]


def read(data: bytes | str, name: str = "") -> Reading:
    """What a file's bytes, or pasted text, say. `name` is the file's, and names a table that has no title.

    Raises `Refusal`, with the cause, if nothing can be read.

    >>> table = read("1-4 2d4 goblins\\n5-6 Owlbear (1)", "marsh.txt").tables[0]
    >>> table.name, table.dice, table.rows[0].monster, table.rows[0].number
    ('marsh', '1d6', 'goblins', '2d4')
    """
    from pyrules.importers.reader import read_file

    return read_file(data, name)
