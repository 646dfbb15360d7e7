"""Interface text. The English sentence is its own key in a translation.

Plurals are gettext's. A translation gives its Plural-Forms expression under PLURAL_RULE, its first form under
the English singular, and the others under the English plural, with a null character between them.
"""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import c2py

PLURAL_RULE = "n != 1"
_language = ""
_translation: dict[str, str] = {}
on_translation: list[Callable[[], None]] = []  # each empties a cache of translated text


def language() -> str:
    """The user's language as their host gives it, such as "pt-BR". Empty where there is no host."""
    return _language


def set_translation(translation: Mapping[str, str], language: str = "") -> None:
    global _language
    _language = language
    _translation.clear()
    _translation.update(translation)
    for forget in on_translation:
        forget()


def _(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its {fields}."""
    text = _translation.get(text) or text
    return text.format(**values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, translated, with {count} and the other {fields} filled in."""
    forms = [_translation.get(one), *_translation.get(many, "").split("\0")]
    form = _plural_rule(_translation.get(PLURAL_RULE) or PLURAL_RULE)(count)
    text = forms[form] if form < len(forms) else None
    return (text or (one if count == 1 else many)).format(count=count, **values)


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    return c2py(expression)


def N_(text: str) -> str:
    """Mark `text` for the catalogue. It is translated where it is shown."""
    return text
