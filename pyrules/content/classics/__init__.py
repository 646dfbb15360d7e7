"""The classics: our own entries on the monsters that most games share (L24). They load on first use."""

from pyrules.content.classics.entries import Classic, entry, known_names
from pyrules.content.classics.matching import find

__all__ = ["Classic", "entry", "find", "known_names"]
