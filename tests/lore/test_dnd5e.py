"""Fifth edition (C7)."""

import pytest
from attrs import evolve

from pyrules import AskAnyway, Frequency, Typed
from pyrules.model.party import Skill
from tests.lore.playing import drawn, playing
from tests.table import BRAM, WIGHT, click, handle, notes, own, pieces, put, roll

WIZARD = evolve(BRAM, id="wiz", name="Wiz", skills=(Skill("religion", 7, 1), Skill("arcana", 9, 2)))
BASICS = ["Name", "Threat", "Type", "Territory", "Fact"]


def game_of(**wight):
    return playing("dnd5e", party=(BRAM, WIZARD), **wight)


@pytest.mark.parametrize(
    ("skill", "types"),
    [
        ("Arcana", ["aberration", "Construct", "elemental", "Fey", "monstrosity (titan)"]),
        ("History", ["Giant", "humanoid (goblinoid)"]),
        ("Nature", ["swarm of Tiny beasts", "Dragon", "ooze", "plant", "Vermin", "Giant insect", "Animal"]),
        ("Religion", ["celestial", "fiend (demon)", "Undead"]),
    ],
)
def test_c7_the_skill_follows_type_and_the_card_names_it(skill, types):
    for type in types:
        game = game_of(type=type)
        assert skill in drawn(game, click(game, "bram")[0]).text, type


@pytest.mark.parametrize(
    ("frequency", "threat", "dc"),
    [("Common", 17, 18), ("Uncommon", 0.25, 11), ("Rare", 5, 15), ("Local", None, 18)],
)
def test_c7_the_dc(frequency, threat, dc):
    check = click(game_of(frequency=Frequency(frequency), threat=threat), "wiz", "10")[0].check
    assert (check.difficulty, check.margin) == (dc, 17 - dc)


def test_c7_anyone_may_try_once_a_level_and_it_takes_no_turn():
    game = game_of()
    click(game, "bram", "1")
    assert click(game, "bram", "20")[0].check is None
    put(game, evolve(BRAM, level=3))
    click(game, "bram", "20")
    assert (pieces(notes(game, "bram")), game.campaign.watch.turn) == (BASICS, 0)


def test_c7_l3_holds_and_the_check_replaces_the_level_check():
    game = game_of(frequency=Frequency.COMMON, threat=2)
    roll(game, "1 1", "1")
    assert (pieces(notes(game, "bram")), pieces(notes(game, "wiz"))) == (BASICS, [*BASICS, "Rumor"])
    game = game_of(frequency=Frequency.COMMON, threat=9)
    card = click(game, "", "7")[0]
    assert [(one.who.id, one.name, one.result) for one in card.attempts] == [("wiz", "Religion", "Success")]
    assert (pieces(notes(game, "bram")), pieces(notes(game, "wiz"))) == (BASICS, [*BASICS, "Rumor"])
    assert own(game, "bram").studied_at is None


def test_c7_expertise_counts_as_monster_lore_ii():
    game = game_of(type="Fey")
    click(game, "wiz", "Success")
    assert (notes(game, "wiz")[-1].text, own(game, "wiz").open_questions) == (WIGHT.parts, 1)


@pytest.mark.parametrize(("type", "lies"), [("Undead", {"fiend", "celestial"}), ("Giant", {"humanoid"})])
def test_c7_a_false_type_is_one_of_the_same_skill(type, lies):
    for seed in range(4):
        game = game_of(type=type)
        click(game, "bram", "Failure")
        heard = game.do(AskAnyway("bram", handle(game)), dice=Typed(*["100"] * 6, seed=seed)).cards[0].notes
        assert {note.text.lower() for note in heard if note.piece == "Type"} & lies


def test_setting_a_skill_keeps_what_was_assumed_of_it():
    game = playing("dnd5e")
    game.send("set-skill", {"character": "ada", "skill": "Religion", "modifier": "6"})
    assert game.campaign.characters["ada"].skills == (Skill("religion", 6, 1),)


@pytest.mark.parametrize(
    ("type", "skill"),
    [("Untote", "Religion"), ("Humanoide", "History"), ("Bête", "Nature"), ("Muerto viviente", "Religion")],
)
def test_c7_the_skill_follows_a_type_in_another_language(type, skill):
    assert click(game_of(name="Zirp", type=type), "bram", "10")[0].attempts[0].name == skill


def test_c7_l19_a_german_monster_has_no_false_type_in_english():
    game = game_of(type="Untote", territory="Sümpfe", facts=("Sie zieht ihre Opfer in die Tiefe.",))
    click(game, "bram", "Failure")
    heard = game.do(AskAnyway("bram", handle(game)), dice=Typed(*[100] * 6, seed=1)).cards[0].notes
    assert "Threat" in pieces(heard) and "Type" not in pieces(heard)


@pytest.mark.parametrize("outcome", ["Success", "Critical Failure"])
def test_c6_what_was_recalled_in_secret_does_not_stop_the_next_levels_open_check(outcome):
    game = playing("pf2e", party=(BRAM,))
    click(game, "bram", outcome)
    game.send("choose-rules", {"rules": "dnd5e"})
    put(game, evolve(BRAM, level=3))
    click(game, "bram", "Success")
    assert [note.text for note in notes(game, "bram") if note.certain][:1] == [WIGHT.name]
