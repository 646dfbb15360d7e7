import pytest
from attrs import evolve

from pyrules import Confirm, Found, Refusal, RollEncounter, Typed, Undo
from pyrules.encounters.time import GoOn, PassDay, PassTurn, PassWatch, SetClock, SetTime
from pyrules.encounters.travel import SetRota
from pyrules.model.regions import Row, Table
from pyrules.model.settings import Settings
from tests.table import ADA, FEN, click, player, rare, roll, row

TRACES, SPOOR, TRACKS = ("1 1", "5"), ("1 1", "3"), ("1 1", "4")
MONSTER, LAIR, EMPTY_LAIR = ("1 1", "1"), ("1 1", "2", "6", "6"), ("1 1", "2", "6", "1", "1 1")
NIGHT = Table("dark", "Dark", dice="1d4", rows=(row("owl", 1, 4, "moth"),))


def every(turns, *more, **changes):
    return rare(evolve(FEN, every_turns=turns, **changes), *more)


def checks(game, command, *dice):
    cards = game.do(command, dice=Typed(*(answer for one in dice for answer in one), seed=0)).cards
    return [card for card in cards if hasattr(card, "found")]


def test_w20_time_is_told_in_days_watches_and_turns():
    game = every(0)
    game.do(PassTurn(308))
    assert str(game.campaign.watch.time) == "Day 3, watch 1, Turn 20"
    game.do(SetTime(watch=4, turn=0))
    assert (str(game.campaign.watch.time), game.campaign.watch.turn) == ("Night 3, watch 4, Turn 0", 360)
    game.do(SetClock(turns_per_watch=6, watches_per_day=24, night_watches=8))
    assert str(game.campaign.watch.time) == "Day 3, watch 4, Turn 0"


def test_w20_each_check_that_falls_due_is_rolled_in_order():
    game = every(6)
    cards = checks(game, PassTurn(48), SPOOR, ("1 1", "6"), ("1 1", "6"), TRACES)
    assert [card.turn for card in cards] == [6, 12, 18, 24]  # spoor, spoor, spoor, then the lair it leads to
    assert [card.modifier for card in cards] == [0, -3, -3, -3]
    assert [card.turn for card in checks(every(6), PassTurn(48), *[TRACES] * 8)] == list(range(6, 49, 6))


@pytest.mark.parametrize("stop", [MONSTER, LAIR, TRACKS])
def test_w20_time_stops_at_the_first_check_that_needs_the_party(stop):
    game = every(6)
    assert [card.turn for card in checks(game, PassTurn(20), TRACES, stop)] == [6, 12]
    assert (game.campaign.watch.turn, game.campaign.watch.until) == (12, 20)
    if stop is LAIR:
        with pytest.raises(Confirm, match="still at a lair"):
            game.do(GoOn())
        assert "lair" in game.do(PassTurn(7)).notice
        game.send("decide-lair", {"choice": "Run"})
    assert len(checks(game, GoOn(), TRACES)) == 1
    assert (game.campaign.watch.turn, game.campaign.watch.until) == (20, 0)


def test_w20_an_empty_lair_holds_nothing_up():
    game = every(2)
    assert [card.found for card in checks(game, PassTurn(4), EMPTY_LAIR, TRACES)] == [
        Found.LAIR,
        Found.TRACES,
    ]
    roll(game, *EMPTY_LAIR)
    assert roll(game, *LAIR).met.group
    with pytest.raises(Confirm):
        roll(game)


def test_w20_a_day_passes_in_one_click_with_a_rota_and_a_night_table():
    game = every(0, NIGHT, night="dark")
    game.do(SetRota(("bram", "ada", "")))
    cards = checks(game, PassDay(), TRACES, SPOOR, ("1", "6"), ("1", "6"), ("1", "6"), ("1 1", "6"))
    assert [(card.time.watch, card.guard, card.row) for card in cards] == [
        (2, "Ada", "low"),
        (3, "Ada", "low"),
        (4, "Bram", "dark/owl"),
        (5, "Ada", "dark/owl"),
        (6, "Ada", "dark/owl"),
        (1, "Bram", "low"),
    ]
    assert cards[2].modifier == -3  # what waits at dusk carries over
    game.do(PassTurn(5))
    assert [card.turn for card in checks(game, PassWatch(), ("1 1", "6"))] == [168]
    game.do(Undo())
    assert game.campaign.watch.turn == 149


def test_w20_many_quiet_checks_make_one_card_and_a_long_jump_is_bounded():
    game = every(1, rows=(Row("none", 2, 12),))
    assert [card.text for card in game.do(PassDay()).cards] == ["144 checks find all quiet."]
    game.do(PassTurn(10**8))
    assert game.campaign.watch.turn == 144 + 200


def test_w20_a_turn_spent_studying_counts():
    game = every(2, evolve(ADA, id="cy", name="Cy"))
    assert not [card for card in click(game, "ada", "Failure") if hasattr(card, "found")]
    assert click(game, "cy", "Failure", *TRACES)[-1].found is Found.TRACES
    assert (game.campaign.watch.turn, game.campaign.watch.checked_turn) == (2, 2)


def test_c4_w20_with_physical_dice_each_check_is_asked_for():
    game = every(2, Settings(physical_dice=True))
    game.do(PassTurn(7), dice=Typed(*TRACES, *TRACKS, ask=True))
    found = [(card.turn, card.found) for record in game.journal.records[-2:] for card in record.cards]
    assert (found, game.campaign.watch.turn) == ([(2, Found.TRACES), (4, Found.TRACKS)], 4)
    game.do(PassTurn(2), dice=Typed(*TRACES, ask=True))
    assert game.campaign.watch.turn == 6


@pytest.mark.parametrize("turns", ["abc", -3, "-3", None, 1.5, "", "²"])
def test_only_a_whole_number_of_turns_can_pass(turns):
    with pytest.raises(Refusal, match=r"^Give a whole number of Turns"):
        every(0).send("pass-turn", {"turns": turns})


def test_a_tick_of_world_time_is_background_unless_it_brings_a_check():
    game = every(2)
    first, second = (
        game.send("pass-time", {"before": at, "after": at + 1}, dice=Typed(*TRACES)).record
        for at in (599, 1199)
    )
    assert (first.head.background, second.head.background) == (True, False)
    assert game.send("pass-time", {"before": 1200, "after": 1201}).record is None


def test_w20_the_party_catches_up_with_world_time_that_ran_ahead():
    game = every(2)
    game.send("pass-time", {"before": 0, "after": 6000}, dice=Typed(*TRACKS))
    game.send("pass-time", {"before": 6000, "after": 6600})
    assert (game.campaign.watch.turn, game.campaign.watch.until) == (3, 11)


def test_a_fight_holds_checks_and_the_gm_is_told():
    game = every(2)
    assert [bool(game.do(PassTurn(quiet=True)).notice) for _turn in range(3)] == [False, True, True]


def test_w2_the_guards_player_need_not_name_the_call():
    game = every(0)
    game.send("call-guard")
    assert game.do(RollEncounter(), sender=player("ada")).cards[0].guard == "Ada"


def test_a_regions_tokens_leave_with_it():
    game = every(0, evolve(FEN, id="moor"))
    roll(game, *MONSTER)
    game.send("enter-region", {"region": "fen"})
    assert game.campaign.watch.in_view
    game.send("enter-region", {"region": "moor"})
    assert not game.campaign.watch.in_view and not game.campaign.tokens


def in_sight(game):
    return [game.campaign.tokens[id].monster for id in game.campaign.watch.in_view]


@pytest.mark.parametrize("travel", [PassWatch(), PassDay()])
def test_travel_leaves_the_monsters_in_view_behind(travel):
    game = every(0)
    roll(game, *MONSTER)
    checks(game, travel, ("6 6", "1"))
    assert in_sight(game) == ["moth"]
    game.do(Undo())
    assert in_sight(game) == ["wight"]


def test_a_monster_stays_in_view_for_a_watch_of_turns():
    game = every(0)
    game.do(PassTurn(20))
    roll(game, *MONSTER)
    game.do(PassTurn(24))
    assert in_sight(game) == ["wight"]
    game.do(PassTurn(1))
    assert in_sight(game) == []
