"""A monster's entry fills in, or changes, after the party has met it."""

import pytest
from attrs import evolve

from pyrules import GM, EditMonster, Frequency, Refusal, Retract
from pyrules.lore.basics import have_met
from pyrules.views.cards import audience
from tests.lore.playing import drawn
from tests.table import BRAM, WIGHT, click, notes, pieces, player, put, rare, roll, table
from tests.views.markup import screen

BASICS = ["Name", "Threat", "Type", "Territory", "Fact"]
BLANK = {"threat": None, "facts": (), "type": "", "territory": "", "rumors": ()}


def test_a_monster_with_only_a_name_is_named_to_nobody_and_the_gm_is_told_why():
    game = table(**BLANK)
    roll(game, "1 1", "1")
    (card,) = click(game, "bram")
    assert notes(game, "bram") == () and "no Threat or facts yet" in drawn(game, card, GM).text


@pytest.mark.parametrize(("threat", "known"), [(3, BASICS), (17, [])])
def test_l3_when_its_entry_fills_in_those_who_were_due_the_basics_get_them(threat, known):
    game = table(**BLANK)
    roll(game, "1 1", "1")
    put(game, evolve(WIGHT, threat=threat))
    assert pieces(notes(game, "bram")) == known


def test_l4_a_threat_that_comes_late_still_takes_its_level_check():
    game = table(party=(BRAM,), threat=None)
    click(game, "bram")
    put(game, evolve(WIGHT, threat=9))
    assert "Threat" not in pieces(notes(game, "bram"))
    assert click(game, "bram", "20")[0].check.difficulty == 7
    assert pieces(notes(game, "bram")) == BASICS


@pytest.mark.parametrize(("frequency", "famous"), [("Common", False), ("Rare", False), ("Rare", True)])
def test_a_piece_written_later_reaches_those_who_had_the_rest(frequency, famous):
    game = table(frequency=Frequency(frequency), famous=famous, territory="")
    click(game, "ada", "20")
    game.do(EditMonster("wight", territory="Marshes"))
    assert [note.certain for note in notes(game) if note.piece == "Territory"] == [not famous]
    assert bool(notes(game, "bram")) == (frequency == "Common")


def test_a_retracted_piece_is_not_given_again():
    game = table()
    click(game)
    game.do(Retract("wight", "Type", "party", "Undead"))
    click(game)
    assert "Type" not in pieces(notes(game))


@pytest.mark.parametrize(
    ("choice", "known"),
    [
        ("Tell them the truth", ["5", "It drags sleepers under."]),
        ("Take it back", []),
        ("Let them believe it", ["3", WIGHT.facts[0]]),
    ],
)
def test_the_gm_is_asked_once_when_edits_make_certain_notes_false(choice, known):
    game = rare()
    click(game, "ada", "Success")
    result = game.do(EditMonster("wight", threat="5"))
    (card,) = result.cards
    assert game.do(EditMonster("wight", facts="It glows.\nIt drags sleepers under.")).cards == ()
    assert "no longer true" in result.notice and "no longer true" in screen(game, "ledger").text
    assert audience(card) == () and drawn(game, card, player("ada")).html == ""
    (args,) = [one for one in drawn(game, card, GM).args("settle-outdated") if one["choice"] == choice]
    game.send("settle-outdated", args)
    assert [note.text for note in notes(game) if note.piece in ("Threat", "Fact")] == known
    assert notes(game, "bram") == () and not drawn(game, card, GM).commands
    with pytest.raises(Refusal, match="settled already"):
        game.send("settle-outdated", args)


def test_an_edit_that_is_put_back_or_touches_no_certain_note_asks_nothing():
    game = rare()
    click(game, "ada", "Success")
    assert game.do(EditMonster("wight", facts=[*WIGHT.facts[:2], "It hums."])).cards == ()
    game.do(EditMonster("wight", threat="5"))
    game.do(EditMonster("wight", threat="3"))
    assert not game.campaign.outdated


def test_l25_a_revealed_token_has_been_met_once():
    game = table()
    contexts = [game.context(id, 0, GM) for id in "ab"]
    for context in contexts:
        have_met(context, WIGHT)
    assert pieces(notes(game, "bram")) == BASICS and game.campaign.acquaintances["wight"].seen
    assert contexts[0].cards and not contexts[1].cards
