"""Cards, guides and grids as Markdown, QR codes and files, and views drawn in steps."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markupsafe import escape

from pyrules import Game, Refusal
from pyrules.engine.command import GM, Viewer
from pyrules.protocol import view_context
from pyrules.views import qr, steps
from pyrules.views.cards import audience
from pyrules.views.markdown import to_markdown, to_text
from pyrules.views.screens import show
from tests.host import Host
from tests.views.evening import evening
from tests.views.markup import Markup, screen

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>|~#&!-+=.:1a ", "1. ", "2) ", "---", "&amp;", "<b>", "[a](b)", "\n"]


@pytest.fixture(scope="module")
def game():
    return evening("question")


def markdown(game, viewer=GM, **place):
    html = screen(game, "share", viewer, **place).html
    return "".join(Markup(re.search('"Markdown">(.*?)</div>', html, re.DOTALL)[1]).nodes).strip()


def cards(game):
    return [card for record in game.journal.records for card in record.cards]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip))
def test_users_text_stays_text_in_markdown(text):
    for frame in (
        "<p>{}</p>",
        "<h3>{}</h3>",
        "<ul><li>{}</li></ul>",
        "<table><thead><tr><th>{}</th></tr></thead></table>",
    ):
        written = Markup(frame.format(escape(text)))
        read = Markup(READER.render(to_markdown(written.html)))
        assert (read.text, read.elements) == (written.text, written.elements)


def test_a_chats_mentions_links_and_emoji_stay_text():
    assert to_markdown("<p>@everyone http://a www.b :skull: $x$ ==y==</p>") == (
        r"\@everyone http\://a www\.b \:skull: \$x\$ \==y\=="
    )


def test_notes_become_a_list_without_controls():
    html = """<h3>Hag</h3><ul><li><span class="fb-caption">Threat</span><span><s>3</s></span></li></ul>
        <p class="fb-jotting">One\n# Two</p><form><input name="a"><button>Ask</button></form>"""
    assert to_markdown(html) == "### Hag\n\n- **Threat:** ~~3~~\n\nOne\n\n\\# Two"
    assert to_text(html) == "Hag\nThreat: 3\nOne\n# Two"


def test_the_gm_copies_every_card_as_its_audience_saw_it(game):
    for card in cards(game):
        text = markdown(game, card=card.id)
        assert "### " in text
        assert text == markdown(game, Viewer(characters=audience(card) or ()), card=card.id)
        assert not re.search(r"GM only|\((True|False)\)", text)


def test_a_card_is_copied_letter_for_letter_from_a_host_with_a_chat():
    game, words = evening("question"), "Gold, at R&D [east] or a@b"
    card = game.send("answer-question", {"id": next(iter(game.campaign.questions)), "answer": words}).cards[0]
    assert words in Markup(READER.render(markdown(game, host="foundry", card=card.id))).text


def test_a_player_gets_nothing_of_anothers(game):
    card = next(card for card in cards(game) if audience(card) == ("agnes",))
    odo = Viewer(characters=("odo",))
    for place in (
        {"card": card.id},
        {"card": card.id, "as": "qr"},
        {"guide": "agnes"},
        {"guide": "agnes", "as": "file"},
    ):
        with pytest.raises(Refusal):
            screen(game, "share", odo, **place)


def test_a_guides_file_holds_what_its_guide_shows_and_needs_nothing_else(game):
    file = screen(game, "share", guide="agnes", **{"as": "file"})
    assert (
        len(file.having("fb-entry")) == len(screen(game, "guide", character="agnes").having("fb-entry")) > 3
    )
    assert "Odo followed it." in file.text
    assert "Odo followed it." not in screen(game, "share", guide="odo", **{"as": "file"}).text
    assert not re.search(r"src=|href=|url\(|data-command|fb-truth", file.html)
    assert len(file.html) < 20_000
    told = screen(game, "guide", character="agnes").text
    untold = [one.name for one in game.campaign.monsters.values() if one.name not in told]
    assert untold and not [name for name in untold if name in file.html]


def test_the_guards_grid_is_a_table_of_what_was_found(game):
    table = Markup(READER.render(markdown(game)))
    assert sum(tag == "td" for tag, _attrs in table.elements) == 11 * 7
    marks = game.campaign.surveys[game.campaign.watch.region].marks
    assert marks and all(mark.text in table.text for mark in marks)


def test_a_card_in_the_archive_is_copied_and_a_withdrawn_one_is_not():
    host = Host.begun()
    host.send("roll-encounter")
    first = cards(host.game)[0].id
    while not host.archive:
        host.send("roll-encounter", lair="Run")
    host = host.reopened()
    place = {"screen": "share", "card": first, "chapter": 1}
    assert "### " in host.call("view", viewer={"gm": True}, place=place)["html"]
    host.send("roll-encounter", lair="Run")
    place = {"screen": "share", "card": cards(host.game)[-1].id}
    host.send("undo")
    assert host.call("view", viewer={"gm": True}, place=place) == {"refused": "That card is gone."}


@pytest.mark.parametrize("text", ["A line.\n" * 200, "word " * 300, "竜" * 500])
def test_long_text_goes_whole_into_numbered_codes(text):
    pieces = qr.pieces(text.strip())
    assert [piece.split()[0] for piece in pieces] == ["(1/3)", "(2/3)", "(3/3)"]
    assert "".join(word for piece in pieces for word in piece.split()[1:]) == "".join(text.split())


def test_only_private_cards_offer_a_code_and_the_players_window_offers_nothing(game):
    def offers(markup):
        places = (json.loads(one["data-dialog"]) for _tag, one in markup.elements if "data-dialog" in one)
        return [(place["card"], place["as"]) for place in places if "card" in place]

    private = {card.id for card in cards(game) if audience(card)}
    offered = offers(screen(game, "play"))
    assert {id for id, form in offered if form == "qr"} == private & dict(offered).keys() != set()
    assert offers(screen(game, "players")) == []


@pytest.mark.parametrize(
    "place",
    [
        {"screen": "guide"},
        {"screen": "private"},
        {"screen": "print", "sheet": "guide"},
        {"screen": "print", "sheet": "slips"},
        {"screen": "share", "guide": "agnes"},
    ],
)
def test_a_view_in_steps_adds_up_to_the_whole(game, place, monkeypatch):
    monkeypatch.setattr(steps, "STEP_SECONDS", 0)
    html, done = "", []
    while True:
        part = show(view_context(game, GM, place | {"steps": f"id {len(done)}"}))
        text, _marker, fraction = part.partition("<!--unfinished ")
        html += text
        if not fraction:
            break
        done.append(float(fraction.removesuffix("-->")))
    assert html == show(view_context(game, GM, place))
    assert len(done) > 3 and done == sorted(done)
    assert game.scratch == {}


def test_withdrawn_cards_push_no_live_one_off_play():
    game = Game.new(seed=1)

    def shown():
        return [(one["id"], one["data-kind"]) for one in screen(game, "play").having("foreboding-card")]

    for _ in range(10):
        game.send("roll-encounter", {"lair": "Run"})
    live = shown()
    for _ in range(12):
        game.send("roll-encounter", {"lair": "Run"})
        game.send("undo")
    assert shown()[1:] == live
    assert shown()[0][1] == "withdrawn"
    game.send("roll-encounter", {"lair": "Run"})
    assert "withdrawn" not in dict(shown()).values()
