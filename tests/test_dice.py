from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import Dice, Refusal, Typed
from pyrules.dice import in_words, parse


@pytest.mark.parametrize(
    ("typed", "written", "low", "high"),
    [
        ("2d6", "2d6", 2, 12),
        (" D20 ", "1d20", 1, 20),
        ("d%", "1d100", 1, 100),
        ("1d8 + 1d12", "1d8+1d12", 2, 20),
        ("1d4–1", "1d4-1", 0, 3),
        ("1d6-1d6", "1d6-1d6", -5, 5),
        ("3d6kh2", "3d6kh2", 2, 12),
        ("2d6 × 10", "2d6x10", 20, 120),
        ("(1d4+1)*10", "(1d4+1)x10", 20, 50),
        ("7", "7", 7, 7),
    ],
)
def test_notation(typed, written, low, high):
    notation = parse(typed)
    rolls = product(*(range(1, faces + 1) for faces in notation.faces))
    assert (str(notation), notation.totals[0], notation.totals[-1]) == (written, low, high)
    assert {notation.total(results) for results in rolls} == set(notation.totals)


@pytest.mark.parametrize("text", ["", "d", "2d", "0d6", "1d0", "2 3", "2d6kh3", "d6x0", "two", "d6+", "٣d6"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(Refusal, match="is not dice"):
        parse(text)


def test_huge_dice_are_refused():
    with pytest.raises(Refusal, match="too large"):
        parse("999999d999999")


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("0123456789dD%kh+-x*() ", max_size=12))
def test_any_text_is_refused_or_reads_back_the_same(text):
    try:
        notation = parse(text)
    except Refusal:
        return
    assert parse(str(notation)) == notation
    assert Dice(0).roll(text, "").total in notation.totals


def test_c4_physical_dice_are_typed_one_roll_at_a_time():
    dice = Typed("3, 4", "00", "")
    assert dice.roll("2d6", "").results == (3, 4)
    assert dice.roll("5", "").total == 5
    assert dice.roll("d%", "").total == 100
    assert 1 <= dice.roll("1d4", "").total <= 4


@pytest.mark.parametrize("answer", ["13", "1", "7 1", "1 2 3", "a b", "0 1"])
def test_c4_impossible_dice_are_refused(answer):
    with pytest.raises(Refusal, match="can't come up on 2d6"):
        Typed(answer).roll("2d6", "")


@pytest.mark.parametrize("dice", ["2d6", "3d6kh2", "2d20kl1", "1d8+1d12", "1d6-1d4+9"])
def test_c4_the_total_may_be_typed(dice):
    bonus = parse(dice).bonus
    for total in (total for total in parse(dice).totals if total >= bonus):
        roll = Typed(str(total - bonus)).roll(dice, "")
        assert (roll.total, roll.summed) == (total, True)


def test_c4_advantage_is_asked_for_in_words():
    assert [in_words(dice) for dice in ("2d20kh1", "3d6kh2", "2d20kl", "2d6")] == [
        "2d20 and keep the highest",
        "3d6 and keep the highest 2",
        "2d20 and keep the lowest",
        "2d6",
    ]


def test_c4_a_typed_answer_may_be_a_number():
    dice = Typed(20, 7)
    assert [dice.roll(each, "").total for each in ("1d20", "2d6")] == [20, 7]
