"""The guard's grid alone, for a screen too small to hold it beside the cards."""

from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    region = view.campaign.regions.need(view.campaign.watch.region)
    return render("guard.html", view=view, grid=guard_grid(view.campaign, region))
