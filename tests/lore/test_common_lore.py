"""Lore that takes no study: Common and Famous monsters."""

import pytest
from attrs import evolve

from pyrules import Frequency, Piece, Refusal, Study, Typed
from pyrules.model.bestiary import Sets
from pyrules.model.settings import Settings
from pyrules.views.cards import audience
from tests.table import ADA, BRAM, WIGHT, click, handle, notes, pieces, put, roll, table

BASICS = ["Name", "Threat", "Type", "Territory", "Fact"]


def checks(cards):
    return [attempt for card in cards if audience(card) is None for attempt in card.attempts]


def test_l1_a_fractional_threat_is_kept_and_its_difficulty_rounds_up():
    game = table(party=(evolve(BRAM, level=0),), threat=0.25)
    assert click(game, "bram", "20")[0].check.difficulty == 1
    assert notes(game, "bram")[1].text == "1/4"


def test_l2_the_basics_are_five_pieces_and_monster_lore_adds_a_rumor():
    game = table()
    click(game, "bram")
    assert [note.text for note in notes(game, "bram")][:4] == ["Fen Wight", "3", "Undead", "Marshes"]
    assert pieces(notes(game, "bram")) == BASICS
    assert pieces(notes(game, "ada")) == [*BASICS, "Rumor"]
    assert [note.certain for note in notes(game, "ada")] == [True] * 5 + [False]


def test_l2_the_rumor_is_drawn_from_true_and_false_alike():
    heard = {click(table(), seed=seed)[-1].notes[-1] for seed in range(12)}
    assert {(note.text, note.true) for note in heard} == {(rumor.text, rumor.true) for rumor in WIGHT.rumors}


def test_l3_no_roll_at_or_below_the_characters_level():
    game = table(threat=4)
    assert not checks(click(game))
    assert pieces(notes(game))[:5] == BASICS


def test_l3_meeting_is_enough():
    game = table()
    card = roll(game, "1 1", "1")
    assert pieces(notes(game, "bram")) == BASICS
    assert card.met.subject.label == "Fen Wight"


def test_l3_meeting_rolls_no_level_check():
    game = table(threat=5)
    assert roll(game, "1 1", "1").met.subject.label == WIGHT.looks
    assert not notes(game)
    assert checks(click(game))


def test_l4_a_level_check_at_threat_minus_level():
    def passes(die):
        game = table(party=(BRAM,), threat=5)
        click(game, "bram", str(die))
        return pieces(notes(game, "bram")) == BASICS

    assert [die for die in range(1, 21) if passes(die)] == list(range(13, 21))


def test_l4_a_failure_may_try_again_at_the_next_level():
    game = table(party=(BRAM,), threat=5)
    click(game, "bram", "1")
    assert not checks(click(game, "bram", "20"))
    put(game, evolve(BRAM, level=3))
    assert click(game, "bram", "12")[0].check.difficulty == 2
    assert pieces(notes(game, "bram")) == BASICS


@pytest.mark.parametrize(
    ("frequency", "percent"),
    [("Uncommon", 50), ("Rare", 40), ("Very Rare", 30), ("Unique", 20), ("Local", 20)],
)
def test_l12_each_piece_of_a_famous_monster_is_true_by_its_own_roll(frequency, percent):
    game = table(frequency=Frequency(frequency), famous=True, threat=20)
    true = []
    for die in range(1, 101):
        (card,) = click(game, "ada", *[str(die), str(101 - die)] * 3)
        true.append([note.true for note in card.notes])
        assert not any(note.certain for note in card.notes)
        game.send("undo")
    assert [sum(column) for column in zip(*true, strict=True)] == [percent] * 6
    assert true[0] == [True, False] * 3


def test_l12_famous_and_common_is_simply_common():
    game = table(famous=True)
    click(game, "bram")
    assert [note.certain for note in notes(game, "bram")] == [True] * 5


def test_l12_the_optional_level_check_is_rolled_unseen():
    game = table(Settings(famous_level_check=True), frequency=Frequency.RARE, famous=True, threat=9)
    (failed,) = click(game, "ada", "14")
    (passed,) = click(game, "bram", "17")
    assert (failed.notes, failed.unseen_check.difficulty) == ((), 5)
    assert (pieces(passed.notes), passed.unseen_check.difficulty) == (BASICS, 7)


def test_l13_a_famous_monster_is_studied_with_advantage_and_gives_truth():
    for seed in range(8):
        game = table(frequency=Frequency.RARE, famous=True)
        click(game, "ada", *["100"] * 6)
        check, lore = game.do(Study("ada", handle(game)), dice=Typed("2 13", seed=seed)).cards
        assert (check.check.advantage, check.check.roll.total) == (True, 13)
        assert [note.true for note in lore.notes] == [True] * 6


def test_l16_the_party_tries_from_the_highest_level_down_and_shares_one_set():
    third = evolve(BRAM, id="cole", name="Cole", level=1, monster_lore=1)
    game = table(party=(BRAM, third, ADA), threat=6)
    assert [card.who.id for card in checks(click(game, "cole", "1", "20"))] == ["ada", "bram"]
    assert notes(game, "ada")[:5] == notes(game, "bram") == notes(game, "cole")[:5]
    assert pieces(notes(game, "ada"))[5:] == pieces(notes(game, "cole"))[5:] == ["Rumor"]


def test_l16_a_famous_monster_gives_a_set_to_each_who_takes_part():
    game = table(frequency=Frequency.UNCOMMON, famous=True)
    click(game, "ada", "1")
    assert not notes(game, "bram")
    click(game, "bram", "100")
    assert notes(game, "ada")[0].text == "Fen Wight" != notes(game, "bram")[0].text


def test_l16_the_gm_may_do_either():
    each = table(sets=Sets.EACH)
    click(each, "ada")
    assert notes(each, "ada") and not notes(each, "bram")
    one = table(sets=Sets.PARTY, frequency=Frequency.RARE, famous=True)
    click(one, "ada")
    assert notes(one, "bram") == notes(one, "ada")[:5]


@pytest.mark.parametrize("famous", [False, True])
def test_l18_asking_again_rolls_nothing(famous):
    game = table(frequency=Frequency.RARE if famous else Frequency.COMMON, famous=famous)
    click(game)
    told = notes(game)
    (card,) = game.send("recall-lore", {"character": "ada", "monster": "wight"}, dice=Typed(ask=True)).cards
    assert card.notes == told == notes(game)


def test_l18_the_whole_party_is_reminded_of_its_set_once():
    game = table()
    first = [note for card in click(game, "") for note in card.notes]
    again = [note for card in click(game, "") for note in card.notes]
    assert again == first


@pytest.mark.parametrize(
    ("frequency", "lies"), [("Uncommon", 1), ("Rare", 2), ("Very Rare", 2), ("Unique", 3)]
)
def test_l19_everyone_hears_from_one_truth_and_a_fixed_pool_of_lies(frequency, lies):
    crowd = tuple(evolve(ADA, id=f"c{n}") for n in range(40))
    game = table(party=crowd, frequency=Frequency(frequency), famous=True)
    heard = [note for card in click(game, "") for note in card.notes]
    for piece in (*BASICS, "Rumor"):
        assert len({note.text for note in heard if note.piece == piece and note.true}) == 1
        assert len({note.text for note in heard if note.piece == piece and not note.true}) == lies


def test_l19_a_lie_that_the_gm_makes_true_leaves_the_pool():
    game = table(frequency=Frequency.UNCOMMON, famous=True)
    lie = click(game, "ada", *["100"] * 6)[0].notes[3].text
    put(game, evolve(game.campaign.monsters["wight"], territory=lie))
    assert click(game, "bram", *["100"] * 6)[0].notes[3].text != lie


def test_l19_a_piece_known_for_certain_is_not_rolled_again():
    game = table(frequency=Frequency.RARE, famous=True)
    game.send("witness", {"monster": "wight", "piece": Piece.THREAT})
    assert pieces(click(game, "bram")[0].notes) == ["Name", "Type", "Territory", "Fact"]


@pytest.mark.parametrize("die", ["1", "100"])
def test_l20_a_piece_that_a_monster_lacks_is_left_out_of_true_and_false_sets(die):
    game = table(frequency=Frequency.RARE, famous=True, type="", territory="", rumors=(), threat=None)
    assert pieces(click(game, "ada", *[die] * 6)[0].notes) == ["Name", "Fact"]


def test_an_empty_party_is_told_what_to_do():
    with pytest.raises(Refusal, match="Add a character"):
        click(table(party=(evolve(ADA, archived=True),)), "")
