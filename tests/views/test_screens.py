"""Every screen, empty and full, for the GM and for players."""

import json
from collections import Counter

import pytest
from attrs import evolve

from pyrules import Game, Refusal, Typed, notes_of
from pyrules.content import phrases, starter_campaign
from pyrules.engine.command import Command
from pyrules.model.regions import Cell
from pyrules.views.icons import MONSTER_ICONS, drawing
from pyrules.views.stream import MOST_CARDS
from tests.host import Host
from tests.table import ADA, FEN, MOTH, WIGHT, click, handle, player, put, rare, roll, row
from tests.views.evening import evening
from tests.views.markup import Markup, screen

GMS = ("play", "ledger", "token", "odds", "log", "print")
SHEETS = ("grid", "guard", "blank", "slips", "gossip", "guide")
PLAYERS = ("guide", "players", "private")
TRICK = "<x-trick a='\"'>"


@pytest.fixture(scope="module")
def full():
    return evening("question")


@pytest.mark.parametrize("host", ["page", "foundry"])
@pytest.mark.parametrize("name", [*GMS, "guide", "players"])
def test_a_screen_is_whole_with_no_data_and_with_much(full, name, host):
    token = full.campaign.tokens[full.campaign.watch.in_view[0]]
    for game in (Game.new(starter=False), full):
        markup = screen(game, name, host=host, monster=token.monster, token=token.id, q="e")
        assert Counter(tag for tag, _attrs in markup.elements)["h1"] == 1
        assert markup.commands <= set(Command.by_name)
        ids = [attrs["id"] for _tag, attrs in markup.elements if "id" in attrs]
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize("name", GMS)
def test_the_gms_screens_are_closed_to_players(full, name):
    with pytest.raises(Refusal, match="the GM's"):
        screen(full, name, player("odo"))


@pytest.mark.parametrize("name", PLAYERS)
def test_a_players_screen_holds_no_id_and_no_untold_name(name):
    game = rare(icon="spectre")
    roll(game, "1 1", "1")
    click(game, "ada", "20")
    markup = screen(game, name, player("bram"), character="bram")
    assert WIGHT.looks in markup.text
    assert not any(secret in markup.html.lower() for secret in ("wight", "spectre", "undead", "gm only"))


def test_a_player_cannot_open_anothers_guide():
    game = rare()
    click(game, "ada", "20")
    assert "Fen Wight" in screen(game, "guide", player("ada")).text
    assert "Fen Wight" not in screen(game, "guide", player("bram"), character="ada").text
    with pytest.raises(Refusal):
        screen(game, "private", player("bram"), character="ada")


def test_a_monster_revealed_to_one_character_is_not_in_anothers_guide():
    game = rare()
    game.send("reveal", {"monster": "wight", "piece": "Type", "character": "ada"})
    assert WIGHT.looks in screen(game, "guide", player("ada")).text
    assert WIGHT.looks not in screen(game, "guide", player("bram")).text


def test_the_players_window_is_the_same_whoever_opens_it_and_has_no_controls(full):
    window = screen(full, "players")
    assert window.html == screen(full, "players", player()).html
    assert not {"button", "form"} & {tag for tag, _attrs in window.elements}


def test_users_text_stays_text_on_every_screen():
    cells = {kind: (Cell(TRICK),) for kind in ("lair", "spoor", "tracks", "traces")}
    region = evolve(FEN, name=TRICK, about=TRICK, rows=(row("all", 2, 12, "wight", clearable=True, **cells),))
    game = rare(region, evolve(ADA, name=TRICK), name=TRICK, looks=TRICK, type=TRICK)
    roll(game, "1 1", "2", "6", "6")
    click(game, "ada", "20")
    game.send("jot", {"character": "ada", "about": handle(game), "text": f"</textarea>{TRICK}"})
    places = [{"name": name} for name in (*GMS, *PLAYERS)] + [
        {"name": "print", "sheet": one} for one in SHEETS
    ]
    for place in places:
        markup = screen(game, **place, monster="wight", character="ada", q=TRICK)
        assert TRICK in markup.text, place
        assert "x-trick" not in {tag for tag, _attrs in markup.elements}, place


def test_a_newcomer_gets_a_card_in_one_click_and_a_rumor_in_two():
    game = Game.new(seed=1)
    first = screen(game, "play")
    assert first.having("foreboding-card") == []
    game.send("roll-encounter", first.args("roll-encounter")[0])
    game.send("recall-lore", json.loads(first.having("foreboding-token")[0]["data-args"]))
    assert screen(game, "play").having("fb-card-hearsay")


def test_a_token_rolls_for_the_chosen_character_and_the_search_adds_any():
    game = rare(evolve(MOTH, name="Ásh Moth"))
    (adding,) = screen(game, "play", q="MOTH ásh").args("show-token")
    game.send("show-token", adding)
    assert adding == {"monster": "moth"}
    assert [args["character"] for args in screen(game, "play", who="bram").args("recall-lore")] == ["bram"]


def test_play_draws_only_the_latest_cards_but_keeps_one_that_waits():
    game = rare()
    tracks = roll(game, "1 1", "4")
    for _click in range(2 * MOST_CARDS):
        click(game, "bram")
    context = screen(game, "play")
    assert len(context.having("foreboding-card")) == MOST_CARDS + 1
    assert context.args("follow-tracks") == [{"card": tracks.id}]


def test_w2_the_guards_grid_holds_rolled_cells_only():
    game = rare()
    roll(game, "1 1", "5")
    for markup in (screen(game, "players"), screen(game, "print", sheet="guard")):
        assert len(markup.having("fb-filled")) == 1
        assert "low first trace" in markup.text and "second trace" not in markup.text
    assert screen(game, "print", sheet="blank").having("fb-filled") == []
    assert "high second trace" in screen(game, "print", sheet="grid").text


def test_w14_the_gm_clears_and_restocks_from_the_play_screen():
    game = rare(evolve(FEN, rows=(row("all", 2, 12, "wight", clearable=True),)))
    game.send("clear-lair", screen(game, "play").args("clear-lair")[0] | {"confirmed": True})
    game.send("restock", screen(game, "play").args("restock")[0])
    assert game.campaign.surveys["fen"].cleared == ()


def test_l21_the_guide_strikes_out_hearsay_and_can_be_searched():
    game = rare(famous=True)
    click(game)
    game.send("witness", {"monster": "wight", "piece": "Type"})
    guide = screen(game, "guide", character="ada")
    assert Counter(tag for tag, _attrs in guide.elements)["s"] == 1
    assert "Witnessed" in guide.text
    assert len(screen(game, "guide", character="ada", q="undead").having("fb-entry")) == 1
    assert screen(game, "guide", character="ada", q="dragonfly").having("fb-entry") == []


@pytest.mark.parametrize(
    "command", ["reveal", "retract", "correct", "witness", "grant-attempt", "recall-lore"]
)
def test_each_control_of_a_dossier_sends_a_command_that_works(command):
    game = rare()
    click(game, "ada", "4")
    game.send("ask-anyway", {"character": "ada", "about": handle(game)})
    assert "false" in screen(game, "ledger").text.partition("Fen Wight")[2]
    assert game.send(command, screen(game, "token", monster="wight").args(command)[0]).record


def test_c2_the_gm_sees_the_odds_and_is_told_when_success_is_impossible():
    game = rare()
    assert "Monster Lore Check 45% 9/20" in screen(game, "token", monster="wight").text
    odds = screen(game, "odds", modifier="1", difficulty="3").text
    assert all(
        words in odds for words in ("Legendary Failure5% 1/20", "33.3% 1/3", "41.7% 5/12", "53.8% 50/93")
    )
    assert "Success is impossible" in screen(game, "odds", difficulty="12").text
    put(game, evolve(FEN, rows=FEN.rows[:1]))
    assert "No row covers 7–12" in screen(game, "odds").text


def test_the_log_reaches_the_archive_and_marks_what_was_undone():
    host = Host.begun()
    host.send("set-turn", turn=999)
    host.send("undo")
    for turn in range(1, 220):
        host.send("set-turn", turn=turn)
    log = Markup(
        host.call("view", viewer={"gm": True}, place={"screen": "log", "chapter": 1, "q": "999"})["html"]
    )
    assert "Undo Turn 999" in log.text and "Turn 999 Withdrawn" in log.text


def test_every_icon_of_the_starter_and_the_stock_is_bundled_under_its_own_class():
    assert starter_campaign.icons() | phrases.icons() <= set(MONSTER_ICONS)
    assert len({drawing(icon) for icon in MONSTER_ICONS}) == len(MONSTER_ICONS)


def test_l21_struck_hearsay_says_whether_it_proved_right():
    game = rare(famous=True)
    heard = click(game, "ada", "1", "100", "1", "100")[0].notes
    game.send("study", {"character": "ada", "about": handle(game)}, dice=Typed("Success", seed=0))
    right = sum(note.true for note in notes_of(game.campaign, "ada", "wight").struck)
    assert (
        0 < right < len(heard) and screen(game, "guide", character="ada").text.count("proved right") == right
    )
