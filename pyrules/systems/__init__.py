"""Game systems' actors, live or exported, as characters and monsters."""

from pyrules.systems.exported import is_actor, read_actor
from pyrules.systems.live import paths, refresh

__all__ = ["is_actor", "paths", "read_actor", "refresh"]
