from collections import Counter
from itertools import product

from attrs import evolve

from pyrules.model.meetings import DUNGEON, SHADOWDARK
from tests.table import FEN, rare, roll

D6 = "123456"
TWO_D6 = [f"{a} {b}" for a, b in product(D6, D6)]


def test_w16_the_shadowdark_preset():
    game = rare(evolve(FEN, meeting=SHADOWDARK))
    assert [roll(game, "1 1", "1", die).met.how_far for die in D6] == ["Close", *["Near"] * 3, "Far", "Far"]
    met = [roll(game, "1 1", "1", "1", "1", dice, dice).met for dice in TWO_D6]
    assert {one.party_surprise for one in met} == {None}
    reactions = {"Hostile": 15, "Suspicious": 11, "Neutral": 4, "Curious": 5, "Friendly": 1}
    assert Counter(one.reaction for one in met) == reactions
    assert [count for _activity, count in Counter(one.activity for one in met).items()] == [6, 9, 11, 7, 2, 1]


def test_w16_activity_is_optional_and_the_partys_modifier_sways_reactions():
    game = rare(evolve(FEN, meeting=DUNGEON))
    dice = ("1 1", "1", "6", "6", "1 1", "1")
    assert (roll(game, *dice, "4 4").met.reaction, roll(game, *dice).met.activity) == ("Uncertain", None)
    game.send("set-reaction-modifier", {"modifier": "2"})
    assert [roll(game, *dice, mood).met.reaction for mood in ("4 4", "6 6")] == ["Indifferent", "Friendly"]
    game.send("set-reaction-modifier", {"modifier": -3})
    assert roll(game, *dice, "1 1").met.reaction == "Attacks"
