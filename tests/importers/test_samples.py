"""Public files, as GMs bring them. They are kept beside the checkout, not in it."""

from pathlib import Path

import pytest

from pyrules import Game
from pyrules.importers import read
from tests.importers.importing import bring

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample files are not beside the checkout")


def sample(name):
    return read((SAMPLES / name).read_bytes(), name)


def by_name(things):
    return {thing.name: thing for thing in things}


def test_markdown_levels():
    reading = sample("table-ose-dungeon-d20.md")
    assert [(table.dice, len(table.rows)) for table in reading.tables] == [("1d20", 20)] * 6
    rows = {row.low: (row.monster, row.number) for row in by_name(reading.tables)["Level 1"].rows}
    assert (rows[3], rows[6], rows[20]) == (("Beetle, Fire", "1d8"), ("Goblin", "2d4"), ("Wolf", "2d6"))
    assert all(row.monster and row.number for table in reading.tables for row in table.rows)
    assert not reading.warnings


def test_old_roll_tables():
    tables = sample("fvtt-ose-encounter-tables.db").tables
    encounters = [table for table in tables if table.encounters]
    assert (len(tables), [table.dice for table in encounters]) == (11, ["1d20"] * 6)
    first = by_name(tables)["Dungeon Encounters Level 1"].rows[0]
    assert (first.low, first.monster, first.number) == (1, "Acolyte", "1d8")
    assert all(row.monster and row.number for table in encounters for row in table.rows)


def test_old_actors():
    monsters = by_name(sample("fvtt-ose-monsters.db").monsters)
    goblin = monsters["Goblin"]
    assert (len(monsters), monsters["Owl Bear"].threat) == (235, 5)
    assert (goblin.threat, goblin.number, goblin.number_in_lair) == (1, "2d4", "6d10")


def test_fifth_edition_json():
    reading = sample("bestiary-5e-srd-2014.json")
    monsters = by_name(reading.monsters)
    assert (len(reading.monsters), reading.tables, monsters["Goblin"].threat) == (334, (), 0.25)
    assert (monsters["Owlbear"].threat, monsters["Owlbear"].type.lower()) == (3, "monstrosity")
    assert "It attacks with its beak and claws." in monsters["Owlbear"].facts
    assert "bodiless" in monsters["Ghost"].traits
    assert "fly 40 ft." in monsters["Ghost"].stats.speed


def test_workbook():
    reading = sample("bestiary-srd35.xlsx")
    monsters = by_name(reading.monsters)
    owlbear = monsters["Owlbear"]
    assert (len(reading.monsters), monsters["Goblin, 1st-Level Warrior"].threat) == (443, 1 / 3)
    assert (owlbear.threat, owlbear.territory, owlbear.type) == (4, "Temperate forests", "Magical Beast")


def test_json_with_a_trailing_comma():
    monsters = sample("bestiary-basic-fantasy.json").monsters
    assert (len(monsters), len(by_name(monsters)), by_name(monsters)["Owlbear"].threat) == (286, 270, 5)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("fvtt-dnd5e-v10-goblin.json", (0.25, "humanoid", "Underdark")),
        ("fvtt-dnd5e-v12-owlbear.json", (3, "monstrosity", "Forest")),
        ("fvtt-shadowdark-v13-owlbear.json", (6, "", "")),
    ],
)
def test_one_actor(name, values):
    (monster,) = sample(name).monsters
    assert (monster.threat, monster.type.lower(), monster.territory) == values


def test_a_character_is_no_monster():
    reading = sample("fvtt-dnd5e-v12-pc-akra.json")
    assert [(c.level, c.int_modifier) for c in reading.characters] == [(1, -1)]
    assert not reading.monsters


@pytest.mark.parametrize("order", [1, -1])
def test_the_table_finds_its_monsters_in_either_order(order):
    game = Game.new(starter=False, seed=1)
    for name in ("fvtt-ose-monsters.db", "table-ose-dungeon-d20.md")[::order]:
        bring(game, (SAMPLES / name).read_bytes(), name)
    rows = game.campaign.regions["level-1"].rows
    monsters = [game.campaign.monsters[row.monster] for row in rows]
    assert all(monster.threat is not None for monster in monsters)
    assert [monsters[at].name for at in (10, 14, 19)] == [
        "Lizard (Giant), Gecko",
        "Snake, Spitting Cobra",
        "Wolf, Normal",
    ]
    assert (rows[5].number, rows[5].number_in_lair or monsters[5].number_in_lair) == ("2d4", "6d10")
