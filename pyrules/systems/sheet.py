"""One actor's values, read through its system's adapter. Any of them may be missing or of any type."""

import re
from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from pyrules.systems.adapter import Adapter, Paths, Values

LONGEST = 400


@frozen
class Sheet:
    adapter: Adapter
    values: Values
    items: Sequence[Values]

    def words(self, paths: Paths, unqualified: bool = False) -> list[str]:
        """Every word or phrase at these paths, or only those that list no exceptions."""
        return [word for path in paths for word in words_of(self.values.get(f"system.{path}"), unqualified)]

    def whole(self, paths: Paths) -> int | None:
        return next((int(word) for word in self.words(paths) if re.fullmatch(r"[+-]?[0-9]{1,3}", word)), None)

    def switched_on(self) -> list[str]:
        return [
            path.removesuffix(".value").rpartition(".")[2]
            for path in self.adapter.fields.switches
            if re.match(r"True|0*[1-9]", str(self.values.get(f"system.{path}")))
        ]

    def items_of(self, types: Sequence[str]) -> list[Values]:
        return [item for item in self.items if item.get("type") in types]

    @property
    def level(self) -> int | None:
        path = f"system.{self.adapter.class_levels}"
        levels = [item.get(path) for item in self.items_of(("class",))]
        by_class = sum(level for level in levels if isinstance(level, int))
        return by_class or self.whole(self.adapter.fields.level)

    @property
    def int_modifier(self) -> int | None:
        modifier = self.whole(self.adapter.fields.int_modifier)
        score = self.whole(self.adapter.fields.int_score)
        return self.adapter.int_modifier(score) if modifier is None and score else modifier


def words_of(value: object, unqualified: bool = False) -> Iterator[str]:
    """Systems keep a word bare, in a list, or in an object with a `type` or a `value`."""
    for part in value if isinstance(value, list) else [value]:
        if unqualified and isinstance(part, Mapping) and part.get("exceptions"):
            continue
        word = part.get("type", part.get("value")) if isinstance(part, Mapping) else part
        if isinstance(word, str | int | float) and not isinstance(word, bool) and str(word).strip():
            yield " ".join(str(word)[:LONGEST].split())
