"""What players' screens call a token, and which tokens are NPCs or no monsters at all."""

import json

import pytest

from tests.foundry.world import World, actor, character, monster, token

GRUE, IMP, BOB = monster("Grue", 9), monster("Zorn"), monster("Bob the Innkeeper")


@pytest.fixture
def world():
    world = World(character("Ada", 3), character("Bo", 3), GRUE, IMP, BOB)
    for one, glimpse in [(GRUE, "Shape in the dark"), (IMP, "Small red thing")]:
        world.do("edit-monster", {"id": world.monster_of(one).id, "glimpse": glimpse, "frequency": "Common"})
    return world


def tell_name(world, id, to):
    name = world.campaign.monsters[id].name
    world.do("reveal", {"monster": id, "character": to, "piece": "Name", "text": name})


def test_l25_a_nameplate_shows_looks_until_that_character_knows_the_name(world):
    second = token(GRUE, "Grue (2)")
    world.see(token(GRUE), second)
    assert "Grue" not in json.dumps(list(world.pairs("names", "Ada").values()))
    assert world.label(second, "Ada") == "Shape in the dark (2)"
    assert world.pairs("names")[GRUE["uuid"]] == "Shape in the dark"
    tell_name(world, "grue", "Ada")
    assert [world.label(second, reader) for reader in ("Ada", "Bo", None)] == [
        "Grue (2)",
        *["Shape in the dark (2)"] * 2,
    ]
    world.do("undo")
    assert world.label(second, "Ada") == "Shape in the dark (2)"
    tell_name(world, "grue", "party")
    assert world.label(second, "Bo") == "Grue (2)"


def test_l25_a_rumored_name_stays_off_the_nameplate(world):
    world.do("edit-monster", {"id": "grue", "frequency": "Uncommon", "famous": True})
    world.see(token(GRUE))
    assert world.click(token(GRUE), "Ada")["posts"]
    assert world.label(token(GRUE), "Ada") == "Shape in the dark"


def test_l25_a_new_name_stays_off_the_nameplate_until_it_is_told(world):
    tell_name(world, "grue", "Ada")
    world.actors[2] = renamed = GRUE | {"name": "Elder Horror"}
    world.see(token(renamed))
    assert world.campaign.monsters["grue"].name == "Elder Horror"
    assert world.label(token(renamed), "Ada") == "Grue"
    tell_name(world, "grue", "Ada")
    assert world.label(token(renamed), "Ada") == "Elder Horror"


def test_l25_a_disguised_token_is_labelled_as_a_real_one_is(world):
    real, false = token(IMP), token(GRUE)
    world.see(real, false)
    world.do("disguise-token", {"monster": "zorn"}, token=false)
    tell_name(world, "grue", "party")
    assert world.label(false) == world.label(real) == "Small red thing"
    tell_name(world, "zorn", "Ada")
    assert world.label(false, "Ada") == world.label(real, "Ada") == "Zorn"
    world.do("disguise-token", token=false)
    assert world.label(false) == "Grue"


def test_l25_a_revealed_monster_has_been_met_once(world):
    assert "posts" not in world.see(token(IMP))
    assert world.label(token(IMP)) == "Small red thing"
    assert len(world.see(token(IMP, met=True), token(IMP, "Zorn 2", met=True))["posts"]) == 1
    assert world.label(token(IMP)) == "Zorn"
    assert "put" not in world.see(token(IMP, met=True))


def test_l25_what_is_published_bit_by_bit_is_what_a_start_publishes(world):
    world.see(token(GRUE), token(IMP))
    tell_name(world, "grue", "Ada")
    steps = [
        ("edit-monster", {"id": "zorn", "glimpse": "A spark"}),
        ("archive-character", {"id": "Ada"}),
        ("undo", {}),
        ("edit-monster", {"id": "zorn", "npc": True}),
        ("remove-monsters", {"ids": ["zorn"], "sure": True}),
    ]
    for step in steps:
        world.do(*step)
        assert world.published == world.host.call("published")["publish"], step


@pytest.mark.parametrize(
    ("name", "fields", "npc"),
    [
        ("Hooded man", {"linked": True}, True),
        ("Bob the Innkeeper", {"linked": True, "friendly": True}, True),
        ("Bob", {"linked": True}, False),
        ("Hooded man", {}, False),
        ("Bob the Innkeeper", {"friendly": True}, False),
    ],
)
def test_l10_a_linked_token_that_is_friendly_or_has_a_cover_name_is_an_npc(world, name, fields, npc):
    bob = token(BOB, name, **fields)
    world.see(bob)
    assert (world.label(bob) == name) == (npc or "friendly" in fields)
    assert ("refused" in world.click(bob)) == npc


def test_l10_the_gm_has_the_last_word_on_an_npc_and_it_is_about_one_individual(world):
    hooded = token(BOB, "Hooded man", linked=True)
    world.see(hooded)
    assert "Bob" not in json.dumps(world.see(hooded | {"met": True})) + json.dumps(world.click(hooded))
    assert "No lore can be rolled" in world.window(hooded)
    world.do("set-npc", {"npc": False}, token=hooded)
    assert "refused" not in world.click(hooded)

    world.actors.append(
        chief := monster("Grax", linked=True, sources=[{"uuid": "Actor.Zorn", "name": "Zorn"}])
    )
    world.do("set-npc", token=token(chief, linked=True))
    assert "refused" in world.click(token(chief, linked=True))
    assert "refused" not in world.click(token(IMP))
    world.do("set-npc", token=token(IMP))
    assert world.campaign.monsters["zorn"].npc


@pytest.mark.parametrize(
    ("system", "type", "owned"),
    [
        *(("dnd5e", type, False) for type in ("vehicle", "group", "encounter")),
        *(("pf2e", type, False) for type in ("loot", "party", "hazard")),
        ("shadowdark", "Light", False),
        ("homebrew", "container", False),
        ("dnd5e", "npc", True),
    ],
)
def test_things_and_players_summons_are_not_monsters(system, type, owned):
    world = World(character("Ada", assigned=True), thing := actor("Thingamy", type=type), system=system)
    shown = token(thing, owned=owned, met=True)
    world.see(shown)
    assert world.label(shown) == "Thingamy"
    assert "refused" in world.click(shown)
    assert world.window(shown, if_monster=True) == ""
    assert "thingamy" not in world.campaign.monsters
