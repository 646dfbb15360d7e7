"""Long tables beside short ones."""

from functools import partial
from itertools import count

from bench.controls import APPLY, command, show, upload
from bench.figures import alternate, grows
from bench.files import long_table_file
from bench.rig import BROWSERS, HOSTS

ROWS = (11, 100, 1000)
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
