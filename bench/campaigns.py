"""Campaigns to measure with. They are made from the starter, by seeded dice."""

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

    def run(self, context):
        monsters, regions = context.campaign.monsters, context.campaign.regions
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


def written(name, make_text):
    """A file in the bench's folder. One from an earlier run is kept."""
    path = FOLDER / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(make_text(), "utf-8")
    return path


def save_files():
    """The large campaign's, and the starter's."""
    return written("large.json", lambda: large().save()), written("starter.json", starter().save)
