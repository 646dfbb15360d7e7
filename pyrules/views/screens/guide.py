"""The field guides: any, for the GM, and a player's own."""

from pyrules.model.party import PARTY
from pyrules.views.guide import book, readable
from pyrules.views.look import Look
from pyrules.views.render import render

FOR_PLAYERS = True


def draw(look: Look) -> str:
    characters = readable(look)
    ids = [*(character.id for character in characters), PARTY]
    holder = look.text("character") if look.text("character") in ids else ids[0]
    return render(
        "guide.html",
        look=look,
        characters=characters,
        holder=holder,
        owner=look.campaign.characters.get(holder),
        book=book(look, holder),
    )
