"""The bundled bestiary, regions and party. Each region's file holds its own monsters."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from attrs import frozen

from pyrules.engine.codec import converter
from pyrules.engine.command import Context
from pyrules.model.bestiary import Falsehood, Monster, Piece, Rumor, Token
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.party import Character
from pyrules.model.regions import COLUMNS, Cell, Member, Region, Row
from pyrules.model.watch import Watch
from pyrules.text.names import slug


@frozen
class Starter:
    monsters: tuple[Monster, ...]
    regions: tuple[Region, ...]
    party: tuple[Character, ...]
    guard: str
    in_view: tuple[tuple[str, int], ...]  # monster and number


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8"))


def _monster(entry: dict[str, Any]) -> Monster:
    rumors = [Rumor(text, True) for text in entry.pop("true_rumors")]
    rumors += [Rumor(text, False) for text in entry.pop("false_rumors")]
    lies = [
        Falsehood(Piece[piece.upper()], text) for piece, texts in entry.pop("lies").items() for text in texts
    ]
    told = converter.unstructure({"rumors": rumors, "falsehoods": lies})
    return converter.structure({"id": slug(entry["name"]), **entry, **told}, Monster)


def _row(monster: Monster, roll: int) -> Row:
    signs = monster.signs
    lair, spoor, tracks, traces = (
        tuple(map(Cell, texts))
        for texts in (signs.lair, signs.spoor, signs.tracks or ("None",), signs.traces)
    )
    return Row(
        f"row-{roll}",
        roll,
        roll,
        (Member(monster.id, monster.number, monster.number_in_lair),),
        lair=lair,
        spoor=spoor,
        tracks=tracks,
        traces=traces,
        clearable=monster.clearable,
    )


def _region(entry: dict[str, Any], monsters: list[Monster]) -> Region:
    """The file lists its monsters in the order of their rows, from 2 to 12."""
    return Region(
        slug(entry["name"]),
        entry["name"],
        entry["about"],
        columns=COLUMNS[entry["die"]],
        rows=tuple(_row(monster, roll) for roll, monster in enumerate(monsters, 2)),
        meeting=OUTDOORS if entry["outdoors"] else DUNGEON,
        spoor_age=entry.get("spoor_age", False),
        misread_tracks=entry.get("misread_tracks", False),
    )


@cache
def starter() -> Starter:
    opening = _read("opening")
    monsters, regions = [], []
    for name in opening["regions"]:
        entry = _read(f"regions/{name}")
        own = [_monster({"glimpse": opening["glimpses"][one["name"]], **one}) for one in entry["monsters"]]
        monsters += own
        regions.append(_region(entry, own))
    party = tuple(converter.structure({"id": slug(c["name"]), **c}, Character) for c in opening["party"])
    in_view = tuple((slug(name), number) for name, number in opening["in_view"].items())
    return Starter(tuple(monsters), tuple(regions), party, slug(opening["guard"]), in_view)


def warm() -> None:
    starter()


def icons() -> frozenset[str]:
    return frozenset(monster.icon for monster in starter().monsters)


def fill(context: Context) -> None:
    """Write the starter set into an empty campaign, ready for a first roll."""
    campaign, bundled = context.campaign, starter()
    campaign.monsters.update((monster.id, monster) for monster in bundled.monsters)
    campaign.regions.update((region.id, region) for region in bundled.regions)
    campaign.characters.update((character.id, character) for character in bundled.party)
    tokens = {
        (id := context.new_id()): Token(id, monster, number=number) for monster, number in bundled.in_view
    }
    campaign.tokens.update(tokens)
    campaign.watch = Watch(region=bundled.regions[0].id, guard=bundled.guard, in_view=tuple(tokens))
