"""The device, handed to one player: their latest cards and their guide."""

from pyrules.errors import Refusal
from pyrules.views import stream
from pyrules.views.guide import book, readable
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.words import _

FOR_PLAYERS = True


def draw(look: Look) -> str:
    owner = next((one for one in readable(look) if look.text("character") in ("", one.id)), None)
    if owner is None:
        raise Refusal(_("That is not your character."))
    look = look.as_player(owner.id)
    return render(
        "private.html", look=look, owner=owner, cards=stream.addressed(look, 3), book=book(look, owner.id)
    )
