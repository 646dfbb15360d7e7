import json
from functools import reduce
from pathlib import Path
from secrets import token_hex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.engine.command import GM
from pyrules.game import RefreshActors
from pyrules.model.bestiary import Frequency
from pyrules.model.party import Character
from pyrules.protocol import view_context
from pyrules.systems import is_actor, paths, read_actor, refresh
from pyrules.systems.facts import StatBlock, facts_of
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


def click(gm, system, values=None, items=(), **actor):
    """Refresh an actor as a host would send it: only the paths that were asked for."""
    asked = paths(system, gm.campaign)["actor"]
    sent = {f"system.{path}": value for path, value in (values or {}).items() if f"system.{path}" in asked}
    actor = {"id": "a1", "uuid": "Actor.a1", "kind": "Actor.a1", "name": "Grub", "type": "npc", **actor}
    actor |= {"values": sent, "items": [{"type": type, "name": name} for type, name in items]}
    ids = []
    gm.last = gm.game.step(
        RefreshActors(),
        gm.game.context(token_hex(4), 0, GM),
        lambda context: ids.append(refresh(context, system, actor)),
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
            "It cannot be knocked down.",
            "It resists ordinary weapons.",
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
            "It heals its wounds as it fights.",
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
    for monster in (click(gm, system, values, items), *map(read_actor, exports)):
        read = (monster.threat, monster.type, monster.territory, monster.number, monster.number_in_lair)
        assert (read, set(monster.facts), monster.npc) == (basics, facts, False)
        assert monster.frequency is (Frequency.UNCOMMON if system == "pf2e" else Frequency.COMMON)
        assert ("frequency" in monster.guessed) == (system != "pf2e")


@pytest.mark.parametrize("system", SYSTEMS)
def test_level_and_int_follow_the_sheet_and_the_ticks_stay(gm, system):
    type, values, modifier = CHARACTERS[system]
    assert click(gm, system, type=type, character=True) == Character("a1", "Grub")
    gm.send("save-character", id="a1", monster_lore=2, can_track=True)
    assert click(gm, system, values, type=type, character=True) == Character(
        "a1", "Grub", 4, modifier, 2, True
    )


def test_only_a_players_character_joins_the_party(gm):
    villain = click(gm, "ose", {"details.level": 7}, type="character", name="Wizard")
    click(gm, "ose", type="monster", id="a2", kind="Actor.a2", name="Mule")
    assert (gm.campaign.party, villain.threat, len(gm.campaign.monsters)) == ([], 7, 2)


def test_l11_copies_are_one_monster_under_the_name_of_its_kind(gm):
    kind = {"kind": "Compendium.x.Actor.g", "kind_name": "Goblin"}
    first = click(gm, "dnd5e", {"details.cr": 1}, name="Grok the Bold", **kind)
    assert click(gm, "dnd5e", {"details.cr": 9}, id="a2", uuid="Actor.a2", name="Snik", **kind) == first
    assert gm.last.record is None
    assert click(gm, "dnd5e", id="a3", uuid="Actor.a3", kind="Actor.a3", name="Goblin (Copy)").id == first.id
    assert (first.name, len(gm.campaign.monsters)) == ("Goblin", 1)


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
    "prose",
    [
        "Unharmed by all attacks except cold or fire.",
        "It is not immune to fire.",
        "Immune to its own poison.",
        "Unharmed by non-magical fire.",
        "Its victims become immune to fear.",
        "Unharmed by killer bees’ poison.",
    ],
)
def test_a_qualified_immunity_is_left_out(prose):
    assert facts_of(StatBlock(prose=[prose]), "Grub") == ()


@pytest.mark.parametrize(
    ("values", "facts"),
    [
        ({"traits.dr.value": ["piercing", "cold"]}, {"It resists stabs.", "It resists cold."}),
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


def test_no_fact_names_the_monster():
    assert facts_of(StatBlock(attacks=["Longsword", "Goblin Pox"], abilities=["fly"]), "Sword, Flying") == (
        "It can fly.",
    )


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "value"]), inner),
    max_leaves=3,
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(sorted(SYSTEMS)), st.sampled_from(["npc", "character"]), JSON)
def test_a_value_of_any_shape_is_read_or_passed_over(system, type, junk):
    values = dict.fromkeys(sorted(SYSTEMS[system].fields.paths, key=len, reverse=True), junk)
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
    assert all(fact.startswith("It ") for monster in monsters.values() for fact in monster.facts)
