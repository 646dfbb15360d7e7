"""Public files, as GMs bring them. They are kept beside the checkout, not in it."""

import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from pyrules import Game
from pyrules.encounters.tables import need_table
from pyrules.importers import Role, read
from pyrules.model.meetings import OUTDOORS
from tests.importers.importing import assert_reads_back, bring, rows

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample files are not beside the checkout")


def sample(name):
    return read((SAMPLES / name).read_bytes(), name, "ru" if "russian" in name else "en")


def by_name(things):
    return {thing.name: thing for thing in things}


def test_markdown_levels():
    reading = sample("table-ose-dungeon-d20.md")
    assert [(table.dice, len(table.rows)) for table in reading.tables] == [("1d20", 20)] * 6
    found = {row.low: (row.monster, row.number) for row in by_name(reading.tables)["Level 1"].rows}
    assert (found[3], found[6], found[20]) == (("Beetle, Fire", "1d8"), ("Goblin", "2d4"), ("Wolf", "2d6"))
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
    found = game.campaign.regions["level-1"].rows
    monsters = [game.campaign.monsters[row.monster] for row in found]
    assert all(monster.threat is not None for monster in monsters)
    assert [monsters[at].name for at in (10, 14, 19)] == [
        "Lizard (Giant), Gecko",
        "Snake, Spitting Cobra",
        "Wolf, Normal",
    ]
    assert (found[5].number, found[5].number_in_lair or monsters[5].number_in_lair) == ("2d4", "6d10")


def chances(campaign, table):
    """Each monster's chance on single dice, through the leads."""
    odds = Counter()
    for row in table.rows:
        share = Fraction(row.high - row.low + 1, table.rows[-1].high)
        reached = chances(campaign, need_table(campaign, row.table)) if row.table else {row.monster: 1}
        odds.update({monster: share * chance for monster, chance in reached.items()})
    return odds


def test_the_wilderness_is_ten_outdoor_regions_with_the_books_odds():
    game = Game.new(starter=False, seed=1)
    bring(game, (SAMPLES / "table-ose-wilderness.md").read_bytes(), "wilderness.md")
    campaign = game.campaign
    assert ([region.meeting for region in campaign.regions.values()], len(campaign.tables)) == (
        [OUTDOORS] * 10,
        36,
    )
    forest = campaign.regions["forest"]
    animals = campaign.tables[forest.rows[0].table].rows
    assert (animals[0].monster, animals[9].monster) == ("boar", "unicorn")
    odds = chances(campaign, forest)
    assert (odds["unicorn"], odds["dragon-green"], odds["killer-bee"]) == tuple(
        Fraction(n, 96) for n in (2, 1, 2)
    )
    assert (sum(odds.values()), "" in odds) == (1, False)


SMALL_TABLES = {
    "sub-tables.md": ["→ Beasts"] * 2,
    "obsidian-nested.md": ["→ Beasts", "→ Beasts", "Heron"],
    "linked-table.json": ["→ Fen Beasts", "Heron"],
    "two-links.json": ["1 Bog Witch + 1d6 Imps", "1 Heron"],
    "obsidian-encounter.md": ["1d8+2 Eel", "1 Bog Witch", "1d6 Mud Imp + 1 Heron", "Pike"],
    "amount-flag.json": ["4d4 Eel", "Heron"],
    "mixed-collection.json": ["Eel", "Heron", "Newt"],
    "mixed-rows.csv": ["Weather changes", "1 troll + 2d4 orcs", "1 ogre + 2d4 goblins", "1 troll", "", ""],
    "roll-on-own-line.txt": ["2d4 eels", "1 heron"],
    "numbered-with-commas.txt": ["2d4 Goblins", "Owlbear", "2d4 Kobolds", "ogre"],
    "german-dice.txt": ["2d4 Aale", "1d6+1 Reiher"],
    "german.csv": ["1 Drache", "2d4 Wölfe", "1d3 Troll"],
    "french.csv": ["2d4 Gobelins", "1d3 Araignées géantes", "1 Troll"],
    "russian.csv": ["2d4 Гоблины", "1d6 Волки", "1 Тролль"],
}


@pytest.mark.parametrize("name", SMALL_TABLES)
def test_a_small_table(name):
    (region,) = (table for table in sample(f"small/{name}").tables if table.role is Role.REGION)
    assert rows(region) == SMALL_TABLES[name]


@pytest.mark.parametrize(
    ("name", "threats", "regions"),
    [
        *[(name, [3], 0) for name in ("front-matter.md", "statblock-fence.md", "foundry-actor.yml")],
        *[("stat-page.md", [None], 0), ("elite.json", [4], 0), ("hit-points.csv", [11, 2], 0)],
        *[
            ("titles-over-html.md", [3, 2, 1], 1),
            ("mixed-collection.json", [3], 1),
            ("day-and-night.md", [], 1),
        ],
        *[("category-columns.md", [], 4), ("two-lists.md", [], 2), ("number-after-comma.txt", [], 1)],
    ],
)
def test_what_a_small_file_holds(name, threats, regions):
    reading = sample(f"small/{name}")
    assert [monster.threat for monster in reading.monsters] == threats
    assert sum(table.role is Role.REGION for table in reading.tables) == regions


def test_prose_rows_are_events():
    assert [bool(row.event) for row in sample("small/prose.md").tables[0].rows] == [True, True, True, False]


@pytest.mark.parametrize(
    "path",
    [path for path in sorted(SAMPLES.rglob("*.*")) if not re.search("README|-pc-|russian", path.name)],
    ids=lambda path: path.name,
)
def test_what_is_exported_reads_back_the_same(path):
    game = Game.new(starter=False, seed=1)
    bring(game, path.read_bytes(), path.name)
    assert_reads_back(game, "md" if len(path.name) % 2 else "csv")
