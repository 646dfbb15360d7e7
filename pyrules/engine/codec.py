"""Typed values to and from JSON."""

import json
from collections.abc import Callable
from enum import Enum, StrEnum
from functools import lru_cache
from math import isfinite
from typing import Any, TypeVar, get_args, get_origin

from cattrs import transform_error
from cattrs.cols import homogenous_tuple_structure_factory
from cattrs.preconf.json import JsonConverter
from cattrs.strategies import configure_tagged_union
from cattrs.v import format_exception

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.cards import Card

T = TypeVar("T")

converter = JsonConverter(omit_if_default=True, forbid_extra_keys=True)


@converter.register_structure_hook
def _text(value: Any, kind: type[str]) -> str:
    """`kind` may be an enumeration, whose members go by their keys or their English labels."""
    if not isinstance(value, str):
        raise TypeError
    if issubclass(kind, Enum) and value.upper() in kind.__members__:
        return kind[value.upper()]
    return kind(value)


def key_of(member: Enum) -> str:
    """How a member is stored: `very_rare`. Its label may change, and its key may not."""
    return member.name.lower()


converter.register_unstructure_hook(StrEnum, key_of)


@converter.register_structure_hook
def _flag(value: Any, _type: Any) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


@converter.register_structure_hook
def _whole(value: Any, _type: Any) -> int:
    """Forms send numbers as text."""
    if isinstance(value, float) and not value.is_integer():
        raise ValueError
    return int(value)


@converter.register_structure_hook
def _number(value: Any, _type: Any) -> float:
    if not isfinite(number := float(value)):
        raise ValueError
    return number


def _is_list(kind: object) -> bool:
    return get_origin(kind) is tuple and ... in get_args(kind)


@converter.register_structure_hook_factory(_is_list)
def _list_of(kind: Any) -> Callable[[Any, Any], Any]:
    """Text can be iterated too, and would become a list of its letters."""
    structure = homogenous_tuple_structure_factory(kind, converter)

    def checked(value: Any, _type: Any) -> Any:
        if not isinstance(value, list | tuple):
            raise Refusal(_("expected a list"))
        return structure(value, kind)

    return checked


configure_tagged_union(Card, converter, tag_name="kind")


dumps = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode  # one line of ASCII


def encode(value: object, kind: Any = None) -> str:
    return dumps(converter.unstructure(value, kind))


@lru_cache(25_000)
def _decode(text: str, kind: Any) -> Any:
    return converter.structure(json.loads(text), kind)


def decode(text: str, kind: type[T]) -> T:
    """Values are immutable, so one decoding serves every reader of the same text."""
    value: T = _decode(text, kind)  # type: ignore[arg-type, unused-ignore]
    return value


forget_decoded = _decode.cache_clear


def fault(error: Exception) -> str:
    """Where a value failed to decode."""
    if isinstance(error, json.JSONDecodeError | Refusal):
        return str(error)
    return "; ".join(transform_error(error, format_exception=_cause))[:300]


def _cause(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, Refusal) else format_exception(error, kind)
