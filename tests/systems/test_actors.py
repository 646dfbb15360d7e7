import json
from functools import reduce
from pathlib import Path
from secrets import token_hex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.engine.command import GM
from pyrules.errors import Refusal
from pyrules.game import RefreshActors
from pyrules.model.bestiary import Frequency
from pyrules.model.party import Character, Skill
from pyrules.prep.drafting.fields import undrafted
from pyrules.protocol import view_context
from pyrules.systems import is_actor, paths, read_actor, refresh
from pyrules.systems.creatures import character_of
from pyrules.systems.live import LiveActor
from pyrules.systems.sheet import Sheet
from pyrules.systems.systems import SYSTEMS
from pyrules.views.host import FOUNDRY
from pyrules.views.screens import show

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
needs_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="the sample files are not beside the checkout"
)


def nested(values):
    tree = {}
    for path, value in values.items():
        *branches, leaf = path.split(".")
        reduce(lambda branch, key: branch.setdefault(key, {}), branches, tree)[leaf] = value
    return tree


def click(gm, system, values=None, items=(), character=False, **actor):
    """Refresh an actor as a host would send it: only the paths that were asked for."""
    asked = paths(system, gm.campaign)["actor"]
    sent = {f"system.{path}": value for path, value in (values or {}).items() if f"system.{path}" in asked}
    actor = {"id": "a1", "uuid": "Actor.a1", "name": "Grub", "type": "npc", **actor}
    actor |= {"values": sent, "items": [{"type": type, "name": name} for type, name in items]}
    ids = []
    gm.last = gm.game.step(
        RefreshActors(),
        gm.game.context(token_hex(4), 0, GM),
        lambda context: ids.append(refresh(context, system, LiveActor(**actor), character=character)),
    )
    return gm.campaign.characters.get(ids[0]) or gm.campaign.monsters[ids[0]]


MONSTERS = {
    "dnd5e": (
        {
            "details.cr": 0.5,
            "details.type.value": "ooze",
            "details.habitat.value": [{"type": "underdark"}, {"type": "swamp"}],
            "traits.di.value": ["acid"],
            "traits.ci.value": ["prone"],
            "traits.dr.value": ["bludgeoning", "piercing", "slashing"],
            "attributes.senses.ranges.blindsight": 60,
            "attributes.movement.climb": "10",
            "attributes.movement.fly": 0,
        },
        [("weapon", "Pseudopod"), ("equipment", "Horn")],
        (0.5, "Ooze", "Underdark, Swamp", "", ""),
        {
            "It attacks with its shapeless limbs.",
            "It is immune to acid.",
            "It resists blunt blows, stabs and cuts.",
            "It can find its prey without sight.",
            "It climbs with ease.",
        },
    ),
    "pf2e": (
        {
            "saves.fortitude.value": 5,
            "details.level.value": -1,
            "traits.value": ["evil", "humanoid", "fey"],
            "traits.rarity": "uncommon",
            "attributes.immunities": [{"type": "fire", "exceptions": ["magical"]}],
            "attributes.weaknesses": [{"type": "cold-iron", "value": 2}],
            "perception.senses": [{"type": "low-light-vision"}],
            "attributes.speed.otherSpeeds": [{"type": "fly", "value": 20}],
        },
        [("melee", "Jaws"), ("melee", "Shortsword")],
        (-1, "Fey", "", "", ""),
        {
            "It attacks with its teeth.",
            "It fights with a sword.",
            "It is badly hurt by cold iron.",
            "It sees well in dim light.",
            "It can fly.",
        },
    ),
    "ose": (
        {
            "thac0.value": 19,
            "hp.hd": "3d8+1",
            "details.appearing.d": "0",
            "details.appearing.w": "1d4*10",
            "details.movement": "120' (40') / 180' (60') swimming",
        },
        [("ability", "Undead"), ("ability", "Infravision")],
        (3, "Undead", "", "1d4x10", "1d4x10"),
        {"It is a strong swimmer.", "It sees in the dark."},
    ),
    "shadowdark": (
        {"level.value": 6, "level.xp": 0, "moveNote": "burrow", "darkAdapted": False},
        [("NPC Attack", "Claw"), ("NPC Feature", "Regenerate"), ("Spell", "Snare")],
        (6, "", "", "", ""),
        {
            "It casts spells.",
            "It attacks with its claws.",
            "Its wounds close as it fights.",
            "It burrows through the ground.",
        },
    ),
    "dcc": (
        {
            "abilities.lck.value": 10,
            "attributes.hitDice.value": "4d10+2",
            "attributes.special.value": "infravision 60', immune to cold, half damage from fire",
            "attributes.speed.fly": "40'",
            "attributes.speed.swim": "",
        },
        [("weapon", "tail slap")],
        (4, "", "", "", ""),
        {
            "It attacks with its tail.",
            "It sees in the dark.",
            "It is immune to cold.",
            "It resists fire.",
            "It can fly.",
        },
    ),
    "swords-wizardry": (
        {
            "moveRate.value": 9,
            "moveRate.special": "fly 18",
            "hd": "2+2",
            "cl": 4,
            "numberEncountered": "1d6, 2d10",
            "special": "Paralysis",
        },
        [("weapon", "Bite")],
        (2, "", "", "1d6", ""),
        {"It attacks with its teeth.", "It can paralyse its prey.", "It can fly."},
    ),
    "basicfantasyrpg": (
        {"armorClass.value": 14, "hitDice.number": 1, "hitDice.size": "d4", "numberAppearing.value": "1d4"},
        [("weapon", "2 claws"), ("weapon", "Beak"), ("spell", "Fly")],
        (0.5, "", "", "1d4", ""),
        {"It attacks with its beak and claws.", "It casts spells."},
    ),
}

CHARACTERS = {
    "dnd5e": ("character", {"details.level": 4, "abilities.int.value": 16, "abilities.int.mod": 4}, 4),
    "pf2e": ("character", {"details.level.value": 4, "abilities.int.mod": 0}, 0),
    "ose": ("character", {"details.level": "4", "scores.int.value": 16}, 2),
    "shadowdark": ("Player", {"level.value": 4, "abilities.int.base": 7}, -2),
    "dcc": ("Player", {"details.level.value": 4, "abilities.int.value": 3}, -3),
    "swords-wizardry": ("character", {"level.value": 4, "abilities.int.value": 13}, 1),
    "basicfantasyrpg": ("character", {"level.value": 4, "abilities.int.bonus": -1}, -1),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_l20_each_systems_monster_reads_alike_live_and_exported(gm, system):
    values, items, basics, facts = MONSTERS[system]
    document = {
        "name": "Grub",
        "type": "npc",
        "items": [{"type": kind, "name": name} for kind, name in items],
    }
    exports = [document | {shape: nested(values)} for shape in ("system", "data")]
    assert all(map(is_actor, exports))
    for monster in (undrafted(click(gm, system, values, items)), *map(read_actor, exports)):
        read = (monster.threat, monster.type, monster.territory, monster.number, monster.number_in_lair)
        assert (read, set(monster.facts), monster.npc) == (basics, facts, False)
        assert monster.frequency is (Frequency.UNCOMMON if system == "pf2e" else Frequency.COMMON)
        assert ("frequency" in monster.guessed) == (system != "pf2e")


@pytest.mark.parametrize("system", SYSTEMS)
def test_level_and_int_follow_the_sheet_and_the_ticks_stay(gm, system):
    type, values, modifier = CHARACTERS[system]
    assert click(gm, system, type=type, character=True) == Character("a1", "Grub", from_sheet=("name",))
    gm.send("save-character", id="a1", monster_lore=2, can_track=True)
    read = click(gm, system, values, type=type, character=True)
    assert (read.level, read.int_modifier, read.monster_lore, read.can_track) == (4, modifier, 2, True)
    assert (read.skill("int").modifier, read.from_sheet[:4]) == (
        modifier,
        ("name", "level", "int_modifier", "skills"),
    )


def test_the_gms_edits_survive_a_refresh_and_no_change_writes_nothing(gm):
    click(gm, "dnd5e", {"details.cr": 1, "details.type.value": "fey"})
    gm.send("edit-monster", id="grub", type="Vermin", frequency="Rare")
    changed = {"details.cr": 2, "details.type.value": "beast"}
    monster = click(gm, "dnd5e", changed)
    assert (monster.threat, monster.type, monster.frequency) == (2, "Vermin", Frequency.RARE)
    click(gm, "dnd5e", changed)
    assert gm.last.record is None


@pytest.mark.parametrize(("written", "actor"), [("Fire Beetle", "Beetle, Fire"), ("Owlbear", "Owl Bear")])
def test_an_actor_finds_its_namesake_in_the_bestiary(gm, written, actor):
    id = gm.send("add-monster", name=written).go["id"]
    monster = click(gm, "ose", {"hp.hd": "5d8"}, name=actor)
    assert (monster.id, monster.name, monster.threat, monster.actor) == (id, written, 5, "Actor.a1")


def test_a_deleted_actor_leaves_its_row_working_and_can_be_relinked(gm):
    click(gm, "dnd5e", {"details.cr": 1})
    gm.send("add-row", region="fen", kind="Actor.a1", uuid="Actor.a1")
    gm.send("unlink-actor", uuid="Actor.a1")
    place = {"screen": "region", "id": "fen"}
    assert gm.row(2).monster == "grub"
    assert "relink" in show(view_context(gm.game, GM, place, FOUNDRY))
    gm.send("link-monster", monster="grub", kind="Actor.a2", uuid="Actor.a2")
    monster = click(gm, "dnd5e", {"details.cr": 3}, id="a2", uuid="Actor.a2", kind="Actor.a2", name="Worm")
    assert (monster.id, monster.name, monster.threat) == ("grub", "Grub", 3)
    assert "relink" not in show(view_context(gm.game, GM, place, FOUNDRY))


def test_an_unknown_system_works_at_once_and_better_once_mapped(gm):
    values = {"rank.now": "4", "biome": "Dunes"}
    monster = click(gm, "homebrew", values)
    assert (monster.name, monster.threat, bool(monster.looks)) == ("Grub", None, True)
    gm.send("map-field", field="threat", path="actor.system.rank.now")
    gm.send("map-field", field="territory", path="@biome")
    monster = click(gm, "homebrew", values)
    assert (monster.threat, monster.territory) == (4, "Dunes")


@pytest.mark.parametrize(
    ("values", "facts"),
    [
        ({"traits.dr.value": ["piercing", "cold"]}, {"It resists cold and stabs."}),
        ({"traits.dr.value": ["piercing", "cold"], "traits.dr.bypasses": ["mgc"]}, {"It resists cold."}),
        ({"traits.di.value": ["slashing"], "traits.di.bypasses": ["sil"]}, set()),
    ],
)
def test_a_defence_that_some_weapons_bypass_is_not_flat(gm, values, facts):
    assert set(click(gm, "dnd5e", values).facts) == facts


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1d3, Wild 2d6, Lair 4d6", ("1d3", "4d6")),
        ("Wild 3d4", ("3d4", "")),
        ("2-8", ("2d4", "")),
        ("(1d4+2)*5", ("(1d4+2)x5", "")),
    ],
)
def test_numbers_written_in_one_field(gm, text, numbers):
    monster = click(gm, "basicfantasyrpg", {"numberAppearing.value": text})
    assert (monster.number, monster.number_in_lair) == numbers


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "value"]), inner),
    max_leaves=3,
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(sorted(SYSTEMS)), st.sampled_from(["npc", "character"]), JSON)
def test_a_value_of_any_shape_is_read_or_passed_over(system, type, junk):
    values = dict.fromkeys(sorted(SYSTEMS[system].actor_paths, key=len, reverse=True), junk)
    items = [junk, {"type": junk, "name": junk}, {"type": "class", "system": {"levels": junk}}]
    document = {"name": "Grub", "type": type, "system": nested(values), "items": items}
    assert read_actor(document | {"_stats": {"systemId": system}}).name == "Grub"


@needs_samples
@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("dnd5e-v10-goblin", {"threat": 0.25, "type": "Humanoid", "territory": "Underdark"}),
        ("dnd5e-v12-owlbear", {"threat": 3, "type": "Monstrosity", "territory": "Forest"}),
        ("dnd5e-v12-pc-akra", {"level": 1, "int_modifier": -1}),
        ("shadowdark-v13-owlbear", {"threat": 6}),
    ],
)
def test_real_exports(file, expected):
    read = read_actor(json.loads((SAMPLES / f"fvtt-{file}.json").read_bytes()))
    assert {name: getattr(read, name) for name in expected} == expected


@needs_samples
def test_real_ose_monsters():
    documents = map(json.loads, (SAMPLES / "fvtt-ose-monsters.db").read_bytes().splitlines())
    monsters = {monster.name: monster for monster in map(read_actor, documents)}
    goblin = monsters["Goblin"]
    assert (goblin.threat, goblin.number, goblin.number_in_lair) == (1, "2d4", "6d10")
    assert (len(monsters), monsters["Owl Bear"].threat) == (235, 5)
    assert all(monster.threat is not None for monster in monsters.values())
    troll = monsters["Troll"]
    assert troll.facts[0] == "Its wounds close as it fights, unless it is hurt by fire or acid."
    assert (troll.stats.armour, troll.stats.attacks) == ("4 [15]", "2 Talon (1d6), Bite (1d10)")
    assert troll.territory == "Caves and ruins"


@pytest.mark.parametrize(
    ("system", "values", "skills"),
    [
        (
            "dnd5e",
            {
                "skills.arc": {"value": 2, "total": 9},
                "skills.his": {"value": 0.5, "total": 4},
                "abilities.wis.value": 8,
            },
            {Skill("arcana", 9, 2), Skill("history", 4), Skill("wis", -1, score=8)},
        ),
        (
            "pf2e",
            {
                "skills": {
                    "occultism": {"rank": 3, "totalModifier": 17},
                    "undead-lore": {"rank": 1, "totalModifier": 12, "lore": True},
                    "stealth": {"rank": 1, "totalModifier": 9},
                }
            },
            {Skill("occultism", 17, 3), Skill("undead lore", 12, 1)},
        ),
        ("shadowdark", {"abilities.wis.mod": 2, "abilities.wis.value": 15}, {Skill("wis", 2, score=15)}),
        ("ose", {"scores.wis.value": 18}, {Skill("wis", 3, score=18)}),
    ],
)
def test_c7_c8_skills_come_from_the_live_sheet(gm, system, values, skills):
    assert set(click(gm, system, values, character=True).skills) == skills


def exported(type="npc", items=(), **values):
    return read_actor({"name": "Grub", "type": type, "items": list(items), "system": nested(values)})


@pytest.mark.parametrize(
    ("level", "adjustment", "threat"), [(3, "elite", 4), (3, "weak", 2), (0, "elite", 2), (1, "weak", -1)]
)
def test_c8_elite_and_weak_levels_are_counted_once(gm, level, adjustment, threat):
    values = {"details.level.value": level, "attributes.adjustment": adjustment, "traits.rarity": "rare"}
    derived = values | {"details.level.base": level, "details.level.value": threat}
    assert exported(**values).threat == click(gm, "pf2e", derived).threat == threat


def test_an_old_pathfinder_actor_that_names_no_system_keeps_its_level_and_traits():
    values = {"details.level.value": 7, "traits.di.value": ["fire"], "traits.rarity.value": "rare"}
    monster = exported(**values, **{"traits.traits.value": ["Mindless", "undead"]})
    assert (monster.threat, monster.frequency, monster.tags) == (7, Frequency.RARE, ("mindless", "undead"))
    assert (monster.type, monster.facts) == ("Undead", ("It is immune to fire.",))


def test_a_pathfinder_strike_and_its_effects_are_read():
    rolls = {"x": {"damage": "2d8+5", "damageType": "piercing"}}
    strike = {"bonus": {"value": 14}, "damageRolls": rolls, "attackEffects": {"value": ["grab"]}}
    resists = [{"type": "physical", "value": 5, "exceptions": ["silver"]}]
    values = {"saves.fortitude.value": 9, "attributes.resistances": resists}
    monster = exported(items=[{"type": "melee", "name": "Jaws", "system": strike}], **values)
    assert (monster.stats.attacks, monster.stats.saves) == ("Jaws +14 (2d8+5 piercing + grab)", "fortitude 9")
    assert monster.facts[:2] == (
        "Ordinary weapons do it little harm, unless they are silver.",
        "It holds fast whatever it catches.",
    )


def test_being_dark_adapted_is_no_fact(gm):
    assert exported(darkAdapted=True, **{"level.value": 2}).facts == ()


@pytest.mark.parametrize("type", ["hazard", "vehicle", "loot", "party", "Light", "group"])
def test_a_thing_is_no_monster(type):
    with pytest.raises(Refusal, match=type):
        exported(type, level=1)


def test_a_skill_that_the_sheet_lacks_stays_as_the_gm_gave_it():
    sheet = Sheet(SYSTEMS["ose"], {"system.scores.wis.value": 18}, ())
    read = character_of(sheet, Character("a", "A", skills=(Skill("wis", 0), Skill("bestiary", 2))))
    assert read.skills == (Skill("wis", 3, score=18), Skill("bestiary", 2))
    assert read.from_sheet == ("name", "skills", "skills.wis")
