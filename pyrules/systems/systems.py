"""The game systems that need no set-up, as data."""

from attrs import evolve

from pyrules.model.settings import Settings
from pyrules.prep.field_map import MAPPABLE
from pyrules.systems.adapter import Adapter, Fields, Paths


def _each(pattern: str, names: str) -> Paths:
    return tuple(pattern.format(name) for name in names.split())


_MOVES = "fly swim burrow climb"
_SENSES = "darkvision blindsight tremorsense truesight"

SYSTEMS = {
    "dnd5e": Adapter(
        character_types=("character",),
        signature="traits.di",
        fields=Fields(
            level=("details.level",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            threat=("details.cr",),
            type=("details.type.custom", "details.type.value", "details.type"),
            territory=("details.habitat.value", "details.habitat.custom", "details.environment"),
            immunities=("traits.di.value", "traits.ci.value"),
            resistances=("traits.dr.value",),
            immunity_bypasses=("traits.di.bypasses",),
            resistance_bypasses=("traits.dr.bypasses",),
            weaknesses=("traits.dv.value",),
            abilities=("attributes.senses.special",),
            switches=(
                *_each("attributes.movement.speeds.{}", _MOVES),
                *_each("attributes.movement.{}", _MOVES),
                *_each("attributes.senses.ranges.{}", _SENSES),
                *_each("attributes.senses.{}", _SENSES),
            ),
        ),
        ability_items=("feat", "spell"),
        class_levels="levels",
    ),
    "pf2e": Adapter(
        character_types=("character",),
        signature="saves.fortitude",
        fields=Fields(
            level=("details.level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            threat=("details.level.value",),
            tags=("traits.value", "traits.traits.value"),
            frequency=("traits.rarity", "traits.rarity.value"),
            immunities=("attributes.immunities",),
            resistances=("attributes.resistances",),
            weaknesses=("attributes.weaknesses",),
            abilities=("perception.senses", "traits.senses.value", "attributes.speed.otherSpeeds"),
            switches=_each("movement.speeds.{}.value", _MOVES),
        ),
        attack_items=("melee",),
        ability_items=("action", "spell"),
    ),
    "ose": Adapter(
        character_types=("character",),
        signature="thac0",
        fields=Fields(
            level=("details.level",),
            int_modifier=("scores.int.mod",),
            int_score=("scores.int.value",),
            threat=("hp.hd",),
            number=("details.appearing.d", "details.appearing.w"),
            number_in_lair=("details.appearing.w",),
            abilities=("details.movement", "movement.value"),
        ),
        ability_items=("ability", "spell"),
        description="description",
        classic_scores=True,
    ),
    "shadowdark": Adapter(
        character_types=("Player",),
        signature="level.xp",
        fields=Fields(
            level=("level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value", "abilities.int.base"),
            threat=("level.value",),
            abilities=("moveNote",),
            switches=("darkAdapted",),
        ),
        attack_items=("NPC Attack",),
        ability_items=("NPC Feature", "NPC Special Attack", "NPC Spell", "Spell"),
        description="description",
    ),
    "dcc": Adapter(
        character_types=("Player",),
        signature="abilities.lck",
        fields=Fields(
            level=("details.level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            threat=("attributes.hitDice.value",),
            abilities=("attributes.special.value", "attributes.speed.special"),
            switches=_each("attributes.speed.{}", "fly swim"),
        ),
        ability_items=("spell",),
        classic_scores=True,
    ),
    "swords-wizardry": Adapter(
        character_types=("character",),
        signature="moveRate",
        fields=Fields(
            level=("level.value",),
            int_score=("abilities.int.value",),
            threat=("hd", "cl"),
            number=("numberEncountered",),
            abilities=("special", "moveRate.value", "moveRate.special"),
        ),
        ability_items=("feature", "spell"),
        description="description",
        classic_scores=True,
    ),
    "basicfantasyrpg": Adapter(
        character_types=("character",),
        signature="armorClass.value",
        fields=Fields(
            level=("level.value",),
            int_modifier=("abilities.int.bonus",),
            int_score=("abilities.int.value",),
            threat=("hitDice.number",),
            hit_die=("hitDice.size",),
            number=("numberAppearing.value",),
            abilities=("move.value",),
        ),
        ability_items=("feature", "spell"),
        description="description",
        classic_scores=True,
    ),
}

# Until the GM maps its fields, any other system is read where many keep these things.
_LEVELS = ("details.level.value", "details.level", "attributes.level.value", "level.value", "level")
UNKNOWN = Adapter(
    character_types=(),
    signature="",
    fields=Fields(
        level=_LEVELS,
        int_modifier=("abilities.int.mod",),
        threat=("details.cr.total", "details.cr", *_LEVELS, "hd"),
    ),
    ability_items=("ability", "feat", "feature", "trait", "spell"),
)


def adapter_for(system: str, settings: Settings) -> Adapter:
    """The system's adapter. Each field that the GM has mapped is read from the GM's path instead."""
    adapter = SYSTEMS.get(system, UNKNOWN)
    mapped: dict[str, Paths] = {
        field: (path.removeprefix("system."),) for field, path in settings.field_map if field in MAPPABLE
    }
    if "threat" in mapped:
        mapped["hit_die"] = ()
    if "int_score" in mapped:
        mapped.setdefault("int_modifier", ())
    return evolve(adapter, fields=evolve(adapter.fields, **mapped))
