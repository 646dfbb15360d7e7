"""The drawings that a monster can have. web/shared/css/icons.build.js reads the same list."""

from importlib.resources import files
from zlib import crc32

MONSTER_ICONS = tuple(files("pyrules.views").joinpath("monster-icons.txt").read_text("ascii").split())
_BUNDLED = frozenset(MONSTER_ICONS)


def drawing(icon: str) -> str:
    """The class that draws a game-icons name. A checksum, since the name would tell players too much."""
    return f"fb-m{crc32(icon.encode()):x}" if icon in _BUNDLED else "fb-i-unknown"
