"""The protocol's types, for JavaScript. Run this module from the project's root to write them again."""

import types
from enum import Enum
from pathlib import Path
from typing import Any, Union, get_args, get_origin, get_type_hints

import attrs

from pyrules.engine.codec import key_of
from pyrules.protocol.messages import OPERATIONS

DECLARATIONS = Path("web/shared/protocol.d.ts")
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", Any: "unknown"}


def _type(kind: Any, interfaces: dict[str, str]) -> str:
    origin, args = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin in (Union, types.UnionType):
        return " | ".join(_type(arg, interfaces) for arg in args)
    if origin in (tuple, list):
        return f"Array<{_type(args[0], interfaces)}>"
    if origin:
        return f"Record<string, {_type(args[1], interfaces)}>"
    if issubclass(kind, Enum):
        return " | ".join(f'"{key_of(member)}"' for member in kind)
    if kind.__name__ not in interfaces:
        hints = get_type_hints(kind)
        members = ""
        for field in attrs.fields(kind):
            optional = "" if field.default is attrs.NOTHING else "?"
            members += f"  {field.name}{optional}: {_type(hints[field.name], interfaces)};\n"
        body = f"{{\n{members}}}" if members else "Record<never, never>"
        interfaces[kind.__name__] = f"export type {kind.__name__} = {body};\n"
    return str(kind.__name__)


def declarations() -> str:
    """A field that has its default value is left out of a reply, and may be left out of a request."""
    interfaces: dict[str, str] = {}
    operations = "".join(
        f"  {op}: {{ request: {_type(request, interfaces)}; reply: {_type(reply, interfaces)} }};\n"
        for op, (request, reply) in OPERATIONS.items()
    )
    return "\n".join(
        [
            "// Generated from pyrules/protocol/messages.py by `python -m pyrules.protocol.typescript`.\n",
            *interfaces.values(),
            f"export type Operations = {{\n{operations}}};\n",
            "export type Op = keyof Operations;\n",
            'export type Request<O extends Op> = { op: O } & Operations[O]["request"];\n',
            'export type ReplyTo<O extends Op> = Operations[O]["reply"];\n',
            "export type Ask = <O extends Op>(request: Request<O>) => Promise<ReplyTo<O>>;\n",
        ]
    )


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations())
