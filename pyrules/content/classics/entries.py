"""Reads the classics from the TOML files beside this one. An entry is parsed only when it is asked for."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from attrs import evolve, frozen

from pyrules.model.bestiary import Frequency, Signs
from pyrules.text.names import name_words

_NOT_INHERITED = ("aka", "abstract", "famous")
_ANCIENT = 1.5
_NAME = re.compile(r'^name = "(.+)"', re.M)
_AKA = re.compile(r"^aka = \[([^\]]*)\]", re.M)


@frozen
class Stage:
    """An age of a dragon. `threat` multiplies the adult's."""

    words: tuple[str, ...]
    threat: float
    looks: str


@frozen
class Classic:
    """`facts` apply only where there is no stat block. `habits` and rumors change no game (L23, L24)."""

    name: str
    type: str
    threat: float
    frequency: Frequency
    territory: tuple[str, ...]  # keys, such as "forest" and "tombs"
    number: str
    number_in_lair: str
    icon: str
    glimpse: str
    looks: str
    facts: tuple[str, ...]
    habits: tuple[str, ...]
    true_rumors: tuple[str, ...]
    false_rumors: tuple[str, ...]
    false_facts: tuple[str, ...]
    lookalikes: tuple[str, ...]  # the names of other classics
    signs: Signs
    parts: str = ""
    aka: tuple[str, ...] = ()
    untrackable: bool = False
    clearable: bool = False
    famous: bool = False
    stages: tuple[Stage, ...] = ()

    def as_called(self, name: str) -> "Classic":
        """The entry at the age that a monster's name gives it."""
        said = f" {' '.join(name_words(name))} "
        fits = [(len(words), stage) for stage in self.stages for words in stage.words if f" {words} " in said]
        if not fits:
            return self
        stage = max(fits, key=lambda fit: fit[0])[1]
        frequency = Frequency.VERY_RARE if stage.threat >= _ANCIENT else self.frequency
        looks = f"{self.looks} {stage.looks}"
        return evolve(self, threat=round(self.threat * stage.threat), frequency=frequency, looks=looks)


class EntryText(NamedTuple):
    aka: tuple[str, ...]
    abstract: bool  # only a base for others
    toml: str


@cache
def sources() -> dict[str, EntryText]:
    """Each entry's text by its name. Parsing all of it would freeze the page for seconds."""
    found = {}
    for file in sorted(files(__package__).iterdir(), key=lambda file: file.name):
        for toml in (
            file.read_text("utf-8").split("[[classics]]\n")[1:] if file.name.endswith(".toml") else ()
        ):
            aka = tuple(re.findall(r'"([^"]+)"', "".join(_AKA.findall(toml))))
            found[_NAME.findall(toml)[0]] = EntryText(aka, "\nabstract = true" in toml, toml)
    return found


@cache
def known_names() -> tuple[str, ...]:
    """The name of every classic, in alphabetical order."""
    return tuple(sorted(name for name, source in sources().items() if not source.abstract))


@cache
def _fields(name: str) -> dict[str, Any]:
    """An entry's own keys, over those of the entry that it is `like`."""
    own = tomllib.loads(sources()[name].toml)
    base = _fields(own.pop("like")) if "like" in own else {}
    inherited = {key: value for key, value in base.items() if key not in _NOT_INHERITED}
    return inherited | own | {"signs": base.get("signs", {}) | own.get("signs", {})}


def _with_tuples(table: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}


@cache
def _classic(name: str) -> Classic:
    fields = _with_tuples(_fields(name))
    fields["frequency"] = Frequency(fields["frequency"])
    fields["stages"] = tuple(Stage(**_with_tuples(stage)) for stage in fields.get("stages", ()))
    signs = Signs(**_with_tuples(fields["signs"]))
    fields["signs"] = evolve(signs, tracks=()) if fields.get("untrackable") else signs
    return Classic(**fields)


def entry(name: str) -> Classic | None:
    """The classic of exactly this name, such as a monster's `classic`."""
    return _classic(name) if name and name in sources() and not sources()[name].abstract else None
