"""Runs in Pyodide just before its memory is saved, so none of this is paid for at start-up."""

import gc

from pyrules.door import warm_up

warm_up()
gc.collect()
gc.freeze()
