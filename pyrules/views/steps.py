"""Views that take long to draw. A host that must not freeze asks for them a step at a time."""

from collections.abc import Generator, Iterable, Iterator, MutableMapping, Sequence
from time import perf_counter
from typing import Any, TypeVar

from markupsafe import Markup

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.views.render import render

T = TypeVar("T")
Steps = Iterator[str | float]  # pieces of HTML, and between them how much is done, from 0 to 1
Working = Generator[float, None, T]  # says how much is done, and returns its result

STEP_SECONDS = 0.04
_BODY = Markup("<!--body-->")


def counted(items: Sequence[T], start: float = 0, end: float = 1) -> Iterator[tuple[float, T]]:
    """Each item, with how much is done by then."""
    return ((start + (end - start) * at / len(items), item) for at, item in enumerate(items))


def framed(template: str, body: Steps, /, **values: object) -> Steps:
    """A template whose `body` is drawn in steps."""
    before, after = render(template, body=_BODY, **values).split(_BODY)
    yield before
    yield from body
    yield after


def at_once(steps: Iterable[str | float]) -> str:
    return "".join(piece for piece in steps if isinstance(piece, str))


def next_step(scratch: MutableMapping[str, Any], id: str, steps: Steps | None = None) -> str:
    """A view's HTML until the time is up, ending in a marker if there is more. Without `steps`, go on."""
    key, until = f"steps {id}", perf_counter() + STEP_SECONDS
    steps = steps or scratch.pop(key, None)
    if steps is None:
        raise Refusal(_("That was interrupted. Try again."))
    html = []
    for piece in steps:
        if isinstance(piece, str):
            html.append(piece)
        elif perf_counter() >= until:
            scratch[key] = steps
            html.append(f"<!--unfinished {piece:.2f}-->")
            break
    return "".join(html)
