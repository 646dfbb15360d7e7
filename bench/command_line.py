"""The `foreboding` command, from the start of its process to the end."""

import os
import subprocess
import sys
from functools import partial
from tempfile import TemporaryDirectory

from bench.campaigns import bestiary_file, table_file
from bench.figures import alternate, amount, timed
from e2e.browser import ROOT

HEADINGS = ["Command", "Time"]


def command_line(_rig):
    with TemporaryDirectory() as home:
        commands = {
            "`foreboding --version`": ["--version"],
            "`foreboding play`, less the browser": ["play"],
            "`foreboding install`": ["install", home],
            "`foreboding odds`": ["odds"],
            "`foreboding odds --die 10 --tracks follow --spoor-age`": [
                *("odds", "--die", "10", "--tracks", "follow", "--spoor-age")
            ],
            "`foreboding read`, a d20 table": ["read", table_file(), "--json"],
            "`foreboding read`, 2,000 monsters": ["read", bestiary_file(2_000), "--json"],
            "`foreboding read`, 20,000 monsters": ["read", bestiary_file(20_000), "--json"],
        }
        settings = os.environ | {"HOME": home, "BROWSER": "true"}
        run = partial(timed, subprocess.run, cwd=ROOT, env=settings, stdout=subprocess.DEVNULL, check=True)
        runs = (partial(run, [sys.executable, "-m", "pyrules.cli", *words]) for words in commands.values())
        for name, time in zip(commands, alternate(*runs, runs=3), strict=True):
            yield [name, amount(time, "ms")]
