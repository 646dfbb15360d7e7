"""The hosts' one way in: a JSON request, and a JSON reply. docs/architecture.md has the protocol."""

from pyrules.protocol.session import Session, view_context
from pyrules.protocol.warm_up import warm_up

__all__ = ["Session", "view_context", "warm_up"]
