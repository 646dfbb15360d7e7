"""python -m bench [NAME ...] prints the tables of docs/performance.md, or the named parts of them."""

import os
import platform
import sys
import traceback
from time import monotonic

from bench import (
    bestiaries,
    command_line,
    features,
    imports,
    long_tables,
    lore,
    memory,
    party,
    released,
    size,
    start,
)
from bench.figures import GOAL_HEADINGS, print_table
from bench.rig import Rig
from e2e.browser import chromium

GOALS = {
    "module-start": start.module_start,
    "page-start": start.one_file_start,
    "first-visit": start.first_visit,
    "sizes": start.sizes,
    "dead-worker": start.dead_worker,
    "rows": long_tables.rows,
    "party": party.party,
    "import": imports.imports,
    "memory": memory.memory,
    "click": size.clicks,
    "released-click": released.lore_click,
    "opening": size.opening,
    "main-thread": size.main_thread,
    "writes": size.writes,
    "released-saves": released.save_files,
}
TABLES = [
    (GOAL_HEADINGS, GOALS),
    (features.HEADINGS, {"features": features.features}),
    (command_line.HEADINGS, {"command-line": command_line.command_line}),
    (bestiaries.HEADINGS, {"bestiaries": bestiaries.bestiaries}),
    (lore.HEADINGS, {"lore": lore.lore}),
]


def rows_of(benches, rig, seconds, failed):
    """It notes how long each part took, and goes on after one that fails."""
    for name, bench in benches.items():
        began = monotonic()
        try:
            yield from bench(rig)
        except Exception:
            traceback.print_exc()
            failed.append(name)
        seconds[name] = monotonic() - began


def main(wanted):
    names = [name for _headings, benches in TABLES for name in benches]
    if not set(wanted) <= set(names):
        raise SystemExit(f"Choose from: {' '.join(names)}")
    seconds, failed = {}, []
    with chromium() as browser, Rig(browser) as rig:
        for headings, benches in TABLES:
            if chosen := {name: bench for name, bench in benches.items() if name in (wanted or names)}:
                print_table(headings, rows_of(chosen, rig, seconds, failed))
        print(
            f"\nMeasured on {os.cpu_count()} cores ({platform.machine()}, {platform.system()}), "
            f"in Chromium {browser.version} and CPython {platform.python_version()}, "
            f"in {sum(seconds.values()) / 60:.1f} minutes. In seconds:",
            ", ".join(f"{name} {took:.0f}" for name, took in seconds.items()),
        )
    if failed:
        raise SystemExit(f"Failed: {' '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
