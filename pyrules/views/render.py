"""Templates to HTML."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from pyrules.i18n import _, ngettext, on_translation
from pyrules.storage.files import LARGEST_MB
from pyrules.views.dice import dice_of
from pyrules.views.icons import drawing

# A tag or a text area, which stay as they are, or else a mark with which one of Foundry's enrichers starts.
_ENRICHABLE = re.compile(r"(<textarea.*?</textarea>|<option.*?</option>|<[^>]*>)|(\[|@|&amp;|://)", re.DOTALL)


def _attributes(values: Mapping[str, object]) -> Markup:
    """`aria_label="x", disabled=True` as attributes. False and None are left out."""
    return Markup(
        "".join(
            f' {name.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
            for name, value in values.items()
            if value is not None and value is not False
        )
    )


def _pairs(values: Iterable[object], first: str, second: str) -> list[tuple[object, object]]:
    """Two attributes of each value, as a select's options."""
    return [(getattr(value, first), getattr(value, second)) for value in values]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


templates = Environment(
    loader=PackageLoader("pyrules.views"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(_=_, ngettext=ngettext, largest_mb=LARGEST_MB)
templates.filters.update(attributes=_attributes, dice=dice_of, drawing=drawing, pairs=_pairs, signed=signed)


def render(template: str, /, **values: object) -> str:
    return templates.get_template(template).render(values)


@lru_cache(256)
def render_kept(template: str, /, **values: Hashable) -> Markup:
    """For the parts of a screen that a click seldom changes. The same values always give the same HTML."""
    return Markup(render(template, **values))


@lru_cache(2048)
def kept(macro: Callable[..., Markup], /, *values: Hashable) -> Markup:
    """A macro's HTML, for what many cards and guides repeat."""
    return macro(*values)


templates.globals.update(render_kept=render_kept, kept=kept)
on_translation.extend((render_kept.cache_clear, kept.cache_clear))


def inert(html: str) -> str:
    """Foundry expands `[[1d20]]`, `@UUID[...]` and the like within a text node, so split the nodes there."""
    return _ENRICHABLE.sub(lambda found: found[1] or f"<span>{found[2]}</span>", html)
