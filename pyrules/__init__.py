"""Foreboding's rules: monster lore and wandering monsters. docs/python-api.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyrules.api import *  # noqa: F403


def __getattr__(name: str) -> Any:
    """The API loads on first use, so that the command line starts quickly."""
    if name[0].isupper() or name in ("__all__", "notes_of", "label"):
        return getattr(import_module("pyrules.api"), name)
    raise AttributeError(name)
