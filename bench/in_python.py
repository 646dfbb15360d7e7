"""Controls, worked through the Python API. It runs in a process of its own."""

import tracemalloc
from base64 import b64encode

from bench.controls import NEWEST_CARD
from bench.figures import timed
from pyrules import GM, Game
from pyrules.protocol import view_context
from pyrules.views.cards import audience
from pyrules.views.screens import show

game = Game.new()


def _show(place):
    if place.get("card") == NEWEST_CARD:
        cards = (card for record in reversed(game.journal.records) for card in record.cards)
        place = place | {"card": next(filter(audience, cards)).id}
    show(view_context(game, GM, place))


def work(control):
    global game
    match control:
        case {"host": "restore", "upload": [path]}:
            game = Game.load(path.read_bytes(), seed=0)
        case {"host": "export"}:
            game.save()
        case {"command": name, "upload": paths}:
            files = [{"name": path.name, "data": b64encode(path.read_bytes()).decode()} for path in paths]
            game.send(name, {"files": files})
        case {"command": name, "args": args}:
            game.send(name, args)
        case {"show": place} | {"dialog": place} | {"save": place} | {"host": "print", "args": place}:
            _show(place)


def press(control):
    return timed(work, control)


def peak_memory(*controls):
    """In megabytes."""
    tracemalloc.start()
    for control in controls:
        work(control)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
