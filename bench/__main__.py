"""python -m bench [NAME ...] prints the tables of docs/performance.md, or the named parts of them."""

import os
import platform
import sys
from time import monotonic

from bench import bestiaries, command_line, features, imports, lore, memory, size, start
from bench.figures import GOAL_HEADINGS, print_table
from bench.rig import Rig
from e2e.browser import chromium

MEASURE_AT_ONCE = "--enable-blink-features=ForceEagerMeasureMemory"
GOALS = {
    "module-start": start.module_start,
    "page-start": start.one_file_start,
    "first-visit": start.first_visit,
    "click": size.clicks,
    "opening": size.opening,
    "writes": size.writes,
    "import": imports.imports,
    "memory": memory.memory,
    "main-thread": size.main_thread,
}
TABLES = [
    (GOAL_HEADINGS, GOALS),
    (features.HEADINGS, {"features": features.features}),
    (command_line.HEADINGS, {"command-line": command_line.command_line}),
    (bestiaries.HEADINGS, {"bestiaries": bestiaries.bestiaries}),
    (lore.HEADINGS, {"lore": lore.lore}),
]


def main(wanted):
    names = [name for _headings, benches in TABLES for name in benches]
    if not set(wanted) <= set(names):
        raise SystemExit(f"Choose from: {' '.join(names)}")
    began = monotonic()
    with chromium(MEASURE_AT_ONCE) as browser, Rig(browser) as rig:
        for headings, benches in TABLES:
            if chosen := [bench for name, bench in benches.items() if name in (wanted or names)]:
                print_table(headings, (row for bench in chosen for row in bench(rig)))
        print(
            f"\nMeasured on {os.cpu_count()} cores ({platform.machine()}, {platform.system()}), "
            f"in Chromium {browser.version} and CPython {platform.python_version()}. "
            f"The run took {(monotonic() - began) / 60:.0f} minutes."
        )


if __name__ == "__main__":
    main(sys.argv[1:])
