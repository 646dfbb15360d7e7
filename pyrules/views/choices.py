"""An enumeration as the options of a select."""

from collections.abc import Iterable

from pyrules.i18n import _


def choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), _(value)) for value in values]
