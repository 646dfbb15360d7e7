"""The `foreboding` command, from the start of its process to the end."""

import os
import subprocess
import sys
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from bench import files
from bench.figures import amount, timed
from e2e.browser import ROOT

HEADINGS = ["Command", "Time"]


def _commands(home):
    read = {
        "a d20 table": files.table_file(),
        "300 tables": files.tables_file(300),
        "a folder of 200 files": files.monster_files(200)[0].parent,
        "the 5e SRD": files.REAL_BESTIARY,
        "1,000 monsters": files.bestiary_file(1_000),
        "10,000 monsters": files.bestiary_file(10_000),
    }
    typed = ["--version", "play", "odds", "odds --die 10 --tracks follow --spoor-age", "odds --rules pf2e"]
    return {
        **{f"`foreboding {words}`": words.split() for words in typed},
        "`foreboding install`": ["install", home],
        **{
            f"`foreboding read`, {name}": ["read", path, "--json"]
            for name, path in read.items()
            if path.exists()
        },
    }


def command_line(_rig):
    """`play` is given a browser that does nothing."""
    with TemporaryDirectory() as home:
        settings = os.environ | {"HOME": home, "BROWSER": "true"}
        run = partial(timed, subprocess.run, cwd=ROOT, env=settings, stdout=subprocess.DEVNULL, check=True)
        for name, words in _commands(home).items():
            times = [run([sys.executable, "-m", "pyrules.cli", *words])]
            times += (
                run([sys.executable, "-m", "pyrules.cli", *words]) for _ in range(2 if times[0] < 1000 else 0)
            )
            yield [name, amount(median(times), "ms")]
