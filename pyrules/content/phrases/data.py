"""Reads the phrase files, once."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from attrs import frozen

from pyrules.content.phrases.words import Lexicon, forms_in


@frozen
class Phrase:
    """One built-in phrase, in each of its wordings."""

    wordings: tuple[str, ...]
    words: frozenset[str] = frozenset()
    big: bool = False  # too much for a small, weak monster


@cache
def read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("pyrules.content.phrases").joinpath(f"{name}.toml").read_text("utf-8"))


def _line(line: str) -> Phrase:
    """`A {wet|dry} bone` gives both bones. A leading `+` marks it as big."""
    choices = (part.split("|") for part in re.split(r"[{}]", line.removeprefix("+")))
    wordings = tuple("".join(parts) for parts in product(*choices))
    return Phrase(wordings, forms_in(line.replace("~", "")), line.startswith("+"))


@cache
def book(name: str) -> dict[str, tuple[Phrase, ...]]:
    """A file of lines, under the shape, group or trait that they suit."""
    return {key: tuple(map(_line, lines)) for key, lines in read(name).items()}


def lines(name: str, *keys: str) -> list[Phrase]:
    return [line for key in keys for line in book(name).get(key, ())]


def texts(name: str, *keys: str) -> list[str]:
    return [text for line in lines(name, *keys) for text in line.wordings]


@cache
def lexicon(name: str) -> Lexicon:
    """The words of a file whose tables each have `words`."""
    return Lexicon({key: table["words"].split() for key, table in read(name).items()})


@cache
def parts(name: str, key: str, part: str) -> tuple[str, ...]:
    """Every wording of one part of a table, such as the `spoor` of the power `fire`."""
    return tuple(text for line in read(name)[key].get(part, ()) for text in _line(line).wordings)
