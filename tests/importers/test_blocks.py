"""Bestiaries that are chapters of text."""

import pytest

from pyrules.importers import read

LABELLED = """
## Bog Hag
*Medium fey, evil*

- **Armor Class** 14
- **Speed** 30 ft., swim 30 ft.

|STR|DEX|
|-|-|
|16 (+3)|12 (+1)|

- **Damage Immunities** poison
- **Challenge** 3 (700 XP)

***Mimicry.*** She calls like a heron.

### Actions
***Claws.*** Her sword-like nails rake one foe.
"""
TABLE = "\n## Night\n| d4 | Encounter |\n|-|-|\n| 1-3 | Bog Hag |\n| 4 | Eel |\n"


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_block_with_a_label_on_each_line(margin):
    reading = read("# Marsh\n" + LABELLED.replace("\n", f"\n{margin}") + TABLE)
    (hag,) = reading.monsters
    assert (hag.name, hag.threat, hag.type) == ("Bog Hag", 3, "fey")
    assert (hag.stats.armour, hag.stats.speed) == ("14", "30 ft., swim 30 ft.")
    assert all(line in hag.stat_block for line in ("Mimicry. She calls", "Claws. Her sword", "poison"))
    assert "It is immune to poison." in hag.facts
    assert [(table.name, len(table.rows)) for table in reading.tables] == [("Night", 2)]


@pytest.mark.parametrize(
    ("stats", "threat", "number"),
    [
        ("AC 6, HD 2+1, Att 1 bite (1d6), ML 8, NA 1d4", 2, "1d4"),
        ("**AC** 13, **HP** 9, **ATK** 1 bite +2, **LV** 2", 2, ""),
        ("Armor Class: 13\nHit Dice: 2\nAttacks: bite\nNo. Appearing: 1d4", 2, "1d4"),
        ("5 HP, 9 STR, 13 DEX, 6 WIL, bite (d6)", None, ""),
    ],
)
def test_short_blocks(stats, threat, number):
    reading = read(f"# Marsh\nA wet place.\n\n## Eel\n\n{stats}\n\nIt lurks.\n\n## Pike\n{stats}\n")
    assert [(m.name, m.threat, m.number, m.facts) for m in reading.monsters] == [
        (name, threat, number, ("It attacks with its teeth.",)) for name in ("Eel", "Pike")
    ]
    assert not reading.tables


def test_a_room_that_mentions_stats_is_no_monster():
    assert not read(f"## Cellar\nTwo eels (AC 6, HD 2) lurk here.\n{TABLE}").monsters


def test_a_table_of_powers_by_hit_dice_is_no_bestiary():
    powers = "\n## Marsh creatures\n|HD|Gifts|\n|-|-|\n|1-2|fog step|\n|3-4|reed song|\n"
    assert [monster.name for monster in read(LABELLED + powers).monsters] == ["Bog Hag"]
