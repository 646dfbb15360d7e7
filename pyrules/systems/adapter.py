"""What an adapter is: where one game system keeps each thing that we read."""

from collections.abc import Mapping

from attrs import fields, frozen

from pyrules.model.party import ABILITIES

Paths = tuple[str, ...]  # under `system`; several where the system's versions differ
Values = Mapping[str, object]  # by whole path, such as "system.details.cr"

CLASSIC_SCORES = (4, 6, 9, 13, 16, 18)  # the least score for -2, -1, +0 and so on
# Actor types, in lower case, whatever the system.
CHARACTER_TYPES = ("character", "player", "pc")
MONSTER_TYPES = ("npc", "monster", "creature")
THING_TYPES = (
    *("loot", "container", "chest", "merchant", "shop", "treasure", "party", "group", "encounter", "army"),
    *("vehicle", "ship", "starship", "siegeengine", "stronghold", "hazard", "trap", "light"),
)


@frozen
class Fields:
    """Paths on the actor. For a number the first path with a value counts; words are taken from all."""

    level: Paths = ()
    int_modifier: Paths = ()
    int_score: Paths = ()
    skills: Paths = ()  # an object with an entry for each skill
    threat: Paths = ()
    hit_die: Paths = ()  # "d8", where the Threat is a bare count of them
    adjustment: Paths = ()  # "elite" or "weak"
    base_level: Paths = ()  # present only where the Threat has the adjustment in it already
    type: Paths = ()
    tags: Paths = ()  # a list in which the Type is one word among others
    territory: Paths = ()
    frequency: Paths = ()
    number: Paths = ()
    number_in_lair: Paths = ()
    armour: Paths = ()
    ascending_armour: Paths = ()
    hit_points: Paths = ()
    hit_dice: Paths = ()
    morale: Paths = ()
    speed: Paths = ()  # words
    speeds: Paths = ()  # each is a number, named by its last part
    senses: Paths = ()  # words
    ranges: Paths = ()  # of senses, named like speeds
    saves: Paths = ()  # named like speeds
    immunities: Paths = ()
    resistances: Paths = ()
    immunity_bypasses: Paths = ()  # kinds of weapon that get through: magical, silvered
    resistance_bypasses: Paths = ()
    weaknesses: Paths = ()
    abilities: Paths = ()  # words for its powers
    description: Paths = ()

    @property
    def paths(self) -> list[str]:
        return [path for field in fields(Fields) for path in getattr(self, field.name)]


@frozen
class ItemFields:
    """Paths on an actor's items."""

    description: Paths = ("description.value", "description")
    class_levels: Paths = ()  # their sum is the level where the actor doesn't store it
    count: Paths = ()  # of attacks
    bonus: Paths = ()
    damage: Paths = ()
    effects: Paths = ()  # what a hit adds: "grab"


@frozen
class Adapter:
    character_types: tuple[str, ...]
    signatures: Paths  # any of them tells this system's exports from the others'
    fields: Fields
    item_fields: ItemFields = ItemFields()
    attack_items: tuple[str, ...] = ("weapon",)
    ability_items: tuple[str, ...] = ()
    classic_scores: bool = False  # 13 is +1 and 18 is +3, rather than one step for every two points

    def is_creature(self, actor_type: str) -> bool:
        """Whether an actor of this type is a character or a monster, and no chest, vehicle or hazard."""
        return actor_type.lower() not in THING_TYPES

    def modifier(self, score: int) -> int:
        if self.classic_scores:
            return sum(score >= least for least in CLASSIC_SCORES) - 3
        return (score - 10) // 2

    def ability_paths(self, ability: str) -> tuple[Paths, Paths]:
        """The paths of an ability's modifier and score. Systems keep every ability where they keep INT."""

        def moved(paths: Paths) -> Paths:
            beside = [path.replace(".int.", f".{ability}.") for path in paths if ".int." in path]
            return paths if ability == "int" else tuple(beside)

        return moved(self.fields.int_modifier), moved(self.fields.int_score)

    @property
    def actor_paths(self) -> list[str]:
        abilities = (path for name in ABILITIES for paths in self.ability_paths(name) for path in paths)
        return list(dict.fromkeys((*self.fields.paths, *abilities)))

    @property
    def item_paths(self) -> list[str]:
        return [path for field in fields(ItemFields) for path in getattr(self.item_fields, field.name)]
