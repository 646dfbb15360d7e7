"""Beside the first release. They are skipped unless RELEASED names a checkout of it, after `make dist`."""

import os
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from bench import hosts
from bench.campaigns import written
from bench.controls import EXPORT
from bench.figures import alternate, faster
from bench.rig import BROWSERS
from bench.size import click, lore

RELEASED = Path(os.environ["RELEASED"]).resolve() if os.environ.get("RELEASED") else None


def _saved(campaign):
    """Made by the release's own code, in its own format."""
    script = f"from bench.campaigns import {campaign}; print({campaign}().save(), end='')"
    run = [sys.executable, "-B", "-X", "utf8", "-c", script]
    return subprocess.check_output(run, cwd=RELEASED, encoding="utf-8")


@cache
def save_file(campaign):
    return written(f"released-{campaign}.json", partial(_saved, campaign))


def _open(browser, name):
    if name == "Page":
        return hosts.page(browser, (RELEASED / "dist" / "foreboding.html").as_uri())
    return hosts.foundry(browser, RELEASED / "dist" / "module")


def lore_click(rig):
    if RELEASED:
        with _open(rig.browser, "Foundry") as theirs:
            hosts.load(theirs, save_file("starter"))
            ours = rig.pair("Foundry")[1]
            times = alternate(*(partial(click, host, lore()) for host in (ours, theirs)), runs=21)
        yield faster("Foundry: click to card, the party's lore, beside the release", *times, 2)


def save_files(rig):
    for name in BROWSERS if RELEASED else ():
        ours = rig.pair(name)[0].press(EXPORT), rig.restores[name][0][0]
        with _open(rig.browser, name) as theirs:
            restored_in = hosts.load(theirs, save_file("large"))
            times = zip(("export", "restore"), ours, (theirs.press(EXPORT), restored_in), strict=True)
        for what, *pair in times:
            yield faster(f"{name}: {what} of the large campaign, beside the release", *pair, 5)
