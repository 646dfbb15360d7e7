"""Templates to HTML."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from pyrules.words import _

templates = Environment(
    loader=PackageLoader("pyrules.views"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals["_"] = _


def render(template: str, /, **values: object) -> str:
    return templates.get_template(template).render(values)
