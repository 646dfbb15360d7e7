"""Campaigns and files to measure with. They are made from the starter, by seeded dice."""

import csv
import io
from contextlib import suppress
from functools import cache
from itertools import cycle, islice, product
from random import Random

from attrs import evolve, frozen

from e2e.browser import ROOT
from pyrules.engine.command import Command
from pyrules.errors import Refusal
from pyrules.game import Game

FOLDER = ROOT / "build" / "bench"
MONSTERS, REGIONS, EVENTS = 5_000, 200, 50_000
SYLLABLES = ["ash", "bel", "cor", "dun", "eth", "fen", "gor", "hal", "ith", "jor", "kel", "lum", "mor", "nar"]


def names(count):
    return ("".join(parts).title() for parts in islice(product(SYLLABLES, repeat=4), count))


@frozen
class Enlarge(Command):
    """Copies of the starter's monsters and regions, under new names."""

    def run(self, play):
        monsters, regions = play.campaign.monsters, play.campaign.regions
        new = list(names(MONSTERS - len(monsters)))
        for name, model in zip(new, cycle(list(monsters.values()))):
            monsters[name.lower()] = evolve(model, id=name.lower(), name=name)
        ids = map(str.lower, Random(0).sample(new, len(new)))
        for name, model in zip(names(REGIONS - len(regions)), cycle(list(regions.values()))):
            rows = tuple(row.with_first(monster=next(ids)) for row in model.rows)
            regions[name.lower()] = evolve(model, id=name.lower(), name=f"{name} Wood", rows=rows)


def an_evening(game, region):
    """The commands of some play in one region."""
    yield "enter-region", {"region": region}
    yield "hide-token", {}
    for _ in range(20):
        yield "pass-turn", {"quiet": True}
        yield "roll-encounter", {"lair": "Run"}
    for token in game.campaign.watch.in_view:
        yield "recall-lore", {"token": token}


@cache
def starter():
    return Game.new(seed=0)


def large():
    """It ends where the starter begins, in a region not yet played, so the same click can be compared."""
    game = Game.new(seed=0)
    watch = game.campaign.watch
    in_view = [game.campaign.tokens[token] for token in watch.in_view]
    old = set(game.campaign.regions)
    game.do(Enlarge())
    regions = cycle(sorted(game.campaign.regions.keys() - old))
    while game.journal.head.seq < EVENTS:
        for command in an_evening(game, next(regions)):
            with suppress(Refusal):
                game.send(*command)
    game.send("enter-region", {"region": watch.region})
    game.send("hide-token")
    for token in in_view:
        game.send("show-token", {"monster": token.monster, "number": token.number})
    game.send("set-turn", {"turn": watch.turn})
    return game


def _file(name, text):
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text(text, "utf-8")
    return FOLDER / name


@cache
def save_files():
    """The large campaign's, and the starter's."""
    return _file("large.json", large().save()), _file("starter.json", starter().save())


@cache
def bestiary_file(count):
    """Monsters that neither campaign has."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["Name", "HD", "Type", "Habitat", "Frequency", "No. Appearing", "Description"])
    for name, model in zip(names(count), cycle(starter().campaign.monsters.values())):
        facts = model.threat, model.type, model.territory, model.frequency
        rows.writerow([f"Wild {name}", *facts, "2d4", model.looks])
    return _file(f"bestiary-{count}.csv", text.getvalue())


@cache
def table_file():
    """A plain d20 table, whose signs must all be drafted."""
    rows = (f"| {roll} | 2d4 {name} wolves |\n" for roll, name in enumerate(names(20), 1))
    return _file("table.md", "| d20 | Encounter |\n|---|---|\n" + "".join(rows))
