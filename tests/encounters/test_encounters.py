from collections import Counter
from itertools import product

import pytest
from attrs import evolve

from pyrules import (
    CallGuard,
    Choice,
    ClearLair,
    Confirm,
    DecideLair,
    EnterRegion,
    FollowTracks,
    Found,
    Frequency,
    IgnoreTracks,
    PassTurn,
    ReadTraces,
    Refusal,
    Restock,
    RollEncounter,
    TurnAway,
    Typed,
)
from pyrules.encounters.meeting import reaction
from pyrules.model.meetings import OUTDOORS
from pyrules.model.regions import COLUMNS, Cell, Row
from pyrules.views.cards import card_html
from pyrules.views.host import PAGE
from tests.table import ADA, BRAM, FEN, MOTH, WIGHT, own, player, put, rare, roll, row, table

LOW, HIGH = "1 1", "6 6"
D6 = "123456"


def fen(**changes):
    return evolve(FEN, **changes)


def only(**changes):
    return fen(rows=(row("low", 2, 12, "wight", **changes),))


def faces(prepare, step=lambda game, die: roll(game, HIGH, die)):
    """The column that each face of the distinct die lands on."""
    return [step(prepare(), die).face for die in D6]


def after(game, *dice, then=None):
    roll(game, *dice)
    if then:
        game.do(then)
    return game


def follow(game, die):
    return game.do(FollowTracks(), dice=Typed(die)).cards[0]


def test_w1_rows_are_picked_by_the_row_dice():
    game = table()
    rows = Counter(roll(game, f"{a} {b}", "5").monster for a, b in product(D6, D6))
    assert rows == {"wight": 15, "moth": 21}


@pytest.mark.parametrize(
    ("dice", "low", "high"), [("1d8+1d12", "2 4", "3 4"), ("d20", "6", "7"), ("d%", "06", "00")]
)
def test_w1_any_row_dice(dice, low, high):
    game = table(fen(dice=dice, rows=(row("a", 1, 6, "wight"), row("b", 7, 100, "moth"))))
    assert [roll(game, typed, "5").row for typed in (low, high)] == ["a", "b"]


def test_w1_gaps_and_overlaps_stop_play_and_name_the_numbers():
    game = table(fen(rows=(row("a", 2, 6, "wight"), row("b", 6, 9, "moth"))))
    with pytest.raises(Refusal, match=r"No row covers 10–12 on 2d6\. More than one row covers 6\."):
        roll(game)


def test_w2_the_guards_grid_holds_rolled_cells_only():
    game = rare()
    roll(game, LOW, "5")
    roll(game, LOW, "5")
    roll(game, HIGH, "1")
    marks = game.campaign.surveys["fen"].marks
    assert [(m.row, m.face, m.text, m.monster) for m in marks] == [
        ("low", 5, "low first trace", ""),
        ("high", 1, "", "moth"),
    ]


@pytest.mark.parametrize("die", "3456")
def test_w2_a_signs_card_shows_the_sign_and_nothing_of_the_monster(die):
    game = table()
    card = roll(game, LOW, die)
    html = card_html(game.campaign, card, player("ada"), PAGE)
    assert card.text in html
    assert "wight" not in html.lower() and WIGHT.looks not in html


def test_w2_the_guards_player_rolls_when_called_and_only_once():
    game = table()
    with pytest.raises(Refusal, match="isn't asking"):
        game.do(RollEncounter(), sender=player("ada"))
    (call,) = game.do(CallGuard()).cards
    with pytest.raises(Refusal, match="Only the guard"):
        game.do(RollEncounter(call.id), sender=player("bram"))
    assert game.do(RollEncounter(call.id), sender=player("ada")).cards[0].guard == "Ada"
    with pytest.raises(Refusal, match="isn't asking"):
        game.do(RollEncounter(call.id), sender=player("ada"))


def test_w3_columns_on_a_d6():
    cards = [roll(table(), LOW, die) for die in D6]
    assert [card.found for card in cards] == ["Monster", "Lair", "Spoor", "Tracks", "Traces", "Traces"]
    assert [card.text for card in cards[4:]] == ["low first trace", "low second trace"]


def test_w4_a_monster_is_met_by_its_looks_with_surprise_and_distance():
    met = roll(rare(), LOW, "1", "2", "3", "3 4", "4").met
    assert (met.subject.label, met.party_surprised, met.monsters_surprised) == (WIGHT.looks, True, False)
    assert (met.distance.total, met.unit, met.number) == (70, "feet", 4)


def test_w5_a_lair_is_empty_when_only_the_monsters_are_surprised():
    numbers = {(a, b): roll(table(), LOW, "2", a, b, "1 1", "5 6").met.number for a, b in product(D6, D6)}
    assert {dice for dice, number in numbers.items() if not number} == set(product("3456", "12"))
    assert set(numbers.values()) == {0, 11}


def test_w5_an_empty_lair_tells_nothing_of_its_monster():
    game = table()
    assert roll(game, LOW, "2", "6", "1").met.subject is None
    assert not game.campaign.acquaintances and not game.campaign.watch.in_view


def test_w6_spoor_puts_the_next_roll_at_minus_three():
    assert faces(lambda: after(table(), LOW, "3")) == [1, 1, 1, 1, 2, 3]


def test_w7_following_rolls_the_distinct_die_alone_on_the_same_row():
    assert faces(lambda: after(table(), LOW, "4"), follow) == [1, 1, 1, 2, 3, 4]
    game = after(table(), LOW, "4")
    more = follow(game, "6")
    assert (more.found, more.row, more.row_roll) == (Found.TRACKS, "low", None)
    assert follow(game, "1").monster == "wight"


def test_w7_turning_away_is_plus_two_and_ignoring_is_nothing():
    assert faces(lambda: after(table(), LOW, "4", then=TurnAway())) == [3, 4, 5, 6, 6, 6]
    assert faces(lambda: after(table(), LOW, "4", then=IgnoreTracks())) == [1, 2, 3, 4, 5, 6]


def test_w7_tracks_are_decided_once():
    game = table()
    card = roll(game, LOW, "4")
    game.do(TurnAway(card.id), sender=player("ada"))
    roll(game, LOW, "2")
    with pytest.raises(Refusal, match="moved on"):
        game.do(FollowTracks(card.id))


@pytest.mark.parametrize("text", ["", "None", " none. "])
def test_w8_an_untrackable_monster_leaves_no_trail(text):
    game = table(only(tracks=(Cell(text),)))
    card = roll(game, LOW, "4")
    assert (card.found, card.sign, game.campaign.watch.trail) == (Found.NO_TRAIL, "", None)


@pytest.mark.parametrize(
    ("outcome", "names"),
    [
        ("Failure", None),
        ("Success", 3),
        ("Critical Success", ("Fen Wight", "Twin")),
        ("Legendary Success", ("Fen Wight",)),
    ],
)
def test_w9_traces_name_candidates_preferring_those_that_share_them(outcome, names):
    rows = (row("low", 2, 6, "wight"), row("high", 7, 9, "moth"), row("x", 10, 11, "x"))
    twin = row("twin", 12, 12, "twin", traces=(Cell("other"), Cell("Low first trace.")))
    game = rare(evolve(MOTH, id="twin", name="Twin"), evolve(MOTH, id="x", name="X"), fen(rows=(*rows, twin)))
    check, *found = game.do(ReadTraces(roll(game, LOW, "5").id), dice=Typed(outcome)).cards
    assert (check.check.difficulty, check.check.modifier) == (3, 1)
    if names == 3:
        assert len(found[0].candidates) == 3 and {"Fen Wight", "Twin"} < set(found[0].candidates)
    else:
        assert [card.candidates for card in found] == ([names] if names else [])
    assert own(game).studied_at is None


def test_w9_a_retry_keeps_the_shorter_list_and_traces_stay_in_their_region():
    game = rare(evolve(fen(), id="moor"))
    traces = ReadTraces(roll(game, LOW, "5").id)
    game.do(traces, dice=Typed("Legendary Success"))
    put(game, evolve(ADA, level=5))
    assert game.do(traces, dice=Typed("Success")).cards[1].candidates == ("Fen Wight",)
    put(game, evolve(ADA, level=6)).send("enter-region", {"region": "moor"})
    with pytest.raises(Refusal, match="long gone"):
        game.do(traces)


def test_w9_once_per_trace_and_level_for_holders_only():
    game = rare()
    game.do(ReadTraces(roll(game, LOW, "5").id))
    again = roll(game, LOW, "5")
    with pytest.raises(Refusal, match="read already"):
        game.do(ReadTraces(again.id))
    with pytest.raises(Refusal, match="takes Monster Lore"):
        game.do(ReadTraces(again.id), sender=player("bram"))
    assert game.do(ReadTraces(roll(game, LOW, "6").id)).cards
    assert put(game, evolve(ADA, level=5)).do(ReadTraces(again.id)).cards


@pytest.mark.parametrize(("die", "counts"), [(8, [1, 1, 2, 2, 2]), (10, [1, 1, 2, 3, 3])])
def test_w11_wider_dice_add_signs_and_unwritten_columns_repeat(die, counts):
    cards = [roll(table(fen(columns=COLUMNS[die])), LOW, str(face)) for face in range(1, die + 1)]
    assert list(Counter(card.found for card in cards).values()) == counts
    assert {card.text for card in cards[2:]} == {
        "low spoor",
        "low tracks",
        "low first trace",
        "low second trace",
    }


def test_w12_spoor_age():
    games = [after(table(fen(spoor_age=True)), LOW, "3", age) for age in D6]
    assert [roll(game, LOW, "4").face for game in games] == [3, 3, 3, 5, 5, 5]


@pytest.mark.parametrize("secret", D6)
def test_w13_misread_tracks_reverse_both_choices(secret):
    misread = secret in "123"

    def at_tracks(then=None):
        return after(table(fen(misread_tracks=True)), LOW, "4", secret, then=then)

    assert follow(at_tracks(), "3").face == (5 if misread else 1)
    turned = at_tracks(TurnAway())
    assert turned.campaign.watch.waiting.modifier == 2
    card = roll(turned, HIGH, "3")
    assert (card.face, card.row, card.row_roll.total) == ((1, "low", 12) if misread else (5, "high", 12))


def test_w14_a_cleared_row_gives_nothing_until_restocked():
    game = table(only(clearable=True))
    with pytest.raises(Confirm) as confirm:
        game.do(ClearLair("fen", "low"))
    game.do(confirm.value.choices[0][1])
    assert {(card.found, card.sign) for card in (roll(game, LOW, die) for die in D6)} == {(Found.NOTHING, "")}
    game.do(Restock("fen", "low"))
    assert roll(game, LOW, "1").found is Found.MONSTER


def test_w14_hordes_stay():
    with pytest.raises(Refusal, match="doesn't clear"):
        table().do(ClearLair("fen", "low", confirmed=True))


def test_w15_the_modifier_is_used_once_and_dropped_on_leaving():
    game = after(after(table(), LOW, "3"), LOW, "1")
    assert roll(game, LOW, "3").modifier == 0
    put(game, fen(id="moor")).do(EnterRegion("moor"))
    game.do(EnterRegion("fen"))
    assert roll(game, LOW, "5").modifier == 0


def test_w15_a_new_check_ignores_tracks_but_a_lair_prompts_the_gm():
    game = after(table(), LOW, "4")
    assert roll(game, LOW, "2").modifier == 0
    with pytest.raises(Confirm) as confirm:
        roll(game)
    assert [label for label, _command in confirm.value.choices] == ["Take cover", "Run", "Go in"]
    assert game.do(confirm.value.choices[1][1], dice=Typed(LOW, "2")).cards[1].found is Found.LAIR
    game.do(DecideLair(Choice.GO_IN), sender=player("bram"))
    assert roll(game, LOW, "5").found is Found.TRACES


def test_w16_surprise_distance_and_reaction():
    for party, monsters in product(D6, D6):
        met = roll(table(fen(meeting=OUTDOORS)), LOW, "1", party, monsters).met
        assert (met.party_surprised, met.monsters_surprised) == (party in "12", monsters in "12")
        assert met.distance.dice == ("1d4x10" if {party, monsters} & {"1", "2"} else "4d6x10")
    moods = Counter(reaction(a + b) for a, b in product(range(1, 7), repeat=2))
    assert moods == {"Attacks": 1, "Hostile": 9, "Uncertain": 16, "Indifferent": 9, "Friendly": 1}


def test_w17_unwritten_tracks_can_be_followed_and_a_lair_falls_back_on_the_number_appearing():
    game = table(only(tracks=(), number="1d20"), number_in_lair="")
    assert roll(game, LOW, "4").found is Found.TRACKS
    assert game.do(FollowTracks(), dice=Typed("4", "6", "6", "1 1", "17")).cards[0].met.number == 17


def test_w18_a_miss_keeps_the_modifier_and_a_cleared_row_spends_it():
    region = fen(chance=2, rows=(row("low", 2, 6, "wight"), row("high", 7, 12, "moth", clearable=True)))
    game = after(table(region), "2", LOW, "3", then=ClearLair("fen", "high", confirmed=True))
    assert [roll(game, die).found for die in "3456"] == [Found.NOTHING] * 4
    assert game.campaign.watch.waiting.modifier == -3
    roll(game, "1", HIGH)
    assert game.campaign.watch.waiting.modifier == 0


def test_w18_following_takes_a_character_who_can_track():
    game = after(table(), LOW, "4")
    with pytest.raises(Refusal, match="may follow: Bram"):
        game.do(FollowTracks(), sender=player("ada"))
    with pytest.raises(Refusal, match="Nobody"):
        put(game, evolve(BRAM, can_track=False)).do(FollowTracks())


def test_an_event_row_happens_whatever_the_column():
    game = table(fen(rows=(Row("bell", 2, 12, event="A bell tolls."),)))
    assert {(card.found, card.text) for card in (roll(game, LOW, d) for d in D6)} == {
        ("Event", "A bell tolls.")
    }


def test_checks_fall_due_by_turn_but_not_in_combat():
    game = table(fen(every_turns=2), frequency=Frequency.RARE)
    traces = {"dice": Typed(LOW, "5", LOW, "5")}
    assert [len(game.do(PassTurn(), **traces).cards) for _turn in range(3)] == [0, 1, 0]
    assert not game.do(PassTurn(quiet=True)).cards
    assert len(game.send("pass-time", {"before": 0, "after": 600}, **traces).cards) == 1
    assert game.campaign.watch.turn == 5
    assert game.send("pass-time", {"before": 86400, "after": 0}).record is None
