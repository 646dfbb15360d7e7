"""Long lists, one page at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from attrs import frozen

from pyrules.views.context import ViewContext

T = TypeVar("T")


@frozen
class Page(Generic[T]):
    items: Sequence[T]
    number: int  # from 1
    count: int
    total: int  # items on all pages
    here: Mapping[str, Any]
    key: str = "page"  # in a place; a screen with several lists gives each its own

    def place(self, number: int) -> dict[str, Any]:
        return {**self.here, self.key: number}


def paged(items: Sequence[T], view: ViewContext, size: int = 30, key: str = "page") -> Page[T]:
    """The page that the place asks for, or the nearest that exists."""
    count = max(1, -(-len(items) // size))
    number = max(1, min(count, view.number(key, 1)))
    return Page(items[(number - 1) * size : number * size], number, count, len(items), view.place, key)
