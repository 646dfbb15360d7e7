"""The field guides: any, for the GM, and a player's own."""

from pyrules.model.party import PARTY
from pyrules.views.context import ViewContext
from pyrules.views.guide import book, readable
from pyrules.views.render import render

FOR_PLAYERS = True


def draw(view: ViewContext) -> str:
    characters = readable(view)
    ids = [*(character.id for character in characters), PARTY]
    holder = view.text("character") if view.text("character") in ids else ids[0]
    return render(
        "guide.html",
        view=view,
        characters=characters,
        holder=holder,
        owner=view.campaign.characters.get(holder),
        book=book(view, holder),
    )
