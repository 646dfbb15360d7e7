"""One module per screen, each with `draw(view) -> str`. `FOR_PLAYERS = True` opens it to players."""

from importlib import import_module
from pkgutil import iter_modules

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.views.context import ViewContext

NAMES = frozenset(module.name for module in iter_modules(__path__))


def show(view: ViewContext) -> str:
    name = str(view.place.get("screen", "play"))
    if name not in NAMES:
        raise Refusal(_("There is no screen called “{name}”.", name=name[:60]))
    screen = import_module(f"{__name__}.{name}")
    if not view.viewer.gm and not getattr(screen, "FOR_PLAYERS", False):
        raise Refusal(_("That screen is the GM's."))
    html: str = screen.draw(view)
    return html
