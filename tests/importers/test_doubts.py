"""What is in doubt is left out, unticked or warned of, and never taken in silence."""

import json

import pytest

from pyrules.errors import Refusal
from pyrules.importers import Role, read
from tests.importers.importing import rows

FEN = "## Fen\n| d2 | Encounter |\n|-|-|\n| 1 | 2d4 goblins |\n| 2 | Troll |\n\n"


def warned(reading, words):
    return any(words in warning for warning in reading.warnings)


@pytest.mark.parametrize("words", ["Roll 11 times", "Roll 1d4 times", "Roll 25 times on Beasts", "Roll 2x"])
def test_an_order_to_roll_that_cannot_be_followed_is_marked(words):
    reading = read(f"d2,Encounter\n1,Troll\n2,{words}\n")
    assert reading.tables[0].rows[1].guessed and warned(reading, "Row 2 was read by a guess")


def test_rolling_again_may_say_what_to_ignore():
    assert read("1 Troll\n2 Roll again, ignoring this result").tables[0].rows[1].again


def test_an_index_of_monsters_is_not_taken_unasked():
    reading = read(f"{FEN}## Appendix: Monsters\n- Ghoul\n- Ogre\n- Wolf\n\n## Moor\n- Ghoul\n- Wolf\n")
    assert [table.name for table in reading.tables if table.encounters] == ["Fen", "Moor"]


def test_a_list_with_no_rolls_is_warned_of_if_little_says_that_it_is_a_table():
    notes = "- Keep them short and tied to the plot.\n\t- Ask what they want.\n\t- Roll when play slows.\n"
    reading = read(notes, "Random encounters.md")
    assert reading.warnings and rows(reading.tables[0])[1] == "Ask what they want."
    assert warned(read("Ghoul\nOgre\nWolf\n"), "has no dice")
    assert not read("2d4 goblins\n1d6 wolves\nTroll\n").warnings


def test_tables_of_other_things_alone_are_warned_of():
    assert warned(read("d2,Weather\n1,Rain\n2,Fog\n"), "No table here")


def test_a_name_with_nothing_of_a_monster_is_warned_of():
    assert warned(
        read("Name,Type\nSaltby,village\nHigh Keep,fort\n"), "may be no monsters: Saltby, High Keep"
    )
    assert not read("Name,Type\nGhoul,undead\nZarg,fiend\n").warnings


def test_a_table_of_other_things_makes_no_monsters():
    assert not read("## Weather\n|d2|Result|Description|\n|-|-|-|\n|1|Rain|Wet|\n|2|Bees|Loud|\n").monsters


def test_a_collections_vehicles_are_no_monsters():
    ships = [{"name": "Heron", "ac": 15, "hp": 300}]
    reading = read(json.dumps({"monster": [{"name": "Eel", "cr": 1}], "vehicle": ships}))
    assert [monster.name for monster in reading.monsters] == ["Eel"] and warned(reading, "vehicle")


def test_a_column_of_challenge_ratings_is_no_monster():
    with pytest.raises(Refusal):
        read(json.dumps({"Experience": {"Challenge": ["1/8", "1/4", "1"], "XP": [25, 50, 200]}}))


def test_a_row_that_is_taken_for_headings_is_warned_of():
    reading = read("## Fen\n| Ghoul | hungry |\n|-|-|\n| Ogre | asleep |\n| Wolf | lame |\n\n" + FEN)
    assert warned(reading, "“Ghoul hungry” was taken for headings")


def test_a_column_of_types_that_is_taken_for_the_encounters_is_warned_of():
    assert warned(read("d2,Type,Ref\n1,Goblin,a\n2,Troll,b\n", "encounters.csv"), "“Type” was taken")


def test_a_stat_table_names_its_monster_whatever_section_it_follows():
    table = "| | |\n|-|-|\n| **Eel Characteristics** | |\n| **Armor Class:** | 4 |\n| **Hit Dice:** | 2 |\n"
    assert [monster.name for monster in read(f"# Eel\n## Spoils\nIts skin.\n\n{table}").monsters] == ["Eel"]


def test_a_repeated_line_of_headings_is_no_part_of_a_row():
    text = "Bergbegegnungen\nW4 – Begegnung\n1\n1W6 Orks\n2\n2W4 Wölfe\nW4 – Begegnung\n3 bis 4\n1 Troll\n"
    (table,) = read(text).tables
    assert (table.name, table.outdoors) == ("Bergbegegnungen", True)
    assert rows(table) == ["1d6 Orks", "2d4 Wölfe", "1 Troll"] and not table.rows[1].note


def test_zones_that_each_lead_to_the_last_stay_regions():
    zones = ("Ash", "Birch", "Cedar", "Damson")
    firsts = ("Ogre", *(f"Roll on {zone}" for zone in zones))
    text = "".join(
        f"## {zone}\n1. {first}\n2. 1d4 wolves\n" for zone, first in zip(zones, firsts, strict=False)
    )
    assert [table.role for table in read(text).tables] == [Role.REGION] * 4


def test_an_old_pathfinder_compendium_keeps_its_levels_and_leaves_out_its_hazards():
    def actor(name, type, level):
        data = {"details": {"level": {"value": level}}, "traits": {"di": {"value": []}}}
        data["saves"] = {"fortitude": {"value": 5}}
        return json.dumps({"_id": name, "name": name, "type": type, "data": data, "items": []})

    actors = (actor("Eel", "npc", 7), actor("Pit", "hazard", 2), actor("Rat", "npc", -1))
    reading = read("\n".join(actors), "bestiary.db")
    eel, rat = reading.monsters
    assert (eel.name, eel.threat, rat.name) == ("Eel", 7, "Rat") and rat.threat < 1
    assert warned(reading, "“Pit” is no monster")


def test_a_key_to_rooms_is_warned_of():
    rooms = "## Encounters\n1. Hall\n   - 2 ghouls\n2. Cellar\n   - 1 ogre\n"
    assert warned(read(FEN + rooms), "“Hall” has no dice")


def test_scenes_in_a_file_of_encounters_are_no_monsters():
    scenes = [{"name": name, "description": "They ask the way."} for name in ("Lost Child", "Pilgrim")]
    assert not read(json.dumps({"social": scenes}), "encounters.json").monsters


def test_a_players_character_in_a_bestiary_is_left_out():
    reading = read("Monster,AC,Side\nGhoul,12,npc\nAnn,15,pc\nOgre,11,npc\n")
    assert [monster.name for monster in reading.monsters] == ["Ghoul", "Ogre"] and warned(reading, "Ann")


@pytest.mark.parametrize("words", ["The corpses of 1d4 bandits", "A statue depicting 3 dragons"])
def test_monsters_that_are_dead_or_pictured_are_not_met(words):
    assert read(f"1 Troll\n2 {words}").tables[0].rows[1].event == words


def test_monsters_that_have_only_left_signs_are_marked():
    assert read("1 Troll\n2 Tracks of 2d6 orcs").tables[0].rows[1].guessed


def test_a_first_monster_with_no_number_is_no_heading():
    reading = read("Ghoul,varies,undead\nOgre,2,giant\nWolf,1/4,beast\n")
    assert [monster.name for monster in reading.monsters] == ["Ghoul", "Ogre", "Wolf"]


def test_rolls_that_no_plain_dice_give_are_warned_of():
    assert warned(read("Ambush!,Bandits attack\n2,Wolves\n3,Ogre\n4,Troll\n"), "a row may be missing")
