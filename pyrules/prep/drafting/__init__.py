"""Drafts what the GM has not written: looks, rumors, signs and whole regions (W17)."""

from pyrules.prep.drafting.build import BuildRegion
from pyrules.prep.drafting.commands import DraftRegion, RedrawCell
from pyrules.prep.drafting.monsters import draft_monster
from pyrules.prep.drafting.signs import draft_region

__all__ = ["BuildRegion", "DraftRegion", "RedrawCell", "draft_monster", "draft_region"]
