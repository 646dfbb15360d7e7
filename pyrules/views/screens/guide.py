"""The field guides: any, for the GM, and a player's own."""

from pyrules.model.party import PARTY
from pyrules.views.context import ViewContext
from pyrules.views.guide import book, readable, title
from pyrules.views.render import render
from pyrules.views.steps import Steps

FOR_PLAYERS = True


def draw(view: ViewContext) -> Steps:
    characters = readable(view)
    ids = [*(character.id for character in characters), PARTY]
    holder = view.text("character") if view.text("character") in ids else ids[0]
    yield render(
        "guide.html",
        view=view,
        characters=characters,
        holder=holder,
        owner=view.campaign.characters.get(holder),
        title=title(view.campaign, holder),
        book=(yield from book(view, holder)),
    )
