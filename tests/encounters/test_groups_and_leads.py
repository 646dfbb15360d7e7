from collections import Counter
from fractions import Fraction

import pytest
from attrs import evolve

from pyrules import (
    Choice,
    ClearLair,
    EnterRegion,
    FollowTracks,
    Found,
    Frequency,
    Refusal,
    RollEncounter,
    Typed,
)
from pyrules.encounters.odds import region_odds
from pyrules.model.regions import SAME_TABLE, Cell, Member, Row, Table
from pyrules.views.guard import guard_grid
from tests.encounters.test_odds import every_way
from tests.table import FEN, MOTH, WIGHT, notes, rare, roll, row, table

BEASTS = Table(
    "beasts", "Beasts", dice="1d4", rows=(row("a", 1, 1, "wight", clearable=True), row("b", 2, 4, "moth"))
)
BELL = Row("bell", 3, 3, event="A bell tolls.")


def fen(*rows, **more):
    return evolve(FEN, dice="1d4", rows=rows, **more)


def lead(low=1, high=4, to="beasts", draws=1, **more):
    return Row(f"lead{low}", low, high, table=to, draws=draws, **more)


def lines(game, region="fen"):
    grid = guard_grid(game.campaign, game.campaign.regions[region])
    return {line.span: [cell and cell.text for cell in line.cells] for line in grid.rows}


def test_w19_a_group_brings_each_monster_with_its_number_token_and_lore():
    game = table(fen(evolve(row("both", 1, 4, "wight"), group=(Member("wight", "1"), Member("moth", "2d4")))))
    card, *lore = game.do(RollEncounter(), dice=Typed("1", "1", "6", "6", "1 1", "3 4", seed=0)).cards
    assert [(one.subject.label, one.number) for one in card.met.group] == [("Fen Wight", 1), ("Ash Moth", 7)]
    tokens = [game.campaign.tokens[id] for id in game.campaign.watch.in_view]
    assert [(token.monster, token.number) for token in tokens] == [("wight", 1), ("moth", 7)]
    assert lore and notes(game) and notes(game, monster="moth")
    assert card.text == "1 × Fen Wight; 7 × Ash Moth (20 feet)"
    cell = guard_grid(game.campaign, game.campaign.regions["fen"]).rows[0].cells[0]
    assert [one.label for one in cell.met] == ["Fen Wight", "Ash Moth"]


def test_w19_a_lead_is_followed_with_its_own_dice_and_the_regions_distinct_die():
    game = table(fen(lead()), evolve(BEASTS, columns=BEASTS.columns[:1]))
    spoor = roll(game, "2", "1", "3")
    assert (spoor.sign, spoor.monster, [one.dice for one in spoor.lead_rolls]) == (
        "a spoor",
        "wight",
        ["1d4"],
    )
    after = roll(game, "2", "4", "6")
    assert (after.modifier, after.face, after.sign, after.tables) == (-3, 3, "b spoor", ("Beasts",))


def test_w19_a_hunt_keeps_the_monster_reached():
    game = table(fen(lead()), BEASTS)
    roll(game, "2", "1", "4")
    card = game.do(FollowTracks(), dice=Typed("1", seed=0)).cards[0]
    assert (card.monster, card.found, card.lead_rolls, card.row_span) == (
        "wight",
        Found.MONSTER,
        (),
        "1–4 › 1",
    )


def test_w19_the_guards_grid_opens_a_line_for_each_entry_as_it_is_found():
    game = table(fen(lead(1, 2), lead(3, 4)), BEASTS)
    assert list(lines(game)) == ["1–2", "3–4"]
    roll(game, "3", "2", "5")
    roll(game, "1", "2", "6")
    roll(game, "3", "1", "5")
    assert list(lines(game)) == ["1–2", "3–4", "3–4 › 1", "3–4 › 2–4"]
    assert lines(game)["3–4 › 2–4"] == [None] * 4 + ["b first trace", "b second trace"]


def test_w19_clearing_a_lair_blanks_it_in_this_region_only():
    game = table(fen(lead()), fen(lead(), id="moor"), BEASTS)
    game.do(ClearLair("fen", roll(game, "1", "1", "2").row, confirmed=True))
    assert roll(game, "1", "1", "5").found is Found.NOTHING
    game.do(EnterRegion("moor"))
    assert roll(game, "1", "1", "5").found is Found.TRACES


def test_w19_roll_twice_draws_twice_and_passes_over_itself():
    game = rare(fen(row("a", 1, 1, "wight"), row("b", 2, 2, "moth"), BELL, lead(4, 4, SAME_TABLE, 2)))
    both = roll(game, "4", "4", "2", "1", "1")
    assert [one.subject.monster for one in both.met.group] == ["moth", "wight"]
    assert [one.total for one in both.lead_rolls] == [2, 1]
    traces = roll(game, "4", "3", "1", "5")
    assert (traces.sign, traces.events) == ("a first trace", ("A bell tolls.",))
    twice = roll(game, "4", "1", "1", "1", "6", "6", "1 1", "2", "3")
    assert [one.number for one in twice.met.group] == [5]


def test_w19_a_row_of_nothing_is_all_quiet_and_marks_no_cell():
    game = table(fen(Row("none", 1, 4)))
    assert {roll(game, "1", die).text for die in "123456"} == {"Nothing stirs."}
    assert not guard_grid(game.campaign, game.campaign.regions["fen"]).filled


@pytest.mark.parametrize(
    ("others", "cause"),
    [
        ([evolve(BEASTS, rows=(lead(to="fen"),))], "loop: The Fen → Beasts → The Fen"),
        ([evolve(BEASTS, rows=(lead(to=SAME_TABLE),))], "Beasts: Every row says to roll again"),
        ([evolve(BEASTS, rows=(row("a", 1, 1, "wight"),))], "Beasts: No row covers 2–4"),
        (
            [
                evolve(BEASTS, rows=(lead(to="more", draws=10),)),
                evolve(BEASTS, id="more", rows=(lead(1, 1, SAME_TABLE, 6), Row("x", 2, 4))),
            ],
            "could draw over 100",
        ),
    ],
)
def test_w19_a_table_that_cannot_be_rolled_is_refused_by_name(others, cause):
    with pytest.raises(Refusal, match=cause):
        roll(table(fen(lead(draws=2)), *others))


def test_w19_the_odds_of_leads_and_several_draws_are_those_of_play():
    beasts = evolve(BEASTS, dice="1d2", rows=(row("a", 1, 1, "wight"), Row("b", 2, 2)))
    region = fen(row("own", 1, 1, "moth"), lead(2, 4, draws=2))
    game = rare(region, beasts, evolve(MOTH, frequency=Frequency.RARE))
    met = Counter()
    for chance, (card, *_lore) in every_way(game, RollEncounter(lair=Choice.RUN)):
        met[card.row] += chance if card.met else 0
    odds = region_odds(region, campaign=game.campaign)
    assert odds.drawn == {"own": Fraction(1, 4), "beasts/a": Fraction(3, 4) * Fraction(3, 4)}
    assert +met == {key: chance / 3 for key, chance in odds.drawn.items()}
    assert odds.first_roll == met.total()
    assert sum(odds.monsters.values()) == sum(odds.entries.values()) == odds.long_run


@pytest.mark.parametrize("tracks", ["ignore", "follow", "divert"])
def test_w19_a_lead_has_the_odds_of_the_flat_table_that_it_amounts_to(tracks):
    hidden = {"tracks": (Cell("None"),)}
    beasts = evolve(BEASTS, rows=(row("a", 1, 1, "wight", **hidden), row("b", 2, 4, "moth")))
    region = fen(lead(1, 2), BELL, lead(4, 4, SAME_TABLE), misread_tracks=True)
    rows = (row("a", 1, 1, "wight", **hidden), row("b", 2, 4, "moth"), evolve(BELL, low=5, high=6))
    flat = region_odds(evolve(region, dice="1d6", rows=rows), tracks)
    odds = region_odds(region, tracks, campaign=table(region, beasts).campaign)
    assert (odds.long_run, odds.entries) == (
        flat.long_run,
        {f"beasts/{id}": flat.monsters[id] for id in "ab"},
    )
    with pytest.raises(Refusal, match="need its campaign"):
        region_odds(region)


def test_w9_l10_traces_never_name_an_npc_or_a_secret_unique_monster():
    secret = [evolve(MOTH, npc=True), evolve(MOTH, id="king", name="King", frequency=Frequency.UNIQUE)]
    famous = evolve(MOTH, id="wyrm", name="Wyrm", frequency=Frequency.UNIQUE, famous=True)
    game = rare(
        *secret,
        famous,
        fen(*(row(id, n, n, id) for n, id in enumerate(["wight", "moth", "king", "wyrm"], 1))),
    )

    def read(total):
        return game.send("read-traces", {"card": roll(game, total, "5").id}, dice=Typed("Success")).cards[-1]

    assert read("1").candidates == (WIGHT.name, "Wyrm")
    assert read("2").text == read("3").text == "No lore tells of whatever left this."


def test_w19_an_entry_whose_line_is_gone_opens_a_new_one():
    night = Table("night", "Night", dice="1d4", rows=(lead(),))
    game = table(fen(lead(), night="night"), night, BEASTS)
    game.send("set-time", {"watch": 6})
    roll(game, "1", "1", "5")
    game.send("edit-region", {"id": "fen", "night": ""})
    roll(game, "1", "1", "6")
    assert lines(game)["1–4 › 1"][4:] == ["a first trace", "a second trace"]


def test_w2_a_second_draw_wipes_no_cell_of_the_guards():
    game = rare(fen(row("a", 1, 1, "wight"), row("b", 2, 3, "moth"), lead(4, 4, SAME_TABLE, 2)))
    for dice in (("1", "2", "6", "6"), ("4", "2", "1", "2", "6", "6")):
        game.do(RollEncounter(lair=Choice.RUN), dice=Typed(*dice, seed=0))
    assert lines(game)["1"][1] == "a lair"


@pytest.mark.parametrize("order", [1, -1])
def test_w14_w20_a_lair_that_is_cleared_by_day_is_cleared_in_the_nights_copy(order):
    game = table(fen(row("a", 1, 4, "wight", clearable=True)))
    clear = ("clear-lair", {"region": "fen", "row": "a", "confirmed": True})
    for command, args in [clear, *[("add-night-table", {"region": "fen"})] * 2][::order]:
        game.send(command, args)
    assert len(game.campaign.tables) == 1
    game.send("set-time", {"watch": 6})
    assert roll(game, "1", "5").found is Found.NOTHING
    game.send("restock", {"region": "fen", "row": "a"})
    assert roll(game, "1", "5").found is Found.TRACES


def test_w19_the_guards_grid_counts_only_cells_that_a_roll_can_fill():
    region = evolve(
        FEN, rows=(Row("lead", 2, 6, table="beasts"), Row("quiet", 7, 7), row("own", 8, 12, "moth"))
    )
    game = table(BEASTS, region)
    assert guard_grid(game.campaign, region).cells == 6
    roll(game, "1 1", "1", "5")
    grid = guard_grid(game.campaign, region)
    assert (grid.filled, grid.cells) == (1, 12)
