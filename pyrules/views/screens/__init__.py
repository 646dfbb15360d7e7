"""One module per screen, each with `draw(view)`, which gives HTML or `Steps`.

`FOR_PLAYERS = True` opens a screen to players.
"""

from importlib import import_module
from pkgutil import iter_modules

from attrs import evolve

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.views.context import ViewContext
from pyrules.views.steps import Steps, at_once, next_step

NAMES = frozenset(module.name for module in iter_modules(__path__))


def _draw(view: ViewContext) -> str | Steps:
    name = str(view.place.get("screen", "play"))
    if name not in NAMES:
        raise Refusal(_("There is no screen called “{name}”.", name=name[:60]))
    screen = import_module(f"{__name__}.{name}")
    if not view.viewer.gm and not getattr(screen, "FOR_PLAYERS", False):
        raise Refusal(_("That screen is the GM's."))
    drawn: str | Steps = screen.draw(view)
    return drawn


def show(view: ViewContext) -> str:
    """A host that takes a view in steps puts `steps` in the place: an id, and the step's number from 0."""
    id, _space, step = view.text("steps").partition(" ")
    if id and step != "0":
        return next_step(view.scratch, id)
    drawn = _draw(evolve(view, place={key: value for key, value in view.place.items() if key != "steps"}))
    if isinstance(drawn, str):
        return drawn
    return next_step(view.scratch, id, drawn) if id else at_once(drawn)
