"""The name of a monster that a row brings into the bestiary."""

from string import capwords

from pyrules.content import classics
from pyrules.text.names import MOODS
from pyrules.text.plurals import singular
from pyrules.text.rows import Named


def new_name(one: Named) -> str:
    """So that "2d4 hungry bog hags" are each a Bog Hag."""
    if not (one.number or classics.find(one.name)):
        return one.name[:1].upper() + one.name[1:]
    name = one.name
    if name.islower():
        name = capwords(MOODS.sub("", name) or name).replace(" Of ", " of ")
    return singular(name)
