"""Records, checkpoints and undo, through a session."""

import json
from itertools import count
from random import Random

import pytest
from attrs import evolve, frozen

from pyrules import Command, Game
from tests.host import GM, Host
from tests.moves import PLAY, random_move
from tests.views.markup import Markup


def played(commands, **options):
    host = Host.begun(**options)
    for _command in range(commands):
        host.send("roll-encounter", lair="Run")
    return host


@pytest.fixture(scope="module")
def long_game():
    return played(320)


def last_record(host):
    return max(name for name in host.blobs if name.startswith("record-"))


def checkpoint(host, part):
    (name,) = [name for name in host.blobs if name.startswith(f"checkpoint-{part}")]
    return name


def without(texts, *prefixes):
    return {name: text for name, text in texts.items() if not name.startswith(prefixes)}


def test_opening_reads_a_checkpoint_and_a_short_tail(long_game):
    assert sorted(long_game.archive) == ["chapter-00001", "chapter-00002"]
    assert len(long_game.blobs) == 2 + 121
    again = Host(long_game.blobs, dict.fromkeys(long_game.archive))
    assert (again.problems, again.game.campaign) == ([], long_game.game.campaign)


def test_undo_reaches_the_checkpoint_after_a_reload(long_game):
    host = long_game.reopened()
    for _command in range(121):
        assert "refused" not in host.request("undo", {})
    assert host.request("undo", {}) == {"refused": "There is nothing to undo."}
    assert host.game.campaign == played(199).game.campaign


def test_a_roll_writes_one_small_record(long_game):
    (text,) = long_game.reopened().send("roll-encounter", lair="Run")["put"].values()
    assert len(text) < 12_000


def test_undo_withdraws_the_card_and_redo_restores_it():
    host = Host.begun(host="foundry")
    (card,) = host.send("roll-encounter", typed=["3 4", "4"], roll_rest=True)["posts"]
    (withdrawn,) = host.send("undo")["posts"]
    assert (withdrawn["id"], withdrawn["fresh"]) == (card["id"], False)
    assert withdrawn["html"] != card["html"]
    assert host.send("redo")["posts"] == [card | {"fresh": False}]
    host.send("undo")
    host.send("pass-turn")
    assert host.send("redo") == {"refused": "There is nothing to redo."}


def test_a_retry_returns_the_saved_result():
    host = Host.begun(host="foundry")
    first = host.request("roll-encounter", {}, id="same")
    again = host.reopened().request("roll-encounter", {}, id="same")
    assert "put" not in again and again["posts"] == first["posts"]


def test_a_failed_save_is_rolled_back():
    host = played(3)
    host.call("send", id="lost", sender=GM, command="pass-turn")
    host.call("rollback", id="lost")
    assert host.export() == host.reopened().export()


@pytest.mark.parametrize("writes_done", range(1, 4))
def test_a_checkpoint_that_stops_part_way_loses_nothing(writes_done):
    host = played(200)
    for _command in range(199):
        host.request("split-token", {"token": host.game.campaign.watch.in_view[0]})
    host = Host(host.blobs, host.archive)
    whole, writes = host.export(), host.call("checkpoint")["writes"]
    steps = [{"archive": writes["archive"]}, *({"put": {name: text}} for name, text in writes["put"].items())]
    assert len(steps) == 3
    for step in steps[:writes_done]:
        host.write(step)
    again = host.reopened()
    assert (again.problems, again.export()) == ([], whole)


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: "", lambda text: None])
def test_a_damaged_record_is_reported_and_kept_and_the_rest_opens(damage):
    host = played(3)
    host.send("pass-turn")
    name = last_record(host)
    host.send("hide-token")
    host.blobs[name] = damaged = damage(host.blobs[name])
    again = host.reopened()
    assert name in again.problems[0]
    assert again.game.campaign == host.game.campaign
    for _command in range(200):
        again.send("pass-turn")
    kept = json.loads(again.export())["set_aside"]
    assert kept == [{"name": name, "text": damaged}] if damaged is not None else name in again.blobs


@pytest.mark.parametrize("part", ["prep", "play"])
def test_a_damaged_checkpoint_is_rebuilt_from_the_archive(long_game, part):
    name = checkpoint(long_game, part)
    host = Host(long_game.blobs | {name: long_game.blobs[name][:500]}, long_game.archive)
    assert host.problems == [f"{name} is damaged. It was rebuilt from the log."]
    assert host.game.campaign == long_game.game.campaign
    host.send("pass-turn")
    again = host.reopened()
    assert (again.problems, again.game.campaign) == ([], host.game.campaign)


def test_a_sound_checkpoint_outlasts_damage_to_the_other_and_to_the_archive(long_game):
    archive = long_game.archive | {"chapter-00001": long_game.archive["chapter-00001"][9:]}
    host = Host(long_game.blobs | {checkpoint(long_game, "play"): "torn"}, archive)
    assert len(host.problems) == 3
    host.send("pass-turn")
    assert host.reopened().game.campaign.monsters == long_game.game.campaign.monsters


@pytest.mark.parametrize(
    ("lost", "problems"),
    [
        (
            ["chapter-00001"],
            ["The log has lost commands 1 to 100. What they changed is still in the campaign."],
        ),
        (
            ["checkpoint-prep", "chapter-00001"],
            ["Commands 1 to 100 are missing, and what they changed may be lost."],
        ),
        (
            ["checkpoint-prep", "chapter"],
            ["Commands 1 to 200 are missing, and what they changed may be lost."],
        ),
        (
            ["checkpoint-play", "chapter-00002"],
            ["Commands 101 to 200 are missing, and what they changed may be lost."],
        ),
        (["record-"], ["The commands from number 201 on are missing, with what they changed."]),
        (["record-000025"], ["Commands 250 to 259 are missing, and what they changed may be lost."]),
        (
            ["record-", "checkpoint-"],
            ["The commands from number 201 on are missing, with what they changed."],
        ),
        (["checkpoint-"], []),
    ],
)
def test_every_gap_is_reported_and_nothing_is_written_over(long_game, lost, problems):
    host = Host(without(long_game.blobs, *lost), without(long_game.archive, *lost))
    host.ids = count(10**6)
    assert host.problems == problems
    ever = long_game.blobs | long_game.archive
    for _command in range(110):
        host.send("set-turn", turn=next(host.ids) % 1000)
        written = host.blobs | host.archive
        assert all(ever.setdefault(name, text) == text for name, text in written.items())


def test_a_lost_chapter_is_reported_until_the_next_command_and_by_a_restore(long_game):
    host = Host(long_game.blobs, without(long_game.archive, "chapter-00001"))
    host.send("pass-turn")
    assert host.reopened().problems == []
    loaded = Game.load(host.export())
    assert "lost commands 1 to 100" in loaded.problems[0] and loaded.campaign == host.game.campaign


def test_undo_passes_over_the_background_and_redo_outlasts_it():
    @frozen
    class _Tick(Command):
        def run(self, context):
            context.campaign.watch = evolve(context.campaign.watch, turn=context.campaign.watch.turn + 1)
            context.background = True

    game = Game.new(seed=1)
    game.send("set-guard", {"character": "odo"})
    game.do(_Tick())
    game.send("undo")
    assert (game.campaign.watch.guard, game.campaign.watch.turn) == ("tamsin", 1)
    game.do(_Tick())
    game = Game.load(game.save())
    game.send("redo")
    assert (game.campaign.watch.guard, game.campaign.watch.turn) == ("odo", 2)


def test_of_two_records_with_one_parent_a_fixed_one_wins_and_the_other_is_kept():
    one = played(2)
    other = one.reopened()
    one.request("set-turn", {"turn": 5}, id="b")
    other.request("set-turn", {"turn": 7}, id="a")
    for blobs in (one.blobs | other.blobs, other.blobs | one.blobs):
        both = Host(blobs)
        assert both.game.campaign.watch.turn == 7
        assert both.problems == ["“Turn 5” clashed with another command, and was set aside."]
        assert json.loads(both.export())["set_aside"][0]["text"] == one.blobs[last_record(one)]
    one.send("pass-turn")
    assert Host(one.blobs | other.blobs).game.campaign.watch.turn == 6


def test_a_store_from_a_newer_version_is_refused():
    host = played(1)
    host.blobs[last_record(host)] = "foreboding 3 anything"
    assert "newer Foreboding" in host.reopened().opened["refused"]


def test_export_then_restore_keeps_everything(long_game):
    text = long_game.export()
    again = Host.restored(text)
    assert (again.archive, again.export()) == (long_game.archive, text)
    assert Game.load(text).campaign == long_game.game.campaign
    assert "refused" not in again.send("undo")


def test_c4_the_session_asks_for_each_physical_die():
    host = Host.begun()
    assert "2d6" in host.send("roll-encounter", by_hand=True)["dialog"]
    assert "come up on 2d6" in host.send("roll-encounter", typed=[], rolled="13")["dialog"]
    assert "1d6" in host.send("roll-encounter", typed=[], rolled="3 4")["dialog"]
    assert host.game.journal.head.seq == 1
    host.send("roll-encounter", typed=["3 4"], rolled="5")
    card = host.game.journal.records[-1].cards[0]
    assert (card.row_roll.total, card.face) == (7, 5)


def test_c4_physical_dice_outlast_the_question_about_a_lair():
    host = Host.begun()
    host.send("roll-encounter", typed=["3 4", "2", "6", "6"], roll_rest=True)
    choice = Markup(host.send("roll-encounter", by_hand=True)["dialog"]).args("roll-encounter")[0]
    assert 'name="rolled"' in host.send("roll-encounter", **choice)["dialog"]


def test_c4_turns_pass_even_if_the_gm_puts_off_the_roll():
    host = Host.begun()
    host.send("edit-settings", physical_dice=True)
    host.send("edit-region", id=host.game.campaign.watch.region, every_turns=2)
    again = host.send("pass-turn", turns=2)["again"]
    assert "dialog" in host.send(again["command"], **again["args"])
    assert host.reopened().game.campaign.watch.turn == 2


def test_ticking_can_track_redraws_the_tracks_card():
    host = Host.begun(host="foundry")
    (tracker,) = [character.id for character in host.game.campaign.party if character.can_track]
    host.send("save-character", id=tracker, can_track=False)
    (before,) = host.send("roll-encounter", typed=["3 4", "4"], roll_rest=True)["posts"]
    (after,) = host.send("save-character", id=tracker, can_track=True)["posts"]
    assert (after["id"], "disabled" in before["html"], "disabled" in after["html"]) == (
        before["id"],
        True,
        False,
    )


def test_play_goes_on_whichever_record_is_lost():
    random, host = Random(3), Host.begun()
    for _move in range(70):
        host.request(*random_move(host.game, random, PLAY))
    for name in host.blobs:
        damaged = Host(host.blobs | {name: ""}, host="foundry")
        assert damaged.problems
        for screen in ("play", "guide", "ledger", "log", "players"):
            assert "html" in damaged.call("view", viewer=GM, place={"screen": screen})
        assert damaged.call("posts")["posts"] and "last" in damaged.call("published")
        for _move in range(10):
            damaged.request(*random_move(damaged.game, random, PLAY))


def play_on(host, commands):
    for _command in range(commands):
        host.send("set-turn", turn=next(host.ids) % 1000 + 1)


@pytest.mark.parametrize("commands", [1, 110])
@pytest.mark.parametrize(
    ("lost", "found"),
    [
        (("checkpoint-prep", "chapter-00001"), "checkpoint-prep"),
        (("checkpoint-prep", "chapter-00001"), "chapter-00001"),
        (("checkpoint-play", "chapter-00001"), "checkpoint-play"),
        (("checkpoint", "chapter-00002"), "chapter-00002"),
        (("checkpoint", "chapter"), "checkpoint"),
    ],
)
def test_what_is_lost_and_found_after_more_play_takes_its_place_again(long_game, lost, found, commands):
    whole, host = (
        long_game.reopened(),
        Host(without(long_game.blobs, *lost), without(long_game.archive, *lost)),
    )
    for one in (whole, host):
        one.ids = count(10**6)
        play_on(one, commands)
    assert "missing" in str(host.reopened().problems)
    for texts, old in ((host.blobs, long_game.blobs), (host.archive, long_game.archive)):
        texts |= {name: text for name, text in old.items() if name.startswith(found)}
    again = host.reopened()
    assert "missing" not in str(again.problems)
    assert again.game.campaign.regions == whole.game.campaign.regions
    assert again.game.campaign.surveys == whole.game.campaign.surveys
    play_on(again, 1)
    assert again.reopened().problems == []


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: None])
def test_a_damaged_last_chapter_is_not_written_over(long_game, damage):
    archive = long_game.archive | {"chapter-00002": damage(long_game.archive["chapter-00002"])}
    host = Host({}, archive)
    play_on(host, 210)
    assert archive.items() <= host.archive.items()
    assert host.reopened().game.campaign == host.game.campaign


@pytest.mark.parametrize("chapter", ["chapter-00001", "chapter-00002"])
def test_a_restored_export_goes_on_without_what_was_lost(long_game, chapter):
    lost = Host(without(long_game.blobs, "checkpoint"), without(long_game.archive, chapter))
    host = Host.restored(lost.export())
    assert host.game.campaign == lost.game.campaign
    play_on(host, 110)
    assert host.reopened().problems == []
