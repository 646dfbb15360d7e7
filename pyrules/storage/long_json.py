"""Parsing a long JSON text in short steps, so that the page stays alive."""

import json
import re
from typing import Any

from pyrules.steps import Steps
from pyrules.text.nesting import depth_of

WINDOW = 2**18  # characters that are parsed at once, at most
DEEPEST = 40
_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n]*")
_CLOSERS = {"{": "}", "[": "]"}


def parse(text: str) -> Steps[Any]:
    """As `json.loads`, yielding how far it has got. Text that nests too deep raises `ValueError`."""
    parser = _Parser(text)
    value = yield from parser.value(0)
    if parser.next_character():
        raise json.JSONDecodeError("Extra data", text, parser.at)
    return value


class _Parser:
    """What ends within the window is parsed whole. A longer list or object is read a member at a time."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.window, self.start = "", -WINDOW

    def next_character(self) -> str:
        self.at = _SPACE.match(self.text, self.at).end()  # type: ignore[union-attr]
        return self.text[self.at : self.at + 1]

    def value(self, depth: int) -> Steps[Any]:
        closer = _CLOSERS.get(self.next_character())
        if not closer:
            value, self.at = _DECODER.raw_decode(self.text, self.at)
            return value
        if self.at - self.start > WINDOW // 2:
            self.window, self.start = self.text[self.at : self.at + WINDOW], self.at
            if depth_of(self.window, DEEPEST - depth) is None:
                raise ValueError
            yield self.at / len(self.text)
        try:
            value, end = _DECODER.raw_decode(self.window, self.at - self.start)
        except json.JSONDecodeError:
            return (yield from self._members(closer, depth + 1))
        self.at = self.start + end
        return value

    def _members(self, closer: str, depth: int) -> Steps[Any]:
        yield self.at / len(self.text)
        self.at += 1
        keys: list[str] = []
        values: list[Any] = []
        while self.next_character() != closer:
            if values:
                self._expect(",")
            if closer == "}":
                self._expect('"')
                key, self.at = _DECODER.raw_decode(self.text, self.at - 1)
                keys.append(key)
                self._expect(":")
            values.append((yield from self.value(depth)))
        self.at += 1
        return dict(zip(keys, values, strict=True)) if closer == "}" else values

    def _expect(self, character: str) -> None:
        if self.next_character() != character:
            raise json.JSONDecodeError(f"Expecting '{character}'", self.text, self.at)
        self.at += 1
