"""Interface text. The English sentence is its own key in a translation."""

from collections.abc import Callable, Mapping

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
    return _(one if count == 1 else many, count=count, **values)


def N_(text: str) -> str:
    """Mark `text` for the catalogue. It is translated where it is shown."""
    return text
