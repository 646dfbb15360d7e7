"""Finding a few monsters by name, without decoding the bestiary."""

from heapq import nsmallest

from pyrules.engine.state import Campaign
from pyrules.model.bestiary import Monster
from pyrules.prep.bestiary.search import index
from pyrules.text.plurals import singular


def monsters_named(campaign: Campaign, words: str, most: int = 8) -> list[Monster]:
    """Those whose names hold every word or its singular. Names that start with it come first."""
    wanted = [(word, singular(word)) for word in words.casefold().split()]
    if not wanted:
        return []
    found = [
        (not one.key.startswith(wanted[0]), one.key, one.id)
        for one in index(campaign)
        if all(word in one.key or alone in one.key for word, alone in wanted)
    ]
    return [campaign.monsters[id] for _later, _name, id in nsmallest(most, found)]


def monster_name(campaign: Campaign, id: str) -> str:
    """Blank for one that was deleted."""
    monster = campaign.monsters.get(id)
    return monster.name if monster else ""
