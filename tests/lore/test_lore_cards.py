"""One card for each audience, and what becomes of cards and notes afterwards."""

import pytest
from attrs import evolve

from pyrules import (
    GM,
    Confirm,
    Correct,
    Frequency,
    Refusal,
    Retract,
    Reveal,
    ShareNotes,
    Study,
    Typed,
    Witness,
)
from pyrules.lore.knowledge import notes_of
from pyrules.model.bestiary import Stats
from pyrules.views.cards import audience, in_stream
from pyrules.views.guide import entry
from tests.lore.playing import drawn, token_click
from tests.table import ADA, BRAM, WIGHT, click, handle, notes, own, player, put, rare, table
from tests.views.markup import screen

COLE = evolve(ADA, id="cole", name="Cole")
STATS = Stats(armour="15 (chain)", hit_points="22", saves="Fort +7", weaknesses="fire 5")


def texts(game, piece, holder="ada"):
    return [note.text for note in notes(game, holder) if note.piece == piece]


def test_a_click_deals_one_card_for_each_audience_and_nobody_sees_a_roll_twice():
    game = rare(COLE, frequency=Frequency.UNCOMMON, glimpse="Wet shape")
    cards = token_click(game, dice=Typed("15", "6"))
    assert [audience(card) for card in cards] == [None, ("ada",), ("cole",)]
    assert [card for card in cards if in_stream(game.campaign, GM, card)] == list(cards[1:])
    assert all(
        words in drawn(game, cards[1]).text for words in ("15 + 1 = 16", "Critical Success", "Marshes")
    )
    assert drawn(game, cards[0]).text.count(WIGHT.looks) == 1 and "Marshes" not in cards[0].text
    assert "Wet shape" in cards[2].text and WIGHT.looks not in cards[2].text
    assert "Bram: needs Monster Lore" in drawn(game, cards[2], GM).text
    assert "Bram" not in drawn(game, cards[2]).text + cards[2].text


def test_a_level_check_is_on_the_card_of_what_it_taught():
    game = table(party=(BRAM,), threat=5)
    (card,) = click(game, "bram", "20")
    assert "Level Check · Bram: Passed" in card.text and "Marshes" in card.text


@pytest.mark.parametrize(
    ("frequency", "why"),
    [("Rare", "Ada: tried at level 4"), ("Common", "Ada: failed the Level Check at level 4")],
)
def test_the_gm_is_told_why_nothing_is_learned(frequency, why):
    game = table(party=(ADA,), frequency=Frequency(frequency), threat=9)
    click(game, "ada", "1")
    assert why in drawn(game, click(game)[0], GM).text


def test_a_roll_from_the_ledger_shows_nobody_an_unmet_monster():
    game = rare(icon="spectre")
    cards = click(game, "ada", "Success")
    assert entry(game.campaign, "bram", "wight") is None
    mine = entry(game.campaign, "ada", "wight")
    assert (mine.title, mine.looks) == ("Fen Wight", "")
    assert all("stooped" not in drawn(game, card).html + card.text for card in cards)
    game.send("show-token", {"monster": "wight"})
    assert entry(game.campaign, "bram", "wight").title == WIGHT.looks


@pytest.mark.parametrize("holder", ["ada", "party"])
def test_correcting_shared_hearsay_corrects_it_wherever_it_went(holder):
    game = rare(COLE, famous=True, frequency=Frequency.UNCOMMON)
    lie = click(game, "ada", *["100"] * 6)[0].notes[-1].text
    assert click(game, "cole", *["100"] * 6)[0].notes[-1].text == lie
    game.do(ShareNotes("ada", handle(game)))
    game.do(Correct("wight", "Rumor", holder, lie))
    assert texts(game, "Rumor") == texts(game, "Rumor", "bram") == [WIGHT.rumors[0].text]
    assert lie in texts(game, "Rumor", "cole")  # he heard it for himself


def test_retracting_a_shared_certainty_asks_the_gm():
    game = rare()
    game.do(Reveal("wight", "Type", "ada"))
    game.do(ShareNotes("ada", handle(game)))
    with pytest.raises(Confirm) as asked:
        game.do(Retract("wight", "Type", "ada", "Undead"))
    game.do(asked.value.choices[0][1])
    assert notes(game) == notes(game, "bram") == ()


def test_l21_witnessing_a_fact_strikes_out_only_the_same_point():
    game = rare(famous=True)
    heard = click(game, "ada", *["1"] * 6)[0].notes[4]
    game.do(Witness("wight", "Fact", WIGHT.facts[2]))
    assert notes_of(game.campaign, "ada", "wight").struck == ()
    game.do(Witness("wight", "Fact", heard.text))
    assert notes_of(game.campaign, "ada", "wight").struck == (heard,)


def test_l22_the_most_telling_untold_fact_comes_first():
    for seed in range(4):
        game = rare()
        game.do(Witness("wight", "Fact", WIGHT.facts[0]))
        click(game, "ada", "Success", seed=seed)
        assert texts(game, "Fact") == list(WIGHT.facts[:2])


def test_l18_a_second_click_on_a_famous_monster_gives_the_party_the_same_notes():
    game = rare(famous=True)
    first, second = ([(audience(card), card.notes) for card in token_click(game)] for _click in range(2))
    assert first == second
    assert "comes to mind" not in screen(game, "players").text


def test_l6_the_private_view_shows_the_open_roll():
    game = rare(famous=True)
    token_click(game, "ada")
    game.do(Study("ada", handle(game)), dice=Typed("3 12"))
    assert all(words in screen(game, "private", player("ada")).text for words in ("12 + 1 = 13", "Success"))


def test_a_retracted_name_leaves_every_card_until_that_is_undone():
    game = rare()
    (named,) = game.do(Reveal("wight", "Name")).cards
    (typed,) = game.do(Reveal("wight", "Type")).cards
    result = game.do(Retract("wight", "Name", "party", "Fen Wight"))
    assert "Fen Wight" not in screen(game, "players").text
    assert drawn(game, named).text == "Withdrawn by the GM." and "Undead" in drawn(game, typed).text
    assert set(result.record.head.redrawn) == {named.id, typed.id}
    game.send("undo")
    assert "Fen Wight" in drawn(game, named).text


def test_l11_a_correction_does_not_cost_the_next_levels_check():
    game = rare()
    click(game, "ada", "Failure")
    name = (
        game.send("ask-anyway", {"character": "ada", "about": handle(game)}, dice=Typed("100"))
        .cards[0]
        .notes[0]
    )
    game.do(Correct("wight", "Name", "ada", name.text))
    put(game, evolve(ADA, level=5))
    assert click(game, "ada", "20")[0].check.roll.total == 20


def test_l15_hearsay_that_many_share_is_one_line():
    crowd = tuple(evolve(ADA, id=f"c{n}", name=f"C{n}") for n in range(7))
    game = rare(party=crowd, famous=True)
    click(game, "", *["1"] * 42)
    for one in crowd:
        game.do(ShareNotes(one.id, handle(game)))
    names = [line.heard_by for line in entry(game.campaign, "c1", "wight").lines if line.piece == "Name"]
    assert names == ["C0, C2, C3, C4 and 2 others", ""]
    with pytest.raises(Refusal, match="nothing new"):
        game.do(ShareNotes("c6", handle(game)))


def test_figures_are_revealed_and_witnessed_one_at_a_time():
    game = rare(stats=STATS)
    game.do(Reveal("wight", "Armour", "ada"))
    game.do(Witness("wight", "Weaknesses"))
    assert [note.text for note in notes(game)] == ["15 (chain)", "fire 5"]
    assert [note.text for note in notes(game, "bram")] == ["fire 5"]


def test_a_question_is_logged_in_full_and_answered_with_a_figure_in_a_click():
    game = rare(stats=STATS)
    click(game, "ada", "Critical Success")
    asked = game.send("ask-question", {"character": "ada", "about": handle(game), "question": "How tough?"})
    assert all("How tough?" in screen(game, "log", q=words).text for words in ("fen wight", "tough"))
    assert asked.record.head.summary == "Ada asks of Fen Wight: How tough?"
    assert "22" not in drawn(game, asked.cards[0]).text
    (args,) = [
        one
        for one in drawn(game, asked.cards[0], GM).args("answer-question")
        if one.get("piece") == "Hit points"
    ]
    assert game.send("answer-question", args).cards[0].answer == "Hit points: 22"
    assert texts(game, "Hit points") == ["22"] and own(game).yes_no_questions == 1
