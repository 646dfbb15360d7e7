"""A second import changes what the file changed, and nothing that the GM or the players did."""

import pytest

from pyrules import Game
from pyrules.dice import Typed
from pyrules.encounters.grid import range_faults
from pyrules.engine.command import GM
from pyrules.importers.commands import ApplyImport
from pyrules.model.regions import Column
from tests.importers.importing import bring, offer

TABLE = "d4,Monster\n1,Troll\n2,Ogre\n3,Wolf\n4,Goblin\n"


@pytest.fixture
def game():
    game = Game.new(starter=False, seed=1)
    bring(game, TABLE)
    return game


def grid(game):
    region = game.campaign.regions["marsh"]
    assert not range_faults(region)
    return region.dice, [(row.low, row.high, row.monster) for row in region.rows]


@pytest.mark.parametrize("names", [("Bär", "Bar"), ("バット", "ハット")])
def test_names_that_differ_by_a_mark_are_two_monsters(names):
    game = Game.new(starter=False)
    for threat, name in enumerate(names):
        bring(game, f"Name,CR\n{name},{threat}\n")
    assert {m.name: m.threat for m in game.campaign.monsters.values()} == {names[0]: 0, names[1]: 1}


def test_another_table_from_a_file_of_the_same_name_is_a_second_region(game):
    before = game.campaign.regions["marsh"]
    bring(game, "d4,Monster\n1,Ghoul\n2,Wight\n3,Wolf\n4,Bat\n")
    assert (game.campaign.regions["marsh"], len(game.campaign.regions)) == (before, 2)


@pytest.mark.parametrize(("text", "replacing"), [("d2,Monster\n1,Ghoul\n2,Bat\n", True), (TABLE, False)])
def test_the_preview_offers_the_other_way_too(game, text, replacing):
    offer(game, text)
    game.send("import-table-as", {"table": 0, "replacing": replacing})
    game.send("apply-import")
    assert len(game.campaign.regions) == (1 if replacing else 2)


def test_the_gms_dice_stand(game):
    game.send("edit-region", {"id": "marsh", "dice": "d100"})
    before = grid(game)
    bring(game, TABLE)
    assert (
        grid(game)
        == before
        == ("1d100", [(1, 25, "troll"), (26, 50, "ogre"), (51, 75, "wolf"), (76, 100, "goblin")])
    )


def test_a_removed_row_stays_out_while_the_files_changes_come_in(game):
    game.send("remove-row", {"region": "marsh", "row": game.campaign.regions["marsh"].rows[1].id})
    bring(game, TABLE)
    assert grid(game) == ("1d4", [(1, 2, "troll"), (3, 3, "wolf"), (4, 4, "goblin")])
    bring(game, TABLE.replace("Goblin", "Ghoul"))
    assert grid(game) == ("1d4", [(1, 2, "troll"), (3, 3, "wolf"), (4, 4, "ghoul")])


def test_a_row_that_the_gm_rewrote_stands(game):
    row = game.campaign.regions["marsh"].rows[1].id
    game.send("set-cell", {"region": "marsh", "row": row, "column": "Monster", "text": "Harpy"})
    bring(game, TABLE)
    assert [monster for _low, _high, monster in grid(game)[1]] == ["troll", "harpy", "wolf", "goblin"]


def test_recorded_tracks_stay_tracks_on_a_wider_die(game):
    game.send("roll-encounter", dice=Typed("1", "4"))
    wide = TABLE.replace("Monster", "Monster,Lair,Spoor,Spoor 2,Tracks,Tracks 2,Traces,Traces 2")
    bring(game, wide)
    columns, (mark,) = game.campaign.regions["marsh"].columns, game.campaign.surveys["marsh"].marks
    assert (len(columns), mark.face, columns[mark.face - 1]) == (8, 5, Column.TRACKS)


def test_an_edit_in_the_middle_of_an_import_is_kept(game, monkeypatch):
    monkeypatch.setattr("pyrules.prep.long_work.SECONDS_AT_ONCE", 0)
    offer(game, "Name,CR\nTroll,9\n", "beasts.csv")
    rest = game.step(ApplyImport(), game.context("first", 0, GM)).again
    game.send("edit-monster", {"id": "troll", "type": "Grump"})
    game.do(rest)
    assert (game.campaign.monsters["troll"].type, game.campaign.monsters["troll"].threat) == ("Grump", 9)
