"""A command's arguments, however they were given: by a form, a macro or Python."""

from collections.abc import Mapping
from typing import Any

import attrs
from cattrs import BaseValidationError

from pyrules.engine.codec import converter, fault
from pyrules.engine.command import Command
from pyrules.errors import Refusal
from pyrules.i18n import _


def as_text(value: Any) -> Any:
    """What a GM would type for a number, or for a list, which has one item to a line."""
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return "\n".join(" ".join(item.split()) for item in value)
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


def command_from(name: str, args: Mapping[str, Any]) -> Command:
    """A command from its name and its arguments as JSON."""
    if name not in Command.by_name:
        raise Refusal(_("There is no command called “{name}”.", name=name[:60]))
    return _structured(Command.by_name[name], args)


def checked(command: Command) -> Command:
    """A command that was made in Python, with its arguments read as a form's would be."""
    kind: Any = type(command)
    return _structured(
        kind, {field.name: _plain(getattr(command, field.name)) for field in attrs.fields(kind)}
    )


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return converter.unstructure(value) if attrs.has(type(value)) else value


def _structured(kind: Any, args: Mapping[str, Any]) -> Command:
    texts = {field.name for field in attrs.fields(kind) if field.type in (str, str | None)}
    try:
        command: Command = converter.structure(
            {k: as_text(v) if k in texts else v for k, v in args.items()}, kind
        )
    except (BaseValidationError, TypeError, ValueError) as error:
        name, why = kind.command_name, fault(error)
        raise Refusal(_("“{name}” can't use what it was given: {why}", name=name, why=why)) from None
    return command
