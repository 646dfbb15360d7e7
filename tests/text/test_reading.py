import pytest
from attrs import evolve

from pyrules.encounters.grid import range_text
from pyrules.model.bestiary import Frequency, Monster
from pyrules.prep.merge import edit, merge_monster
from pyrules.text.ranges import read_range
from pyrules.text.threat import read_threat


@pytest.mark.parametrize(
    ("written", "threat"),
    [
        *[(3, 3), (0.25, 0.25), (0, 0), (-1, -1), ("\t4", 4), (".5", 0.5), ("0,125", 0.125)],
        *[("1/4", 0.25), ("½", 0.5), ("1½", 1.5), ("1 1/2", 1.5), ("1⁄8", 0.125), ("1/10", 0.1)],
        *[("3+1*", 3), ("1-1", 1), ("6**", 6), ("3 to 7", 3), ("7/9", 7), ("6hd", 6), ("9* (+8)", 9)],
        *[("1d8-1", 1), ("5d8", 5), ("4d8 + 4", 4), ("d8", 1), ("1d4", 0.5), ("1d8 / 2", 0.5)],
        *[("1hp", 0), ("1-2 hit points", 0), ("1/2 (1d4 hit points)", 0.5), ("2+1 hp", 2)],
        *[("CR 3 (700 XP)", 3), ("Level 5", 5), ("Creature −1", -1)],
    ],
)
def test_l20_threat_is_rating_level_or_hit_dice_without_the_pluses(written, threat):
    assert read_threat(written) == threat


@pytest.mark.parametrize(
    "written", [None, True, "", "—", "Special", "see p. 12", "1/0", "4-Jan", "2024-01-04", "1/4/2024", 10**9]
)
def test_what_gives_no_threat_is_not_guessed_at(written):
    assert read_threat(written) is None


@pytest.mark.parametrize(
    ("written", "span"),
    [
        *[("7", (7, 7)), ("01-05", (1, 5)), ("96-00", (96, 100)), ("00", (100, 100)), ("2 – 4", (2, 4))],
        *[("2 to 4", (2, 4)), ("2, 3", (2, 3)), ("-1", (-1, -1)), ("-1-2", (-1, 2)), ("19+", (19, 100))],
        *[("", None), ("5-2", None), ("2, 4", None), ("goblins", None), ("2d6", None)],
    ],
)
def test_ranges_as_people_write_them(written, span):
    assert read_range(written) == span


def test_every_range_reads_back():
    for low in range(-4, 12):
        for high in range(low, 12):
            assert read_range(range_text(low, high)) == (low, high)


def test_an_update_keeps_what_the_gm_wrote():
    old = edit(Monster("rat", "Rat", threat=1, type="Beast"), type="Vermin", name="Rat")
    merged = merge_monster(old, Monster("other", "Rat", threat=2, type="Animal"))
    assert (merged.id, merged.threat, merged.type, merged.edited) == ("rat", 2, "Vermin", ("type",))


def test_l20_a_guess_or_a_blank_never_replaces_what_is_known():
    old = Monster("rat", "Rat", frequency=Frequency.RARE, territory="Sewers")
    guess = Monster("rat", "Rat", guessed=("frequency",))
    assert merge_monster(old, guess) == old
    assert merge_monster(guess, old) == old
    assert merge_monster(old, evolve(guess, guessed=())).frequency is Frequency.COMMON
