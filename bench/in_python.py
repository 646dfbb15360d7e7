"""Controls, worked through the Python API. It runs in a process of its own."""

import tracemalloc
from base64 import b64encode

from bench.figures import timed
from pyrules import GM, Game
from pyrules.protocol import view_context
from pyrules.views.screens import show

game = Game.new()


def _work(control):
    global game
    match control:
        case {"host": "restore", "upload": path}:
            game = Game.load(path.read_bytes())
        case {"host": "export"}:
            game.save()
        case {"command": name, "upload": path}:
            game.send(name, {"file": {"name": path.name, "data": b64encode(path.read_bytes()).decode()}})
        case {"command": name, "args": args}:
            game.send(name, args)
        case {"show": place}:
            show(view_context(game, GM, place))


def press(control):
    return timed(_work, control)


def peak_memory(*controls):
    """In megabytes."""
    tracemalloc.start()
    for control in controls:
        _work(control)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
