"""The device, handed to one player: their latest cards and their guide."""

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.views import stream
from pyrules.views.context import ViewContext
from pyrules.views.guide import book, readable, title
from pyrules.views.render import render
from pyrules.views.steps import Steps

FOR_PLAYERS = True


def draw(view: ViewContext) -> Steps:
    owner = next((one for one in readable(view) if view.text("character") in ("", one.id)), None)
    if owner is None:
        raise Refusal(_("That is not your character."))
    view = view.as_player(owner.id)
    pages = yield from book(view, owner.id)
    cards, named = stream.addressed(view, 3), title(view.campaign, owner.id)
    yield render("private.html", view=view, owner=owner, cards=cards, book=pages, title=named)
