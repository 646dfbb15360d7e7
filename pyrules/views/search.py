"""Finding a few monsters by name, without decoding the bestiary."""

import json
import re
from heapq import nsmallest

from pyrules.campaign.state import Campaign
from pyrules.model.bestiary import Monster

_NAME = re.compile(r'"name":\s*("(?:[^"\\]|\\.)*")')


def _name_in(text: str) -> str:
    found = _NAME.search(text)
    name = found[1] if found else '""'
    return str(json.loads(name) if "\\" in name else name[1:-1]).casefold()


def monsters_named(campaign: Campaign, words: str, most: int = 8) -> list[Monster]:
    """Those whose names hold every word. Names that start with the first come first."""
    wanted = words.casefold().split()
    if not wanted:
        return []
    names = ((_name_in(text), id) for id, text in campaign.monsters.texts.items())
    found = [
        (not name.startswith(wanted[0]), name, id) for name, id in names if all(w in name for w in wanted)
    ]
    return [campaign.monsters[id] for _later, _name, id in nsmallest(most, found)]


def monster_name(campaign: Campaign, id: str) -> str:
    """Blank for one that was deleted."""
    monster = campaign.monsters.get(id)
    return monster.name if monster else ""
