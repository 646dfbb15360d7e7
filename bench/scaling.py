"""Ten times the rows, and ten times the party."""

from functools import partial
from itertools import count

from bench import hosts
from bench.campaigns import names
from bench.catalogue import FAMOUS
from bench.controls import APPLY, UNDO, command, show, upload
from bench.figures import alternate, grows
from bench.files import long_table_file
from bench.rig import BROWSERS, HOSTS
from bench.size import click
from e2e.foundry.world import id_of, small_world

ROWS = (11, 100, 1000)
PARTIES = (40, 4)
_edits = count()


def _first_cell(host):
    return host.page.evaluate("JSON.parse(document.querySelector('[data-cell*=poor]').dataset.cell)")


def _edit_cell(host, rows):
    host.press(show("region", id=f"long-{rows}"))
    return host.press(command("set-cell", **_first_cell(host), text=f"A torn boot {next(_edits)}"))


def _odds(host, rows):
    """Of a new copy, so that they are not remembered."""
    host.press(command("copy-region", id=f"long-{rows}"))
    region = _first_cell(host)["region"]
    time = host.press(show("odds", region=region))
    host.press(show("play"))
    return time


def rows(rig):
    for name in BROWSERS:
        with HOSTS[name](rig.browser) as host:
            for size in ROWS:
                host.press(upload(long_table_file(size)))
                host.press(APPLY)
            times = alternate(partial(_odds, host, 1000), partial(_odds, host, 100), runs=3)
            yield grows(f"{name}: odds of 1,000 rows beside 100", *times, 12)
            times = alternate(partial(_edit_cell, host, 1000), partial(_edit_cell, host, 11), runs=7)
            yield grows(f"{name}: a cell's edit in 1,000 rows beside 11", *times, 2)


def _world(characters):
    """Each character has a player of their own."""
    return small_world({f"P{name}": name for name in names(characters)})


def _share(host):
    """Everyone has heard of the monster, and one of them tells the party."""
    host.press(command("recall-lore", monster=FAMOUS))
    host.press(show("guide", character=id_of(next(names(1)))))
    control = (
        "JSON.parse(document.querySelector('#foreboding-screen [data-command=share-notes]').dataset.args)"
    )
    args = host.page.evaluate(control)
    host.press(show("play"))
    time = host.press(command("share-notes", **args))
    host.press(UNDO)
    host.press(UNDO)
    return time


def party(rig):
    large, small = (hosts.foundry(rig.browser, world=_world(size)) for size in PARTIES)
    with large as forty, small as four:
        famous = command("recall-lore", monster=FAMOUS)
        times = alternate(*(partial(click, host, famous, whole=True) for host in (forty, four)), runs=5)
        yield grows("Foundry: a Famous click, 40 characters beside 4", *times, 12)
        times = alternate(partial(_share, forty), partial(_share, four), runs=3)
        yield grows("Foundry: sharing notes, 40 characters beside 4", *times, 12)
