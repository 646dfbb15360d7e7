"""The built web files: inside the installed package or, in a checkout, in dist/."""

from pathlib import Path

from pyrules.errors import Refusal


def built(name: str) -> Path:
    here = Path(__file__).parent
    for path in (here / "_web" / name, here.parent.parent / "dist" / name):
        if path.is_file():
            return path
    raise Refusal(f"{name} has not been built. Run `make dist` first.")
