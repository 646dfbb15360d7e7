"""World time and the active scene."""

import pytest

from tests.foundry.world import World, character


@pytest.fixture
def world():
    world = World(character("Ada"))
    world.do("edit-region", {"id": world.campaign.watch.region, "every_turns": 1000})
    world.do("follow-time", {"time": 1000})
    world.do("follow-scene", {"scene": "camp"})
    return world


def test_turns_pass_from_where_the_last_referee_left_off_and_never_backwards(world):
    assert world.campaign.watch.turn == 0
    assert "put" not in world.do("follow-time", {"time": 1199})
    world.host = world.host.reopened()
    for time, turn in [(2400, 3), (2400, 3), (0, 3), (600, 4), (None, 4), (60_000, 4), (60_600, 5)]:
        world.do("follow-time", {"time": time})
        assert world.campaign.watch.turn == turn


def test_undo_and_redo_pass_over_ticks_and_sheets(world):
    world.do("add-monster", {"name": "Grue"})
    for command, there in [("undo", False), ("redo", True)]:
        world.do("follow-time", {"time": world.campaign.world.time + 600})
        world.actors[0]["values"]["system.details.level"] += 1
        world.do("refresh-actors")
        world.do("follow-scene", {"scene": command})
        world.do(command)
        assert ("grue" in world.campaign.monsters) == there
    assert (world.campaign.watch.turn, world.campaign.party[0].level) == (2, 3)


def test_a_fight_holds_a_check_and_the_gm_is_told(world):
    world.do("edit-region", {"id": world.campaign.watch.region, "every_turns": 1})
    held = world.do("follow-time", {"time": 1200}, in_fight=True)
    assert "fight" in held["notice"]
    assert "posts" not in held
    assert world.do("follow-time", {"time": 1800})["posts"]


def test_a_scene_leads_to_its_region_when_it_changes_and_only_then(world):
    first = world.campaign.watch.region
    world.do("add-region", {"name": "Deep"})
    world.do("bind-scene", {"region": "deep", "scene": "caves"})
    world.do("follow-scene", {"scene": "caves"})
    assert world.campaign.watch.region == "deep"
    world.do("enter-region", {"region": first})
    world.do("follow-scene", {"scene": "caves"})
    assert world.campaign.watch.region == first


def test_what_the_gm_undid_is_not_followed_again(world):
    first = world.campaign.watch.region
    world.do("edit-region", {"id": first, "every_turns": 1})
    world.do("add-region", {"name": "Deep"})
    world.do("bind-scene", {"region": "deep", "scene": "caves"})
    for command, args in [("follow-time", {"time": 1200}), ("follow-scene", {"scene": "caves"})]:
        world.do(command, args)
        world.do("undo")
        assert (world.campaign.watch.turn, world.campaign.watch.region) == (0, first)
        world.host = world.host.reopened()
        assert "put" not in world.do(command, args)


@pytest.mark.parametrize("args", [{"time": 60_000, "passes": False}, {"time": 600 * 10**10}])
def test_no_turns_pass_for_a_restored_campaign_or_when_a_calendar_is_set(world, args):
    world.do("follow-time", args)
    assert world.campaign.watch.turn == 0
    world.do("follow-time", {"time": args["time"] + 600})
    assert world.campaign.watch.turn == 1
