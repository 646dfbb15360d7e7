"""The offline page's campaigns, backups and save files. The page puts what only it knows in the place."""

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.views.context import ViewContext
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    if not view.host.lists_campaigns:
        raise Refusal(_("That screen is the offline page's."))
    facts = {"current": {}, "saved": True, "file": {"state": "unsupported"}, "others": (), "backups": ()}
    return render(
        "page/saves.html", view=view, **{key: view.place.get(key, none) for key, none in facts.items()}
    )
