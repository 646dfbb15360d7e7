"""The list of regions, and the ways to make one."""

from pyrules.encounters.grid import range_faults
from pyrules.model.regions import COLUMNS
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render

DISTINCT_DICE = [(faces, f"d{faces}") for faces in COLUMNS]


def draw(view: ViewContext) -> str:
    regions, words = view.campaign.regions, view.text("q").casefold().split()
    found = [region for region in regions.values() if all(word in region.name.casefold() for word in words)]
    page = paged(sorted(found, key=lambda region: (region.name.casefold(), region.id)), view, size=24)
    return render("regions.html", view=view, page=page, faults=range_faults, dice=DISTINCT_DICE)
