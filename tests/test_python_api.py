import doctest
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import pyrules
from pyrules import Card, Command, EditMonster, Game, Refusal, RollEncounter, SaveCharacter
from pyrules.engine.state import KINDS


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(
        str(Path(__file__).parents[1] / "docs/python-api.md"), module_relative=False
    )
    assert tried > 20 and not failed


def test_every_command_and_stored_type_is_exported():
    import_module("pyrules.protocol")
    commands = {kind for kind in Command.by_name.values() if kind.__module__.startswith("pyrules")}
    stored = {
        kind for kind in (*KINDS.values(), *get_args(Card)) if kind.__module__.startswith("pyrules.model")
    }
    assert [kind for kind in commands | stored if getattr(pyrules, kind.__name__, None) is not kind] == []


def test_lists_and_numbers_read_as_the_text_that_a_gm_would_type():
    monsters = []
    for fields in (
        {"threat": 0.25, "facts": ["a b", "c"], "number": 3},
        {"threat": "1/4", "facts": "a b\nc", "number": "3"},
    ):
        game = Game.new(seed=1)
        game.do(EditMonster("sedge-dog", **fields))
        game.send("edit-monster", {"id": "mud-sexton", **fields})
        monsters.append((game.campaign.monsters["sedge-dog"], game.campaign.monsters["mud-sexton"]))
    assert monsters[0] == monsters[1]
    assert {(monster.threat, monster.facts) for monster in monsters[0]} == {(0.25, ("a b", "c"))}


def test_an_argument_of_the_wrong_type_is_refused_by_name():
    with pytest.raises(Refusal, match=r"\$\.facts"):
        Game.new().do(EditMonster("sedge-dog", facts={"a": 1}))


def test_import_file_makes_a_region_that_plays_and_every_card_has_text(tmp_path):
    (tmp_path / "Caves.csv").write_text("d4,Monster\n1-3,2d4 goblins\n4,Wolf (1d6)\n")
    game = Game.new(starter=False, seed=1)
    game.do(SaveCharacter(name="Ada", level=3, monster_lore=1))
    game.import_file(tmp_path / "Caves.csv")
    assert [row.monster for row in game.campaign.regions["caves"].rows] == ["goblin", "wolf"]
    cards = [card for _check in range(20) for card in game.do(RollEncounter(lair="Run")).cards]
    assert len({type(card) for card in cards}) > 2 and all(card.text for card in cards)
    assert all(hasattr(kind, "text") for kind in get_args(Card))
    with pytest.raises(Refusal, match="no command"):
        game.send("import-file", {"path": str(tmp_path), "language": ""})
