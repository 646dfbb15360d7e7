"""Which actors are characters, and which are copies of one monster."""

import pytest

from tests.foundry.world import World, actor, character, monster, token
from tests.host import GM, Host
from tests.views.evening import evening


@pytest.mark.parametrize(
    ("system", "sheet", "types"),
    [("dnd5e", "character", []), ("homebrew", "PC", ["PC", "mount"]), ("homebrew", "hero", ["hero", "npc"])],
)
def test_players_characters_join_the_party_and_their_other_actors_do_not(system, sheet, types):
    world = World(system=system)
    world.actors = [
        character("Ada", type=sheet),
        character("Rival", type=sheet, owned=False),
        actor("Mule", owned=True),
        actor("Cart", type="vehicle", owned=True),
        actor("Sidekick", owned=True, assigned=True),
    ]
    world.do("refresh-actors", actor_types=types)
    assert world.party == ["Ada", "Sidekick"]
    assert world.pairs("characters") == {"Ada": "Ada", "Sidekick": "Sidekick"}
    world.do("refresh-actors", actor_types=types, dropped=["Actor.Mule"], joins_party=True)
    assert "Mule" in world.party


def test_l11_a_wild_shape_is_the_same_character():
    wolf = character("Brindle (Wolf)", level=9, original="Brindle")
    world = World(character("Brindle", level=3), wolf)
    assert [(member.name, member.level) for member in world.campaign.party] == [("Brindle", 3)]
    assert world.pairs("characters") == {"Brindle": "Brindle", "BrindleWolf": "Brindle"}


def test_a_shape_that_once_joined_the_party_leaves_it():
    world = World(character("Brindle"), character("Brindle (Wolf)"))
    world.actors[1]["original"] = "Brindle"
    world.do("refresh-actors")
    assert world.party == ["Brindle"]


def test_l11_copies_are_one_monster_under_the_name_of_its_kind():
    source = [{"uuid": "Compendium.x.Actor.g", "name": "Gremlock"}]
    first, *copies = actors = [
        monster("Grok the Bold", 1, sources=source, linked=True),
        monster("Gremlock 2", 9, sources=source),
        monster("Gremlock (Copy)", 9),
        monster("Snik", 9, kind=source[0]["uuid"]),
        monster("Grok the Bold (Frog)", 0, original="GroktheBold"),
    ]
    world = World(*actors, reskin := monster("Moss Imp", sources=source))
    kind = world.monster_of(first)
    assert (kind.name, kind.threat) == ("Gremlock", 1)
    assert [world.monster_of(copy) for copy in copies] == [kind] * 4
    assert world.monster_of(reskin).name == "Moss Imp"


@pytest.mark.parametrize("linked", [False, True])
def test_two_actors_whose_source_was_deleted_are_two_monsters(linked):
    hag, golem = (
        monster(name, sources=[{"uuid": "Actor.gone"}], linked=linked) for name in ("Bog Hag", "Iron Golem")
    )
    world = World(hag, golem)
    assert [world.monster_of(one).name for one in (hag, golem)] == ["Bog Hag", "Iron Golem"]


def test_a_renamed_monster_keeps_its_actor_when_their_source_is_deleted():
    hag = monster("Bog Hag", sources=[{"uuid": "Actor.gone", "name": "Bog Hag"}])
    world = World(hag)
    id = world.monster_of(hag).id
    world.do("edit-monster", {"id": id, "name": "Fen Wife"})
    del hag["sources"][0]["name"]
    assert world.monster_of(hag).id == id


def test_a_new_monster_looks_the_same_in_every_view_and_when_it_is_kept():
    world = World(grue := actor("Grue"))
    live = {"actors": [grue], "token": token(grue)}

    def view(host, secret):
        return host.call("view", viewer=GM, place={"screen": "token"}, secret=secret, **live)["html"]

    shown = view(world.host, "one")
    assert shown == view(world.host, "one") == view(world.host.reopened(), "one")
    world.do("refresh-actors", token=token(grue), secret="one")
    assert view(world.host, "another") == shown


def test_a_players_actor_is_not_removed_only_to_join_again():
    world = World(character("Ada"))
    assert "Archive" in world.send("remove-character", {"id": "Ada"})["refused"]
    world.do("archive-character", {"id": "Ada"})
    world.do("refresh-actors")
    assert world.party == []
    assert world.pairs("characters") == {}


def test_a_deleted_actors_character_is_archived():
    world = World(character("Ada"))
    world.actors.clear()
    world.do("unlink-actor", {"uuid": "Actor.Ada"})
    assert world.campaign.characters["Ada"].archived


def test_actors_take_over_the_characters_of_a_game_from_the_page():
    played = evening()
    party = played.campaign.party
    actors = [character(member.name, member.level, id=f"actor{n}") for n, member in enumerate(party)]
    world = World(*actors, host=Host.restored(played.save(), host="foundry"))

    before, after = played.campaign, world.campaign
    assert [member.id for member in after.party] == [each["id"] for each in actors]
    for old, new in zip(party, after.party, strict=True):
        assert (new.level, new.monster_lore, new.can_track) == (old.level, old.monster_lore, old.can_track)
        assert len(after.learned_by(new.id)) == len(before.learned_by(old.id)) > 0
        assert not [key for entries in after.kinds.values() for key in entries.mentioning(old.id)], (
            "something still points at the old character"
        )
    assert after.characters[after.watch.guard].name == before.characters[before.watch.guard].name
    readers = {reader for fragment in world.published.values() for reader in fragment["to"] or ()}
    assert readers == {each["id"] for each in actors}


def test_a_character_is_taken_over_once_renamed_but_two_actors_stay_two():
    world = World()
    world.do("save-character", {"name": "Bo", "monster_lore": 2})
    world.actors = [character("Ada"), character("Ada", id="twin"), character("Bodo")]
    world.do("save-character", {"id": "bo", "name": "Bodo"})
    world.do("refresh-actors")
    party = [(member.id, member.monster_lore) for member in world.campaign.party]
    assert party == [("Ada", 0), ("twin", 0), ("Bodo", 2)]
