"""Drafts what the GM has not written, from the classics or the phrases: lore, signs and whole regions."""

from pyrules.prep.drafting.grids import draft_region, save_monster
from pyrules.prep.drafting.monsters import draft_monster, new_monster

__all__ = ["draft_monster", "draft_region", "new_monster", "save_monster"]
