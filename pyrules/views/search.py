"""Finding a few monsters by name, without decoding the bestiary."""

from heapq import nsmallest

from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Monster
from pyrules.prep.bestiary.search import index


def monsters_named(campaign: Campaign, words: str, most: int = 8) -> list[Monster]:
    """Those whose names hold every word. Names that start with the first come first."""
    wanted = words.casefold().split()
    if not wanted:
        return []
    names = ((entry.key, entry.id) for entry in index(campaign))
    found = [
        (not name.startswith(wanted[0]), name, id) for name, id in names if all(w in name for w in wanted)
    ]
    return [campaign.monsters[id] for _later, _name, id in nsmallest(most, found)]


def monster_name(campaign: Campaign, id: str) -> str:
    """Blank for one that was deleted."""
    monster = campaign.monsters.get(id)
    return monster.name if monster else ""
