"""Values between Python and JavaScript."""

import json
from typing import Protocol, TypeVar, cast

from pyscript import ffi, window

from pyrules.engine.codec import converter

T = TypeVar("T")
Fields = dict[str, object]  # a control's arguments, or a place


class Js(Protocol):
    """A JavaScript value that Python only passes on, so that megabytes are not copied."""


def to_js(value: object) -> Js:
    """Dicts become objects, and functions can be called from JavaScript."""
    return cast(Js, ffi.to_js(value))


def message_to_js(message: object, **more: object) -> Js:
    """A request or a reply, as the protocol writes it."""
    return to_js(converter.unstructure(message) | more)


def from_js(value: Js, _kind: type[T]) -> T:
    """A small JavaScript value as the dicts and lists that `_kind` describes."""
    return cast(T, json.loads(window.JSON.stringify(value) or "null"))


def message_from_js(value: Js, kind: type[T]) -> T:
    return converter.structure(from_js(value, Fields), kind)
