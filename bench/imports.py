"""An import of ten times the monsters."""

from bench import hosts, in_python
from bench.controls import APPLY, UNDO, upload
from bench.figures import LONGEST_FREEZE_MS, grows, under
from bench.files import bestiary_file

COUNTS = (10_000, 1_000)
WHAT = "import of {:,} monsters beside {:,}".format(*COUNTS)


def import_time(browser, count):
    """From choosing the file to the bestiary, by way of the preview, and the longest task."""
    with hosts.page(browser) as page:
        _load_readers(page)
        page.longest_task()
        return page.press(upload(bestiary_file(count))) + page.press(APPLY), page.longest_task()


def import_memory(count):
    with hosts.python() as python:
        _load_readers(python)
        return python.process.submit(in_python.peak_memory, upload(bestiary_file(count)), APPLY).result()


def _load_readers(host):
    """Their fixed cost would flatter the ratio."""
    for control in (upload(bestiary_file(5)), APPLY, UNDO):
        host.press(control)


def imports(rig):
    (many, task), (few, _task) = (import_time(rig.browser, count) for count in COUNTS)
    yield grows(f"Page: time of an {WHAT}", many, few, 12)
    yield under(f"Page: longest task in an import of {COUNTS[0]:,} monsters", task, LONGEST_FREEZE_MS)
    yield grows(f"Python: peak memory of an {WHAT}", *map(import_memory, COUNTS), 12, "MB")
