"""Runs in Pyodide before its memory is saved, so none of this is paid for at start-up."""

import gc
import importlib.util
import linecache
import sys

from pyrules.protocol import warm_up
from pyrules.views.render import templates

# What PyScript's own package imports. That package holds JavaScript objects, which can't be saved.
FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "json")


def import_everything() -> str:
    """Returns the name of each module that is now in memory."""
    warm_up()
    for name in templates.list_templates():
        templates.get_template(name)
    for name in FOR_PYSCRIPT:
        importlib.import_module(name)
    return " ".join(sys.modules)


def settle() -> None:
    """Read the index of the library as it will ship, and spare what is left from later collections."""
    importlib.invalidate_caches()
    importlib.util.find_spec("pyscript")
    linecache.clearcache()
    gc.collect()
    gc.freeze()
