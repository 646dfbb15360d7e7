"""The GM's edits, and drafting. Importing this package registers their commands."""

from pyrules.prep import (
    bulk,
    cells,
    drafting,
    exports,
    links,
    monsters,
    party,
    regions,
    rows,
    settings,
    splitting,
)

__all__ = [
    "bulk",
    "cells",
    "drafting",
    "exports",
    "links",
    "monsters",
    "party",
    "regions",
    "rows",
    "settings",
    "splitting",
]
