"""One actor's values, read through its system's adapter. Any of them may be missing or of any type."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from pyrules.systems.adapter import Adapter, Paths, Values

LONGEST = 400


@frozen
class Sheet:
    adapter: Adapter
    values: Values
    items: Sequence[Values]

    def words(self, paths: Paths) -> list[str]:
        """Every word or phrase at these paths."""
        return words_at(self.values, paths)

    def whole(self, paths: Paths) -> int | None:
        return whole_of(self.words(paths))

    def named(self, paths: Paths) -> dict[str, str]:
        """Each value by the last telling part of its path: "movement.fly" gives {"fly": "60"}."""
        names = (re.sub(r"(?<=\w)\.(?:value|save)$", "", path).rpartition(".")[2] for path in paths)
        return {name: word for name, path in zip(names, paths, strict=True) for word in self.words((path,))}

    def items_of(self, types: Sequence[str]) -> list[Values]:
        return [item for item in self.items if item.get("type") in types]

    @property
    def level(self) -> int | None:
        paths = self.adapter.item_fields.class_levels
        by_class = sum(whole_of(words_at(item, paths)) or 0 for item in self.items_of(("class",)))
        return by_class or self.whole(self.adapter.fields.level)

    def ability(self, name: str) -> tuple[int | None, int | None]:
        """Its modifier, worked out from the score if need be, and its score."""
        modifier, score = map(self.whole, self.adapter.ability_paths(name))
        return self.adapter.modifier(score) if modifier is None and score else modifier, score or None


def values_at(values: Values, paths: Paths) -> list[object]:
    return [value for path in paths if (value := values.get(f"system.{path}")) is not None]


def words_at(values: Values, paths: Paths) -> list[str]:
    return [word for value in values_at(values, paths) for word in words_of(value)]


def whole_of(words: Iterable[str]) -> int | None:
    return next((int(word) for word in words if re.fullmatch(r"[+-]?[0-9]{1,3}", word)), None)


def parts_of(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def words_of(value: object) -> Iterator[str]:
    """Systems keep a word bare, in a list, or in an object with a `type` or a `value`."""
    for part in parts_of(value):
        word = part.get("type", part.get("value")) if isinstance(part, Mapping) else part
        if isinstance(word, str | int | float) and not isinstance(word, bool) and str(word).strip():
            yield " ".join(str(word)[:LONGEST].split())
