from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pyrules import GM, Frequency, Outcome, Ruleset, Typed
from pyrules.dice import parse
from pyrules.encounters.odds import check_odds
from pyrules.model.checks import PRESETS
from pyrules.views.cards import card_html, open_rolls
from pyrules.views.host import PAGE
from tests.table import click, player, rare, table


def test_c1_six_outcomes_worst_to_best():
    assert [outcome.value for outcome in Outcome] == [
        "Legendary Failure",
        "Critical Failure",
        "Failure",
        "Success",
        "Critical Success",
        "Legendary Success",
    ]
    assert [outcome.succeeded for outcome in Outcome] == [False] * 3 + [True] * 3


def test_c2_bands():
    edges = [-11, -10, -6, -5, -1, 0, 4, 5, 9, 10]
    assert [list(Outcome).index(Ruleset().outcome(m)) for m in edges] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize(
    ("preset", "advantage", "ways"),
    [
        ("d20", False, [1, 5, 5, 5, 4, 0]),
        ("d20", True, [1, 35, 85, 135, 144, 0]),  # differences of squares
        ("2d6", False, [1, 9, 16, 9, 1, 0]),
        ("2d6", True, [1, 22, 80, 97, 16, 0]),
    ],
)
def test_c2_worked_values_in_play_and_in_the_odds(preset, advantage, ways):
    ruleset = PRESETS[preset]
    rolls = product(*(range(1, faces + 1) for faces in parse(ruleset.dice_for(advantage)).faces))
    seen = Counter(ruleset.check(Typed(" ".join(map(str, r))), "", 1, 3, advantage).outcome for r in rolls)
    assert [seen[outcome] for outcome in Outcome] == ways
    assert list(check_odds(ruleset, 1, 3, advantage).values()) == [Fraction(n, sum(ways)) for n in ways]


def test_c3_only_an_int_check_adds_the_modifier():
    assert click(rare(), "ada", "10")[0].check.modifier == 1
    assert click(table(threat=6), "ada", "10")[0].check.modifier == 0


def test_c4_the_gm_can_name_the_outcome():
    check = click(rare(), "ada", "critical success")[0].check
    assert (check.outcome, check.roll) == (Outcome.CRITICAL_SUCCESS, None)


def test_c5_players_see_dice_but_not_difficulty_or_margin():
    games = [rare(frequency=frequency) for frequency in (Frequency.UNCOMMON, Frequency.RARE)]
    cards = [click(game, "ada", "13")[0] for game in games]

    def drawn(viewer):
        return [
            card_html(game.campaign, card, viewer, PAGE).replace(card.id.split("-")[0], "")
            for game, card in zip(games, cards, strict=True)
        ]

    assert open_rolls(cards[0])[0].results == (13,)
    assert drawn(player("ada"))[0] == drawn(player("ada"))[1]
    assert drawn(GM)[0] != drawn(GM)[1]
