"""What an adapter is: where one game system keeps each thing that we read."""

from collections.abc import Mapping

from attrs import fields, frozen

Paths = tuple[str, ...]  # under `system`; several where the system's versions differ

CLASSIC_SCORES = (4, 6, 9, 13, 16, 18)  # the least score for -2, -1, +0 and so on


@frozen
class Fields:
    """Paths on the actor. For a number the first path with a value counts; words are taken from all."""

    level: Paths = ()
    int_modifier: Paths = ()
    int_score: Paths = ()
    threat: Paths = ()
    hit_die: Paths = ()  # "d8", where the Threat is a bare count of them
    type: Paths = ()
    tags: Paths = ()  # a list in which the Type is one word among others
    territory: Paths = ()
    frequency: Paths = ()
    number: Paths = ()
    number_in_lair: Paths = ()
    immunities: Paths = ()
    resistances: Paths = ()
    immunity_bypasses: Paths = ()  # kinds of weapon that get through: magical, silvered
    resistance_bypasses: Paths = ()
    weaknesses: Paths = ()
    abilities: Paths = ()  # words for its senses, movement and powers
    switches: Paths = ()  # each names an ability by its last part, and counts if it is above zero

    @property
    def paths(self) -> list[str]:
        return [path for field in fields(Fields) for path in getattr(self, field.name)]


@frozen
class Adapter:
    character_types: tuple[str, ...]
    signature: str  # a path that tells this system's exports from the others'
    fields: Fields
    attack_items: tuple[str, ...] = ("weapon",)
    ability_items: tuple[str, ...] = ()
    class_levels: str = ""  # on items; their sum is the level where the actor doesn't store it
    description: str = ""  # on items
    classic_scores: bool = False  # 13 is +1 and 18 is +3, rather than one step for every two points

    def int_modifier(self, score: int) -> int:
        if self.classic_scores:
            return sum(score >= least for least in CLASSIC_SCORES) - 3
        return (score - 10) // 2

    @property
    def item_paths(self) -> list[str]:
        return [path for path in (self.class_levels, self.description) if path]


Values = Mapping[str, object]  # by whole path, such as "system.details.cr"
