"""The hosts' one way in: a JSON request, and a JSON reply. docs/architecture.md has the protocol."""

from pyrules.door.door import Door, look
from pyrules.door.warm import warm_up

__all__ = ["Door", "look", "warm_up"]
