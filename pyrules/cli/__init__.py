"""The `foreboding` command. Each subcommand is a module with `add_to(subparsers)` and lazy heavy imports."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules

from pyrules.errors import Refusal
from pyrules.version import __version__


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="foreboding", description="Monster lore and wandering monsters.")
    parser.add_argument("--version", action="version", version=f"foreboding {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}").add_to(subparsers)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:
        return 0
    except (Refusal, OSError) as cause:
        print(f"foreboding: {cause}", file=sys.stderr)
        return 2
    return 0
