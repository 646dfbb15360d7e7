"""From a preview to a playable region, and importing again."""

import json
from base64 import b64encode

import pytest
from attrs import evolve

from pyrules import Game
from pyrules.cli import main
from pyrules.dice import Typed
from pyrules.engine.command import GM, Viewer
from pyrules.errors import Refusal
from pyrules.game import command_from
from pyrules.model.regions import Cell
from pyrules.prep.merge import edit
from pyrules.protocol import view_context
from pyrules.views.screens import show
from tests.importers.importing import assert_reads_back, bring, offer

TABLE = "d6,Encounter\n1-2,1d4 bog hags\n3-5,Giant leeches (2d4)\n6,The mist closes in around you.\n"
BESTIARY = 'Name,HD,Type,No. Appearing\nBog Hag,3,Fey,1 (2d6)\n"Leech, Giant",1,Beast,1d6\n'


@pytest.fixture
def game():
    return Game.new(starter=False, seed=1)


def preview(game):
    return show(view_context(game, GM, {"screen": "imports"}))


def names(game, region="marsh"):
    monsters = game.campaign.monsters
    return [monsters[row.monster].name if row.monster else "" for row in game.campaign.regions[region].rows]


def change_row(game, at, **changes):
    region = game.campaign.regions["marsh"]
    rows = [edit(row, **changes) if index == at else row for index, row in enumerate(region.rows)]
    game.campaign.regions["marsh"] = evolve(region, rows=tuple(rows))
    game.campaign.before.clear()


def test_a_preview_changes_nothing(game):
    result = offer(game, TABLE)
    assert (result.record, result.go) == (None, {"screen": "imports"})
    assert "bog hags" in preview(game)
    game.send("cancel-import")
    with pytest.raises(Refusal, match="no import in progress"):
        game.send("apply-import")


def test_w17_a_plain_table_becomes_a_grid_that_plays_at_once(game):
    assert bring(game, TABLE).go == {"screen": "play"}
    hags = game.campaign.regions["marsh"].rows[0]
    assert all(cell.draft and cell.text for cell in (*hags.lair, *hags.spoor, *hags.traces))
    assert (len(hags.traces), hags.number) == (2, "1d4")
    card = game.send("roll-encounter", dice=Typed("1", "1")).cards[0]
    assert (card.name, card.met.number_roll.dice) == ("Bog Hag", "1d4")


def test_an_import_is_one_undo_step(game):
    before = Game.load(game.save()).campaign
    bring(game, f"{BESTIARY}\n{TABLE}")
    assert names(game) == ["Bog Hag", "Leech, Giant", ""]
    game.send("undo")
    assert game.campaign == before


@pytest.mark.parametrize("files", [(TABLE, BESTIARY), (BESTIARY, TABLE)])
def test_either_order(game, files):
    for file in files:
        bring(game, file)
    assert names(game) == ["Bog Hag", "Leech, Giant", ""]
    assert sorted(monster.threat for monster in game.campaign.monsters.values()) == [1, 3]
    assert game.campaign.regions["marsh"].rows[0].number_in_lair == "2d6"


def test_the_same_files_again_change_nothing(game):
    files = (BESTIARY + "Bog Hag,5,Fey,1\n", TABLE)
    for file in files:
        bring(game, file)
    assert [bring(game, file).record for file in files] == [None, None]


def test_importing_again_keeps_edits_and_knowledge(game):
    bring(game, BESTIARY)
    game.campaign.monsters["bog-hag"] = edit(game.campaign.monsters["bog-hag"], name="Granny", type="Witch")
    game.send("reveal", {"monster": "bog-hag", "piece": "Threat", "character": "party"})
    knowledge = dict(game.campaign.knowledge)
    bring(game, BESTIARY.replace("3,Fey", "4,Fiend"))
    hag = game.campaign.monsters["bog-hag"]
    assert (hag.name, hag.type, hag.threat, len(game.campaign.monsters)) == ("Granny", "Witch", 4, 2)
    assert dict(game.campaign.knowledge) == knowledge != {}


def test_importing_a_table_again_keeps_rows_and_what_the_gm_wrote(game):
    bring(game, TABLE)
    change_row(game, 0, spoor=(Cell("A cold pot"),))
    change_row(game, 1, lair=(Cell("A black pool"),))
    old = game.campaign.regions["marsh"].rows
    bring(game, "d6,Encounter\n1-2,1d6 eels\n3-6,1d8 bog hags\n", "marsh (1).csv")
    eels, hags = game.campaign.regions["marsh"].rows
    assert hags == evolve(old[0], low=3, high=6).with_first(number="1d8")
    assert eels.id not in {row.id for row in old}
    assert game.campaign.monsters[old[1].monster].signs.lair == ("A black pool",)


def test_a_second_paste_does_not_overwrite_the_first(game):
    for text in (TABLE, "1-3 Eel\n4 Toad", TABLE):
        game.send("read-file", {"text": text})
        game.send("apply-import")
    assert len({region.name for region in game.campaign.regions.values()}) == len(game.campaign.regions) == 2


def test_gaps_must_be_settled_before_play(game):
    result = bring(game, "d6,Monster\n1-2,Hag\n5-6,Eel\n")
    assert result.go == {"screen": "region", "id": "marsh"}
    assert "3–4" in result.notice


def test_changing_the_mapping_and_choosing_tables(game):
    offer(game, "d4,Shore,Deeps,Might\n1-3,Hag,Toad,5\n4,Eel,Bat,1\n")
    game.send("map-column", {"sheet": 0, "column": 3, "field": "Threat"})
    game.send("choose-table", {"table": 0, "chosen": False})
    game.send("apply-import")
    assert list(game.campaign.regions) == ["deeps"]
    assert {m.name: m.threat for m in game.campaign.monsters.values()} == {"Toad": 5, "Bat": 1}


def test_dragged_documents_are_linked(game):
    actor = {"uuid": "Actor.a", "name": "Hag", "type": "npc", "items": [], "system": {"details": {"cr": 3}}}
    result = {"type": "document", "name": "Old Meg", "documentUuid": "Actor.a", "range": [1, 4]}
    table = {"uuid": "RollTable.t", "name": "Marsh", "formula": "1d4", "results": [result]}
    game.send("read-file", {"text": json.dumps([table, actor])})
    game.send("apply-import")
    assert (names(game), game.campaign.monsters["hag"].actor) == (["Hag"], "Actor.a")


def test_a_long_import_shows_progress_and_writes_once(game, monkeypatch):
    monkeypatch.setattr("pyrules.prep.long_work.SECONDS_AT_ONCE", 0)
    text = "Name,CR\n" + "".join(f"Eel {number},1\n" for number in range(120))
    for command in (command_from("read-file", {"text": text}), command_from("apply-import", {})):
        results = []
        while command:
            results.append(game.step(command, game.context(f"r{len(results)}", 0, GM)))
            command = results[-1].again
        progress = [result.progress for result in results[:-1]]
        assert progress == sorted(progress) != []
        assert not any(result.record for result in results[:-1])
    assert len(game.campaign.monsters) == 120


def test_players_cannot_import(game):
    with pytest.raises(Refusal, match="Only the GM"):
        game.send("read-file", {"text": TABLE}, sender=Viewer())


def test_the_preview_shows_guesses_and_duplicates_and_keeps_text_as_text(game):
    bring(game, BESTIARY)
    offer(game, f"{BESTIARY}<img src=x>,1,,\n\n{TABLE}")
    html = preview(game)
    assert all(words in html for words in ("Duplicate", "Classic", "&lt;img src=x&gt;"))
    assert "<img src=x>" not in html


@pytest.mark.parametrize("format", ["csv", "md"])
def test_our_exports_read_back_the_same(format):
    assert_reads_back(Game.new(seed=1), format)


@pytest.mark.parametrize("format", ["csv", "md"])
@pytest.mark.parametrize(
    "odd",
    ["=1+1", "'=x", "Wight*", "Total War", "[[Old]] a|b", "<table><td>", "2d4 Club", "Small folk", "Name"],
)
def test_odd_words_read_back_the_same(game, format, odd):
    bring(game, f"{BESTIARY}\n{TABLE}")
    monsters = game.campaign.monsters
    monsters["bog-hag"] = edit(monsters["bog-hag"], name=odd, type=odd, looks=odd, facts=(odd,))
    change_row(game, 0, lair=(Cell(odd),))
    change_row(game, 2, event=odd)
    assert_reads_back(game, format)


def test_the_command_line(tmp_path, capsys):
    (file := tmp_path / "marsh.csv").write_text(f"{BESTIARY}\n{TABLE}")
    assert main(["read", str(file), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert {"name": "Bog Hag", "threat": 3, "frequency": None, "type": "Fey"}.items() <= printed["monsters"][
        0
    ].items()
    (table,) = printed["tables"]
    row = {"low": 1, "high": 2, "monster": "bog hags", "number": "1d4", "lair": None, "traces": []}
    assert (table["name"], table["dice"]) == ("marsh", "1d6")
    assert row.items() <= table["rows"][0].items()
    assert main(["read", str(file)]) == 0
    assert "Read 2 monsters, 1 table." in capsys.readouterr().out
    file.write_text("")
    assert main(["read", str(file)]) == 2
    assert "empty" in capsys.readouterr().err


def test_a_sentence_about_a_known_monster_is_that_monster_with_a_note_for_the_gm(game):
    bring(game, BESTIARY)
    bring(game, "d4,Encounter\n1-3,A hungry bog hag stirs her pot\n4,A bog hag corpse floats past\n")
    assert names(game) == ["Bog Hag", ""]
    card = game.send("roll-encounter", dice=Typed("1", "1")).cards[0]
    assert (card.note, card.sign) == ("A hungry bog hag stirs her pot", "")


def test_large_files_come_ahead_in_pieces(game):
    def piece(name, text):
        return {"name": name, "data": b64encode(text.encode()).decode()}

    game.send("receive-files", {"pieces": [piece("beasts.csv", BESTIARY), piece("marsh.csv", TABLE[:20])]})
    game.send("receive-files", {"pieces": [piece("", TABLE[20:])], "batch": 1})
    game.send("read-file", {"received": True})
    game.send("apply-import")
    assert names(game) == ["Bog Hag", "Leech, Giant", ""]
    with pytest.raises(Refusal, match="interrupted"):
        game.send("receive-files", {"pieces": [piece("", "lost")], "batch": 2})
