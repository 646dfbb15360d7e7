"""Regions of classics that a GM can add with one click."""

import tomllib
from functools import cache
from importlib.resources import files

from attrs import frozen


@frozen
class ReadyRegion:
    about: str
    outdoors: bool
    monsters: list[str]  # for the rolls from 2 to 12


@cache
def ready_regions() -> dict[str, ReadyRegion]:
    """By name."""
    text = files("pyrules.content").joinpath("ready-regions.toml").read_text("utf-8")
    return {name: ReadyRegion(**table) for name, table in tomllib.loads(text).items()}
