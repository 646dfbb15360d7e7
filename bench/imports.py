"""An import of ten times the monsters."""

from functools import partial

from bench import hosts, in_python
from bench.campaigns import bestiary_file
from bench.controls import APPLY, UNDO, upload
from bench.figures import alternate, grows

COUNTS = (20_000, 2_000)
WHAT = "import of {:,} monsters beside {:,}".format(*COUNTS)


def import_time(browser, count):
    """From choosing the file to the bestiary, by way of the preview."""
    with hosts.page(browser) as page:
        _load_readers(page)
        return page.press(upload(bestiary_file(count))) + page.press(APPLY)


def import_memory(count):
    with hosts.python() as python:
        _load_readers(python)
        return python.process.submit(in_python.peak_memory, upload(bestiary_file(count)), APPLY).result()


def _load_readers(host):
    """Their fixed cost would flatter the ratio."""
    for control in (upload(bestiary_file(5)), APPLY, UNDO):
        host.press(control)


def imports(rig):
    times = alternate(*(partial(import_time, rig.browser, count) for count in COUNTS), runs=3)
    yield grows(f"Page: time of an {WHAT}", *times, 12)
    yield grows(f"Python: peak memory of an {WHAT}", *map(import_memory, COUNTS), 12, "MB")
