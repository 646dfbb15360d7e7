"""The game systems that need no set-up, as data."""

from attrs import evolve

from pyrules.model.settings import Settings
from pyrules.prep.field_map import MAPPABLE
from pyrules.systems.adapter import Adapter, Fields, ItemFields, Paths


def _each(pattern: str, names: str) -> Paths:
    return tuple(pattern.format(name) for name in names.split())


_MOVES = "walk fly swim burrow climb"
_SENSES = "darkvision blindsight tremorsense truesight"
_PLAIN_ITEMS = ItemFields(description=("description",), damage=("damage",))

SYSTEMS = {
    # Before dnd5e, whose signature its oldest actors have too.
    "pf2e": Adapter(
        character_types=("character",),
        signatures=("saves.fortitude", "attributes.allSaves", "traits.rarity"),
        fields=Fields(
            level=("details.level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            skills=("skills",),
            threat=("details.level.value",),
            adjustment=("attributes.adjustment",),
            base_level=("details.level.base",),
            tags=("traits.value", "traits.traits.value"),
            frequency=("traits.rarity", "traits.rarity.value"),
            armour=("attributes.ac.value",),
            hit_points=("attributes.hp.max",),
            speed=("attributes.speed.value", "attributes.speed.otherSpeeds"),
            speeds=_each("movement.speeds.{}.value", "land fly swim burrow climb"),
            senses=("perception.senses", "traits.senses.value"),
            saves=_each("saves.{}.value", "fortitude reflex will"),
            immunities=("attributes.immunities", "traits.di.value"),
            resistances=("attributes.resistances", "traits.dr"),
            weaknesses=("attributes.weaknesses", "traits.dv"),
            abilities=("attributes.hp.details",),
            description=("details.publicNotes",),
        ),
        item_fields=ItemFields(
            description=("description.value",),
            bonus=("bonus.value",),
            damage=("damageRolls",),
            effects=("attackEffects.value",),
        ),
        attack_items=("melee",),
        ability_items=("action", "spell"),
    ),
    "dnd5e": Adapter(
        character_types=("character",),
        signatures=("traits.di",),
        fields=Fields(
            level=("details.level",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            skills=_each("skills.{}", "arc his nat rel"),
            threat=("details.cr",),
            type=("details.type.custom", "details.type.value", "details.type"),
            tags=("details.type.subtype",),
            territory=("details.habitat.value", "details.habitat.custom", "details.environment"),
            armour=("attributes.ac.value", "attributes.ac.flat"),
            hit_points=("attributes.hp.max",),
            hit_dice=("attributes.hp.formula",),
            speeds=(
                *_each("attributes.movement.speeds.{}", _MOVES),
                *_each("attributes.movement.{}", _MOVES),
            ),
            senses=("attributes.senses.special",),
            ranges=(*_each("attributes.senses.ranges.{}", _SENSES), *_each("attributes.senses.{}", _SENSES)),
            saves=_each("abilities.{}.save", "str dex con int wis cha"),
            immunities=("traits.di.value", "traits.di.custom", "traits.ci.value"),
            resistances=("traits.dr.value", "traits.dr.custom"),
            immunity_bypasses=("traits.di.bypasses",),
            resistance_bypasses=("traits.dr.bypasses",),
            weaknesses=("traits.dv.value", "traits.dv.custom"),
            description=("details.biography.value",),
        ),
        item_fields=ItemFields(
            description=("description.value",),
            class_levels=("levels",),
            damage=("damage.base", "damage.parts"),
        ),
        ability_items=("feat", "spell"),
    ),
    "ose": Adapter(
        character_types=("character",),
        signatures=("thac0",),
        fields=Fields(
            level=("details.level",),
            int_modifier=("scores.int.mod",),
            int_score=("scores.int.value",),
            threat=("hp.hd",),
            number=("details.appearing.d", "details.appearing.w"),
            number_in_lair=("details.appearing.w",),
            armour=("ac.value",),
            ascending_armour=("aac.value",),
            hit_points=("hp.max",),
            hit_dice=("hp.hd",),
            morale=("details.morale",),
            speed=("movement.base", "details.movement", "movement.value"),
            saves=_each("saves.{}.value", "death wand paralysis breath spell"),
            description=("details.biography",),
        ),
        item_fields=evolve(_PLAIN_ITEMS, count=("counter.max",)),
        ability_items=("ability", "spell"),
        classic_scores=True,
    ),
    "shadowdark": Adapter(
        character_types=("Player",),
        signatures=("level.xp", "darkAdapted"),
        fields=Fields(
            level=("level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value", "abilities.int.base"),
            threat=("level.value",),
            armour=("attributes.ac.value",),
            hit_points=("attributes.hp.max",),
            speed=("move", "moveNote"),
            description=("notes",),
        ),
        item_fields=ItemFields(
            description=("description",),
            count=("attack.num",),
            bonus=("bonuses.attackBonus",),
            damage=("damage.value",),
            effects=("damage.special",),
        ),
        attack_items=("NPC Attack",),
        ability_items=("NPC Feature", "NPC Special Attack", "NPC Spell", "Spell"),
    ),
    "dcc": Adapter(
        character_types=("Player",),
        signatures=("abilities.lck",),
        fields=Fields(
            level=("details.level.value",),
            int_modifier=("abilities.int.mod",),
            int_score=("abilities.int.value",),
            threat=("attributes.hitDice.value",),
            armour=("attributes.ac.value",),
            hit_points=("attributes.hp.max",),
            hit_dice=("attributes.hitDice.value",),
            speed=("attributes.speed.value", "attributes.speed.special"),
            speeds=_each("attributes.speed.{}", "fly swim"),
            saves=_each("saves.{}.value", "frt ref wil"),
            abilities=("attributes.special.value",),
            description=("details.notes.value",),
        ),
        item_fields=ItemFields(description=("description.value",), bonus=("toHit",), damage=("damage",)),
        ability_items=("spell",),
        classic_scores=True,
    ),
    "swords-wizardry": Adapter(
        character_types=("character",),
        signatures=("moveRate",),
        fields=Fields(
            level=("level.value",),
            int_score=("abilities.int.value",),
            threat=("hd", "cl"),
            number=("numberEncountered",),
            armour=("ac.value",),
            ascending_armour=("aac.value",),
            hit_points=("hp.max",),
            hit_dice=("hd",),
            morale=("morale",),
            speed=("moveRate.value", "moveRate.special"),
            saves=("save.value",),
            abilities=("special",),
            description=("description",),
        ),
        item_fields=evolve(_PLAIN_ITEMS, damage=("damageFormula",)),
        ability_items=("feature", "spell"),
        classic_scores=True,
    ),
    "basicfantasyrpg": Adapter(
        character_types=("character",),
        signatures=("armorClass.value", "hitDice.number"),
        fields=Fields(
            level=("level.value",),
            int_modifier=("abilities.int.bonus",),
            int_score=("abilities.int.value",),
            threat=("hitDice.number",),
            hit_die=("hitDice.size",),
            number=("numberAppearing.value",),
            armour=("armorClass.value",),
            hit_points=("hitPoints.max",),
            morale=("morale.value",),
            speed=("move.value",),
            saves=_each("saves.{}.value", "death wands paralysis breath spells"),
            description=("biography",),
        ),
        item_fields=evolve(_PLAIN_ITEMS, damage=("damage.value",)),
        ability_items=("feature", "spell"),
        classic_scores=True,
    ),
}

# Until the GM maps its fields, any other system is read where many keep these things.
_LEVELS = ("details.level.value", "details.level", "attributes.level.value", "level.value", "level")
UNKNOWN = Adapter(
    character_types=(),
    signatures=(),
    fields=Fields(
        level=_LEVELS,
        int_modifier=("abilities.int.mod",),
        int_score=("abilities.int.value",),
        threat=("details.cr.total", "details.cr", *_LEVELS, "hd"),
        armour=("attributes.ac.value", "ac.value"),
        hit_points=("attributes.hp.max", "hp.max"),
        description=("details.biography.value", "biography", "description"),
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
        mapped["hit_die"] = mapped["adjustment"] = ()
    if "int_score" in mapped:
        mapped.setdefault("int_modifier", ())
    return evolve(adapter, fields=evolve(adapter.fields, **mapped))
