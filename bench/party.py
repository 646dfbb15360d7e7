"""In Foundry, a party of 40 beside a party of 4."""

from contextlib import ExitStack, closing
from functools import partial

from bench import hosts
from bench.controls import UNDO, command
from bench.figures import alternate, grows
from e2e.browser import DIST
from e2e.foundry.stand_in import StandIn
from e2e.foundry.world import id_of, small_world

FAMOUS = command("recall-lore", monster="wading-widow")


def table(browser, size, module=DIST / "module"):
    """Each character has a player of their own."""
    world = small_world({f"Player {n}x": f"Hero {n}x" for n in range(size)})
    return closing(StandIn(module, lambda **options: hosts.new_context(browser, **options), world=world))


def famous_click(host):
    time = host.press(FAMOUS)
    host.press(UNDO)
    return time


def shared_notes(host):
    host.press(FAMOUS)
    button = host.gm.cards.locator(f"[data-for='{id_of('Hero 0x')}'] [data-command=share-notes]").last
    time = host.press({"command": "share-notes", "args": button.get_attribute("data-args")})
    host.press_all([UNDO, UNDO])
    return time


def party(rig):
    with ExitStack() as stack:
        pair = [hosts.Foundry(stack.enter_context(table(rig.browser, size))) for size in (40, 4)]
        for what, work in (("a Famous click", famous_click), ("shared notes", shared_notes)):
            times = alternate(*(partial(work, host) for host in pair), runs=5)
            yield grows(f"Foundry: {what}, 40 characters beside 4", *times, 12)
