"""Finding the actors of a card's monsters, and of an imported table's."""

import pytest

from tests.foundry.world import World, character, monster, token

LISTED = [
    {"uuid": "Actor.pet", "name": "Wolf", "type": "npc", "owned": True},
    {"uuid": "Actor.cart", "name": "Goblin", "type": "vehicle"},
    {"uuid": "Actor.Goblin", "name": "Goblin", "type": "npc"},
    *(
        {"uuid": f"Compendium.x.Actor.{name}", "name": name, "type": "npc"}
        for name in ("Goblin", "Wolf", "Beetle, Fire", "Mouse", "Doppelganger", "Owl Bear")
    ),
]


def match(world, *monsters, **placing):
    return world.host.call("match", system="dnd5e", actors=LISTED, monsters=monsters, placing=placing)


def add(world, name):
    return world.do("add-monster", {"name": name})["go"]["id"]


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Goblins", "Actor.Goblin"),
        ("Hungry wolves", "Compendium.x.Actor.Wolf"),
        ("fire beetles", "Compendium.x.Actor.Beetle, Fire"),
        ("Mice", "Compendium.x.Actor.Mouse"),
        ("Doppelgänger", "Compendium.x.Actor.Doppelganger"),
        ("Owlbears", "Compendium.x.Actor.Owl Bear"),
    ],
)
def test_an_actor_is_found_by_name_in_the_world_and_then_its_compendiums(name, found):
    world = World()
    id = add(world, name)
    assert match(world, id)["actors"] == {id: found}


def test_with_no_actor_the_gm_picks_one_whose_own_kind_keeps_its_lore():
    world = World(character("Ada"), goblin := monster("Goblin"))
    grue = add(world, "<b>Grue")
    assert "&lt;b&gt;Grue" in match(world, grue)["dialog"]
    assert "No actor is called “Orc”" in match(world, grue, **{"pick/b-grue": "Orc"})["dialog"]
    assert match(world, grue, **{"pick/b-grue": "goblin"})["actors"] == {grue: "Actor.Goblin"}

    placed, other = token(goblin, "Goblin (1)"), token(goblin)
    args = {"monster": grue, "actor": goblin["uuid"], "tokens": [placed["uuid"]]}
    world.do("place-as", args, dropped=[goblin["uuid"]])
    assert match(world, grue)["actors"] == {grue: "Actor.Goblin"}
    assert "Grue</h1>" in world.window(placed)
    assert "Goblin</h1>" in world.window(other)


def test_a_pasted_table_links_to_the_actors_of_its_names():
    world = World()
    world.do(
        "read-file", {"text": "d4\tEncounter\n1-2\t2d4 goblins\n3\tFire beetles\n4\tGrue\n", "name": "Fen"}
    )
    world.do("apply-import")
    assert sorted(match(world)["actors"].values()) == ["Actor.Goblin", "Compendium.x.Actor.Beetle, Fire"]
