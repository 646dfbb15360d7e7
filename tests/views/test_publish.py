"""Foundry's published guides and grids, and the dialogs."""

from random import Random

import pytest

from tests.host import Host
from tests.moves import random_move
from tests.table import rare
from tests.views.evening import evening
from tests.views.markup import Markup


@pytest.mark.parametrize("seed", range(4))
def test_the_fragments_of_each_command_add_up_to_the_whole(seed):
    random, host = Random(seed), Host.begun(host="foundry", seed=seed)
    for token in host.game.campaign.watch.in_view:
        host.send("recall-lore", token=token)
    kept = host.call("published").get("publish", {})
    for move in range(80):
        reply = host.request(*random_move(host.game, random)) if move % 5 else host.send("undo")
        kept = {key: one for key, one in (kept | reply.get("publish", {})).items() if one}
        if move % 5 == 0:
            assert kept == host.call("published").get("publish", {})
    assert any(key.startswith("guide/") for key in kept)


def test_edits_publish_what_they_change_and_a_start_makes_up_for_lost_ones():
    host = Host.restored(evening().save(), host="foundry")
    for member in host.game.campaign.party:
        for acquaintance in list(host.game.campaign.acquaintances.values()):
            host.send("share-notes", character=member.id, about=acquaintance.handle)
    started = host.call("published")
    first = kept = started.get("publish", {})
    edits = [
        *(
            ("save-character", {"id": member.id, field: value})
            for field, value in (("level", 15), ("name", "Nym"), ("monster_lore", 0))
            for member in host.game.campaign.party
        ),
        *(("edit-monster", {"id": id, "looks": "A blur."}) for id in host.game.campaign.acquaintances),
        *(("remove-character", {"id": member.id, "sure": True}) for member in host.game.campaign.party[1:]),
    ]

    def with_reply(pages, reply):
        return {key: one for key, one in (pages | reply.get("publish", {})).items() if one}

    for edit in edits:
        kept = with_reply(kept, host.request(*edit))
        assert kept == host.call("published").get("publish", {}), edit
    assert with_reply(first, host.reopened().call("published", after=started["last"])) == kept != first
    assert host.call("published", after=host.game.journal.head.id).get("publish", {}) == {}
    assert "publish" not in host.send("edit-monsters", everything=True, territory="Fen")


def test_a_click_publishes_only_what_it_touched():
    host = Host.restored(rare().save(), host="foundry")
    (grid,) = host.send("roll-encounter", typed=["1 1", "5"], roll_rest=True)["publish"].items()
    assert grid[0].startswith("grid/") and "fen" not in grid[0]
    assert host.send("undo")["publish"] == {grid[0]: None}
    assert "publish" not in host.send("pass-turn")


def test_a_host_may_show_the_cards_first_and_then_ask_for_the_same_fragments():
    at_once, later = (Host.restored(rare().save(), host="foundry") for _host in range(2))
    roll = "roll-encounter", {"typed": ["1 1", "5"], "roll_rest": True}
    last, reply = later.call("published")["last"], later.request(*roll, publish_now=False)
    assert reply["posts"] and "publish" not in reply
    assert later.call("published", after=last)["publish"] == at_once.request(*roll)["publish"]


def test_c4_the_dice_prompt_carries_the_answers_so_far():
    host = Host.restored(rare().save())
    first = Markup(host.send("roll-encounter", by_hand=True)["dialog"])
    second = Markup(host.send("roll-encounter", **first.args("roll-encounter")[0], rolled="3 4")["dialog"])
    assert "The distinct die" in second.text
    form, for_me, the_rest = second.args("roll-encounter")
    assert (form["typed"], for_me["rolled"], the_rest["roll_rest"]) == (["3 4"], "", True)
    assert "can't come up" in Markup(host.send("roll-encounter", **form, rolled="9")["dialog"]).text
    assert "put" in host.send("roll-encounter", **form, rolled="5")


def test_c4_a_check_offers_its_six_outcomes():
    host = Host.restored(rare().save())
    prompt = Markup(host.send("recall-lore", monster="wight", character="ada", by_hand=True)["dialog"])
    named = [args for args in prompt.args("recall-lore") if args.get("rolled")]
    assert len(named) == 6
    host.send("recall-lore", **named[-1])
    assert host.game.journal.records[-1].cards[0].check.outcome == "Legendary Success"


def test_w15_a_confirmation_sends_the_command_that_was_chosen():
    host = Host.restored(rare().save())
    host.send("roll-encounter", typed=["1 1", "2", "6", "6"], roll_rest=True)
    choices = Markup(host.send("roll-encounter")["dialog"]).args("roll-encounter")
    assert [args["lair"] for args in choices] == ["take_cover", "run", "go_in"]


def test_c6_a_new_ruleset_changes_the_buttons_in_guides_and_on_cards():
    host = Host.restored(rare().save(), host="foundry")
    host.send("show-token", monster="wight")
    host.send("recall-lore", character="bram", token=host.game.campaign.watch.in_view[0])
    reply = host.send("choose-rules", rules="pf2e")
    redrawn = [*reply["posts"], *(one for one in reply["publish"].values() if one and one["to"] == ["bram"])]
    assert ["Recall Knowledge" in one["html"] for one in redrawn if one["html"]] == [True, True]
