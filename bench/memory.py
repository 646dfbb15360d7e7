"""The page's memory after 1,200 commands, beside 400."""

from itertools import cycle, islice

from bench import hosts
from bench.campaigns import starter
from bench.controls import ROLL, command
from bench.figures import grows
from pyrules.lore.rulesets.base import is_secret

EARLY, LATE = 400, 1200
IDLE_MS = 2000  # the page makes its checkpoints in a pause


def play():
    """Round the starter's regions and monsters, for ever."""
    campaign = starter().campaign
    monsters = cycle(id for id, monster in campaign.monsters.items() if not is_secret(monster))
    for region in cycle([*campaign.regions]):
        yield command("hide-token")
        for _ in range(5):
            yield from (ROLL, ROLL, command("pass-turn", quiet=True))
            yield command("recall-lore", monster=next(monsters))
        yield command("enter-region", region=region)


def megabytes(page):
    """JavaScript's heap, and all of the memory that Python has asked for."""
    page.wait_for_timeout(IDLE_MS)
    page.request_gc()
    heap = page.context.new_cdp_session(page).send("Runtime.getHeapUsage")["usedSize"]
    return (heap + page.evaluate("stopwatch.pythonMemory.buffer.byteLength")) / 1e6


def memory(rig):
    controls = play()
    with hosts.page(rig.browser) as host:
        host.press_all(list(islice(controls, EARLY)))
        early = megabytes(host.page)
        host.press_all(list(islice(controls, LATE - EARLY)))
        late = megabytes(host.page)
    yield grows(f"Page: memory after {LATE:,} commands, beside {EARLY}", late, early, 1.05, "MB")
