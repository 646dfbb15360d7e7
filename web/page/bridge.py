"""Values between Python and JavaScript."""

import json
from typing import Any

from pyscript import window
from pyscript.ffi import to_js as js

__all__ = ["js", "plain"]


def plain(value: Any) -> Any:
    """A small JavaScript value as Python's own, with None for null."""
    return json.loads(window.JSON.stringify(value) or "null")
