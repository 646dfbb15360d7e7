"""The typed requests and replies by which a host plays a campaign. docs/architecture.md describes them."""

from pyrules.protocol.session import Session, view_context
from pyrules.protocol.warm_up import warm_up

__all__ = ["Session", "view_context", "warm_up"]
