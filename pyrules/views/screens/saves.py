"""The offline page's campaigns, backups and save files. The page puts what only it knows in the place."""

from pyrules.errors import Refusal
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.words import _


def draw(look: Look) -> str:
    if look.host != "page":
        raise Refusal(_("That screen is the offline page's."))
    facts = {"current": {}, "saved": True, "others": (), "backups": ()}
    return render(
        "page/saves.html", look=look, **{key: look.place.get(key, none) for key, none in facts.items()}
    )
