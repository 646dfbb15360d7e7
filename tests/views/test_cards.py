"""What each viewer gets of each card."""

import re

import pytest
from attrs import evolve

from pyrules import Typed
from pyrules.dice import Roll
from pyrules.engine.command import GM
from pyrules.model.bestiary import Frequency
from pyrules.model.cards import Card
from pyrules.model.cards.encounter import Found
from pyrules.model.cards.lore import OutdatedCard
from pyrules.model.regions import Cell
from pyrules.views.cards import audience, card_html, open_rolls
from pyrules.views.dice import dice_of
from tests.host import HOSTS
from tests.table import ADA, FEN, WIGHT, click, handle, player, rare, roll, row, table
from tests.views.evening import evening
from tests.views.markup import Markup

TRICKS = "<img src=x> [[1d20]] @UUID[Actor.a]{b} &Reference[prone] https://x.test '\""


def seen(game, card, viewer=None, host="foundry"):
    return Markup(card_html(game.campaign, card, viewer or player(*(audience(card) or ())), HOSTS[host]))


def test_every_kind_of_card_is_one_article_with_its_own_look():
    game = evening("question")
    game.send("call-guard")
    cards = [card for record in game.journal.records for card in record.cards]
    assert {type(card) for card in cards} == set(Card.__args__) - {
        OutdatedCard
    }  # which the tests of edits draw
    kinds = set()
    for card in cards:
        for viewer in (GM, None):
            markup = seen(game, card, viewer)
            (article,) = markup.having("foreboding-card")
            kinds.add(article["data-kind"])
            assert not {"svg", "style", "script", "img"} & {tag for tag, _attrs in markup.elements}
    assert {"monster", "lair", "spoor", "tracks", "traces", "passed", "failed", "lore", "hearsay"} <= kinds


@pytest.mark.parametrize(
    ("column", "sign"), [("3", "low spoor"), ("4", "low tracks"), ("5", "low first trace")]
)
def test_w2_a_sign_shows_the_sign_and_nothing_else(column, sign):
    game = rare()
    card = roll(game, "1 1", column)
    told = seen(game, card)
    assert sign in told.text
    assert not re.search("wight|stooped", told.html, re.IGNORECASE)
    assert "Fen Wight" in seen(game, card, GM).text


def test_w2_w16_a_meeting_shows_looks_and_only_the_gm_the_name_and_reaction():
    game = rare(icon="spectre", picture="wight.png", actor="Actor.w")
    card = roll(game, "1 1", "1", "1", "6", "3 4", "3", "6 6")
    told, gm = seen(game, card), seen(game, card, GM)
    assert all(words in told.text for words in (WIGHT.looks, "Number3", "70 feet", "SurprisedThe party"))
    assert not re.search("wight|spectre|Friendly|Actor|1d4", told.html, re.IGNORECASE)
    assert "Reaction: Friendly (12)" in gm.text
    assert [(args["group"][0]["number"], args["combat"]) for args in gm.args("place-tokens")] == [
        (3, False),
        (3, True),
    ]
    assert [(list(one.results), one.distinct) for one in open_rolls(card)] == [
        ([1, 1], False),
        ([1], True),
        ([1], False),
        ([6], False),
        ([3, 4], False),
    ]
    assert len(told.having("fb-distinct")) == 1


def test_w5_an_empty_lair_shows_no_monster():
    game = rare()
    told = seen(game, roll(game, "1 1", "2", "6", "1"))
    assert "The lair is empty." in told.text
    assert WIGHT.looks not in told.text
    assert [args["choice"] for args in told.args("decide-lair")] == ["Take cover", "Run", "Go in"]


def test_w7_the_choices_at_tracks_last_until_one_is_made():
    game = rare()
    card = roll(game, "1 1", "4")
    assert seen(game, card).commands == {"follow-tracks", "turn-away", "ignore-tracks"}
    assert seen(game, card, host="page").commands == set()
    game.send("turn-away", seen(game, card).args("turn-away")[0])
    assert seen(game, card).commands == set()
    assert "+2 for Tracks" in seen(game, roll(game, "1 1", "3")).text


def test_w8_no_trail_offers_no_choice():
    game = rare(evolve(FEN, rows=(row("all", 2, 12, "wight", tracks=(Cell("None"),)),)))
    card = roll(game, "1 1", "4")
    assert card.found is Found.NO_TRAIL
    assert "finds no trail" in seen(game, card).text
    assert seen(game, card).commands == set()


def test_c5_players_see_dice_modifier_and_outcome_but_no_difficulty():
    game = rare()
    check = click(game, "ada", "17")[0]
    assert "17 + 1 = 18" in seen(game, check).text
    assert "Critical Success" in seen(game, check).text
    assert not re.search("difficulty|margin", seen(game, check).html, re.IGNORECASE)
    assert "Difficulty 3 · margin +5" in seen(game, check, GM).text


def test_c3_a_level_check_only_passes_or_fails():
    game = table(party=(ADA,), threat=5)
    told = seen(game, click(game, "ada", "20")[0])
    assert "Passed" in told.text
    assert "Success" not in told.text and not told.having("fb-ladder")


def test_l19_true_and_false_hearsay_are_the_same_markup():
    game = table(frequency=Frequency.RARE, famous=True)
    (false,) = click(game, "ada", *["100"] * 6)
    true = evolve(false, notes=tuple(evolve(note, true=True) for note in false.notes))
    assert seen(game, true).html == seen(game, false).html
    assert seen(game, false, GM).text.count("False") == len(false.notes)
    assert seen(game, false, GM).args("witness") == []


def test_l15_a_characters_card_is_theirs_alone_and_only_the_latest_has_buttons():
    game = rare()
    first = click(game, "ada", "9")[1]
    assert audience(first) == ("ada",)
    assert seen(game, first, player("bram")).html == ""
    assert seen(game, first).args("ask-anyway") == [{"character": "ada", "about": handle(game)}]
    (second,) = game.send("ask-anyway", seen(game, first).args("ask-anyway")[0]).cards
    assert (seen(game, first).commands, seen(game, second).commands) == (set(), {"share-notes"})


def test_a_withdrawn_card_keeps_nothing_of_what_it_said():
    game = rare()
    withdrawn = Markup(card_html(game.campaign, roll(game, "1 1", "4"), player(), "foundry", withdrawn=True))
    assert withdrawn.text == "Withdrawn by the GM."


@pytest.mark.parametrize("viewer", [GM, None])
def test_users_text_stays_text_and_no_enricher_can_match_it(viewer):
    game = rare(evolve(ADA, name=TRICKS), name=TRICKS, looks=TRICKS, facts=(TRICKS,))
    cards = click(game, "ada", "20")
    asking = {"character": "ada", "about": handle(game), "question": TRICKS}
    cards += game.send("ask-question", asking, dice=Typed()).cards
    for card in cards:
        markup = seen(game, card, viewer)
        assert TRICKS in markup.text
        assert "img" not in {tag for tag, _attrs in markup.elements}
        assert not any(re.search(r"\[.|@\w|&\w|https://", node) for node in markup.nodes)


def test_advantage_marks_the_die_that_was_dropped():
    assert [die.dropped for die in dice_of(Roll("3d6kh2+1d4", (5, 2, 2, 1)))] == [False, True, False, False]


def test_mixed_row_dice_are_attached_by_size():
    game = rare(evolve(FEN, dice="1d8+1d12", rows=(row("all", 2, 20, "wight"),)))
    rolls = open_rolls(roll(game, "8 11", "5"))
    assert [(one.faces, list(one.results)) for one in rolls] == [(8, [8]), (12, [11]), (6, [5])]
