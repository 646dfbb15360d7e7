"""`foreboding play`"""

import shutil
import webbrowser
from argparse import Namespace
from pathlib import Path
from typing import Any

from pyrules.cli._built import built


def add_to(subparsers: Any) -> None:
    subparsers.add_parser("play", help="open the offline page in your browser").set_defaults(run=run)


def run(_options: Namespace) -> None:
    # Firefox ties autosaves to a file's path, so every version opens the same one.
    # The folder is not hidden, because a sandboxed browser may not read hidden ones.
    page = Path.home() / "Foreboding" / "foreboding.html"
    page.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(built(page.name), page.with_suffix(".part")).replace(page)
    opened = webbrowser.open(page.as_uri())
    print(f"Opened {page}" if opened else f"No browser was found. Open this file in one: {page}")
