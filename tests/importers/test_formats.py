"""One table and one bestiary, in each of the ways that people save and type them."""

import json
from datetime import datetime

import pytest
import yaml

from pyrules.importers import Role, read
from pyrules.model.bestiary import Frequency
from tests.importers.importing import rows, workbook

ROWS = [(1, 2, "Bog Hag", "1"), (3, 5, "Leech, Giant", "2d4"), (6, 6, "Fée", "1d6")]
CSV = 'd6,Encounter,No. Appearing\n1-2,Bog Hag,1\n3-5,"Leech, Giant",2d4\n6,Fée,1d6\n'
TEXTS = ["Bog Hag (1)", "Leech, Giant (2d4)", "Fée (1d6)"]
RANGES = [[1, 2], [3, 5], [6, 6]]


def roll_table(results):
    rows = [{"range": rolls, **result} for rolls, result in zip(RANGES, results, strict=True)]
    return json.dumps({"name": "Marsh", "formula": "1d6", "results": rows[::-1]})


TABLES = {
    "csv": CSV,
    "utf-16": CSV.encode("utf-16"),
    "windows": CSV.replace("\n", "\r\n").encode("cp1252"),
    "marked, with bare returns": CSV.replace("\n", "\r").encode("utf-8-sig"),
    "semicolons": "sep=;\nQty;MONSTER;Roll\n1;Bog Hag;1 – 2\n2d4;Leech, Giant;3 to 5\n1d6;Fée;6\n",
    "titles and blanks": f"Marsh,,\nBy night,,\n,,\n{CSV},,\n\n",
    "no headings": "1-2\tBog Hag\t1\n3-5\tLeech, Giant\t2d4\n6\tFée\t1d6",
    "headings again": CSV.replace("6,Fée", "d6,Encounter,No. Appearing\n6,Fée"),
    "low and high": 'Min,Max,Creature\n1,2,1 Bog Hag\n3,5,"2d4 Leech, Giant"\n6,6,1d6 Fée\n',
    "weights": "Weight;Monster;Number\n2;Bog Hag;1\n3;Leech, Giant;2d4\n1;Fée;1d6\n",
    "side by side": "d6;Monster;d6;Monster\n1-2;Bog Hag (1);6;Fée (1d6)\n3-5;Leech, Giant (2d4);;\n",
    "lines": "Marsh (d6)\n1-2 Bog Hag (1)\n3-5: Leech, Giant (2d4)\n6. Fée (1d6)",
    "lines with breaks": "## Marsh\nd4 by day, d6 by night\n1-2. Bog Hag (1)<br>3-5. Leech, Giant (2d4)\n"
    "6. Fée (1d6)<br><br>",
    "rolls last": "Marsh\nBog Hag (1)   01-02\nLeech, Giant (2d4) 03- 05\nFée (1d6)  06",
    "aligned": "d6   Monster        Number\n"
    "1-2  Bog Hag        1\n3-5  Leech, Giant   2d4\n6    Fée            1d6",
    "yaml": "name: Marsh\ndice: d6\nentries:\n  1-2: Bog Hag (1)\n  3-5: Leech, Giant (2d4)\n"
    "  6: Fée (1d6)\n",
    "numbers after commas": "1-2 Bog Hag, 1\n3-5 Leech, Giant, 2d4\n6 Fée, 1d6\n",
    "rolls on their own lines": "d6 Encounter\n\n1-2\n1 Bog Hag\n\n3-5\n2d4 Leech, Giant\n\n6\n1d6 Fée\n",
    "on one line": "Marsh (d6): 1-2. Bog Hag (1); 3-5. Leech, Giant (2d4); 6. Fée (1d6)",
    "wiki": '{| class="x"\n! d6 !! Monster\n'
    + "".join(f"|-\n| {low}-{high} || {n} [[{name}]]\n" for low, high, name, n in ROWS)
    + "|}",
    "json groups": json.dumps([{"roll": r[:2], "creatures": [{"name": r[2], "count": r[3]}]} for r in ROWS]),
    "rolls across": "|d6|1-2|3-5|6|\n|-|-|-|-|\n|Marsh|" + "|".join(TEXTS),
    "german": "W6;Begegnung;Anzahl\n1 bis 2;Bog Hag;1\n3 bis 5;Leech, Giant;2W4\n6;Fée;1W6\n",
    "french": "Jet;Rencontre;Nombre\n1 à 2;Bog Hag;1\n03-mai;Leech, Giant;2d4\n6;Fée;1d6\n",
    "polish": "Bagna (k6)\n1-2 Bog Hag (1)\n3 do 5 Leech, Giant (2k4)\n6 Fée (k6)\n",
    "obsidian": "|dice: 1d6|Result|\n|-|-|\n|1-2|`encounter: 1: Bog Hag`|\n"
    "|3-5|`dice: 2d4` [[Leech, Giant]]|\n"
    "|6|`encounter: 1d6: Fée`|\n",
    "5etools": json.dumps(
        {
            "item": [{"name": "Rope", "type": "G", "rarity": "common"}],
            "table": [
                {
                    "name": "Marsh",
                    "colLabels": ["d6", "Result"],
                    "rows": [
                        [
                            {"type": "cell", "roll": {"min": low, "max": high}},
                            f"{{@dice {n}}} {{@creature {name}|X}}",
                        ]
                        for low, high, name, n in ROWS
                    ],
                }
            ],
        }
    ),
    "markdown": "Text\nd6 | Result\n-|-|-\n1-2 | A **Bog Hag** wades by\n\n"
    "3-5 | 2d4 [Leech, Giant](x.md)\n6|*Fée* (1d6)\nText",
    "html": "<table><tr><th colspan=2>Marsh<tr><th>d6<th>Monster<tr><td>1&ndash;2<td>Bog\nHag (1)<sup>2</sup>"
    "<tr><td>3-5<td><p>Leech, Giant (2d4)</p><tr><td>6<td>F&eacute;e (1d6)</table>",
    "xlsx with dates": workbook(
        Marsh=[
            ["d6", "Monster", "Number"],
            [datetime(2026, 1, 2), "Bog Hag", 1],
            [datetime(2026, 5, 3), "Leech, Giant", "2d4"],
            [6.0, "Fée", datetime(2026, 1, 6)],
        ]
    ),
    "json by roll": json.dumps(dict(zip(("1-2", "3-5", "6"), TEXTS, strict=True))),
    "json rows": json.dumps(
        {
            "tables": [
                {
                    "dice": "d6",
                    "rows": [dict(zip(("low", "high", "monster", "number"), r, strict=True)) for r in ROWS],
                }
            ]
        }
    ),
    "whole numbers with a point": roll_table({"text": text} for text in TEXTS).replace(
        "[1, 2]", "[1.0, 2.0]"
    ),
    "or less": CSV.replace("1-2,", "2 or less,").replace("6,Fée", "6 or more,Fée"),
    "old roll table": roll_table({"type": 0, "text": text} for text in TEXTS),
    "new roll table": roll_table(
        [
            {"type": "text", "name": "", "description": "<p>[[/r 1]] @UUID[Actor.a]{Bog Hag}</p>"},
            {"type": "document", "name": "Leech, Giant", "documentUuid": "Actor.b", "description": "[[2d4]]"},
            {"type": "text", "name": "Fée (1d6)"},
        ]
    ),
}


def rows_of(table):
    return [(row.low, row.high, row.monster, row.number) for row in table.rows]


@pytest.mark.parametrize("form", TABLES)
def test_a_table(form):
    reading = read(TABLES[form])
    assert [(table.dice, rows_of(table)) for table in reading.tables] == [("1d6", ROWS)]
    assert not reading.monsters


HAG = {"name": "Bog Hag", "cr": 3, "type": "fey", "rarity": "Very rare", "habitat": ["Marsh"]}
LEECH = {"name": "Leech", "cr": "1/4", "type": "beast", "habitat": ["Pools", "Marsh"]}
BESTIARIES = {
    "csv": "ID,Habitat,Monster,HD,CR,Type,Rarity\n1,Marsh,Bog Hag,7,3,fey,VR\n"
    '2,"Pools, Marsh",Leech,1,1/4,beast,\n',
    "xlsx": workbook(
        Notes=[["Marsh campaign"], ["Second draft"]],
        Beasts=[
            ["Name", "Level", "Size and type", "Frequency", "Environment"],
            ["Bog Hag", "3+1*", "Medium fey (hag), evil", "very-rare", "Marsh"],
            ["Leech", datetime(2026, 1, 4), "Tiny beast", "-", "Pools, Marsh"],
        ],
    ),
    "csv with tables in its cells": "Name,CR,Type,Rarity,Habitat,Text\nBog Hag,3,fey,VR,Marsh,<table><td>1\n"
    'Leech,1/4,beast,,"Pools, Marsh","a|b\n-|-\n1|2"\n',
    "json": json.dumps([HAG, LEECH]),
    "fenced": f"```json\n{json.dumps([HAG, LEECH])}\n```",
    "yaml": yaml.safe_dump({"monsters": [HAG, LEECH]}),
    "yaml documents": yaml.safe_dump_all([HAG, LEECH]),
    "stat block fences": "".join(f"```statblock\n{yaml.safe_dump(one)}```\n" for one in (HAG, LEECH)),
    "homebrewery": "{{monster,frame\n## Bog Hag\n*Medium fey, evil*\n___\n**Armor Class** :: 14\n"
    "**Challenge** :: 3\n"
    "**Rarity** :: Very rare\n**Habitat** :: Marsh\n}}\n\\page\n___\n> ## Leech\n>*Tiny beast*\n"
    "> - **Hit Points** 2\n"
    "> - **Challenge** 1/4\n> - **Habitat** Pools, Marsh\n",
    "copied from a book": "Bog Hag\nMedium fey, evil\nArmor Class 14\nChallenge 3 (700 XP)\n"
    "Rarity: Very rare\n"
    "Habitat: Marsh\nLeech\nTiny beast, unaligned\nArmor Class 10\nChallenge 1/4\nHabitat: Pools, Marsh\n",
    "json lines": f"{json.dumps(HAG)}\n\n{json.dumps(LEECH)}\n",
    "comments and commas": f"// mine\n[{json.dumps(HAG)}, // the hag\n{json.dumps(LEECH)},\n]",
    "wrapped": json.dumps({"count": 2, "data": {"monsters": [HAG, LEECH]}}),
    "by name": json.dumps({m["name"]: {k: v for k, v in m.items() if k != "name"} for m in (HAG, LEECH)}),
    "nested": json.dumps([{"pk": 1, "fields": {**m, "cr": {"value": m["cr"]}}} for m in (HAG, LEECH)]),
}


@pytest.mark.parametrize("form", BESTIARIES)
def test_a_bestiary(form):
    reading = read(BESTIARIES[form])
    assert [(m.name, m.threat, m.type, m.territory, m.frequency, m.guessed) for m in reading.monsters] == [
        ("Bog Hag", 3, "fey", "Marsh", Frequency.VERY_RARE, ()),
        ("Leech", 0.25, "beast", "Pools, Marsh", Frequency.COMMON, ("frequency",)),
    ]
    assert not reading.tables


def test_a_stat_block_gives_facts_and_traits():
    block = {
        **HAG,
        "speed": {"walk": 30, "fly": 40, "swim": 0},
        "damage_immunities": ["fire"],
        "actions": [{"name": "Claws", "desc": "The hag rakes with a sword-like nail."}],
    }
    (hag,) = read(json.dumps(block)).monsters
    assert set(hag.facts) == {"It attacks with its claws.", "It can fly.", "It is immune to fire."}
    assert "flies" in hag.traits
    assert "swims" not in hag.traits


def test_unknown_columns_are_listed():
    assert read("Name,CR,Shoe size\nHag,3,9\n").warnings == ("Left out: The column Shoe size.",)


def test_gaps_overlaps_and_unreachable_rows_name_their_numbers():
    warnings = read("d8,Monster\n1-3,Hag\n3-4,Leech\n7-8,Eel\n9,Toad\n", "Fen.csv").warnings
    assert warnings == (
        "Fen: No row covers 5–6 on 1d8.",
        "Fen: More than one row covers 3.",
        "Fen: 1d8 can't roll 9.",
    )


@pytest.mark.parametrize(
    ("text", "dice", "last"),
    [
        ("d%,Monster\n01-95,Hag\n96-00,Eel\n", "1d100", (96, 100)),
        ("Roll,Monster\n2-7,Hag\n8-12,Eel\n", "2d6", (8, 12)),
        ("d8+d12,Monster\n2-7,Hag\n8+,Eel\n", "1d8+1d12", (8, 20)),
        ("d66,Monster\n11-36,Hag\n41-66,Eel\n", "1d36", (19, 36)),
        ("d%,Monster\n0-49,Hag\n50-99,Eel\n", "1d100-1", (50, 99)),
        ("Roll,Monster\n1-9,Hag\n0,Eel\n", "1d10", (10, 10)),
        ("Roll,Monster\n1-5,Hag\n6 or more,Eel\n", "1d6", (6, 6)),
        ("Roll,Monster\n-1,Hag\n0,Toad\n1-2,Eel\n", "1d4-2", (1, 2)),
        ("3 wolves\n2 bears\nBeetle, Fire\n1 hag", "1d4", (4, 4)),
        ("Monster\n" + "Hag\n" * 11, "2d6", (12, 12)),
        ("Hag\n" * 34, "1d34", (34, 34)),
        ("Rats 1-6\nEels 2-8\nBats 3-18", "1d3", (3, 3)),
        ("1. Hag\n1. Eel\n1. Toad", "1d3", (3, 3)),
    ],
)
def test_dice(text, dice, last):
    (table,) = read(text).tables
    assert (table.dice, (table.rows[-1].low, table.rows[-1].high)) == (dice, last)


@pytest.mark.parametrize(
    "text",
    [
        "Day\nd4,Monster\n1-3,Hag\n4,Eel\n\nNight\nd4,Monster\n1-4,Toad\n",
        "d4,Day,Night\n1-3,Hag,Toad\n4,Eel,Toad\n",
        '{"fen": [{"headers": ["Roll 1d4", "Day", "Night"],'
        '"rows": [["1-3", "Hag", "Toad"], [4, "Eel", "Toad"]]}]}',
        "Day (d4),Night (d4),Monster\n1-3,-,Hag\n4,-,Eel\n-,1-4,Toad\n",
        "Region,Roll,Monster\nDay,1-3,Hag\n,4,Eel\nNight,1-4,Toad\n",
        "# Fen\n**Day**\n1-3:Hag\n4:Eel\n**Night**\n1:Toad\n2-4:Toad\n",
        "# Day\n\n1-3 Hag\n4 Eel\n\n# Night\n\n1-2 Toad\n3-4 Toad\n",
    ],
)
def test_w20_a_table_for_the_day_and_one_for_the_night_are_one_region(text):
    day, night = read(text, "Fen").tables
    found = [(table.dice, {row.monster for row in table.rows}) for table in (day, night)]
    assert found == [("1d4", {"Hag", "Eel"}), ("1d4", {"Toad"})]
    assert (day.name.title(), day.night, night.role) == ("Fen", night.name, Role.NIGHT)


def test_a_grid_with_its_columns_in_any_order():
    (table,) = read(
        "Trace 2,Tracks,d4,Lair,Encounter,Trace 1,Spoor\nreek,None,1-4,hut,Hag,hair,bones\n"
    ).tables
    (row,) = table.rows
    assert (row.lair, row.spoor, row.tracks, row.traces) == (
        ("hut",),
        ("bones",),
        ("None",),
        ("hair", "reek"),
    )


def test_a_table_that_gives_threats_gives_monsters():
    reading = read("d4,Monster,HD\n1-3,Hags (1d4),5\n4,Eel,1\n")
    assert [(monster.name, monster.threat) for monster in reading.monsters] == [("Hags", 5), ("Eel", 1)]


def test_huge_dice_are_left_out_with_a_warning():
    reading = read("999999d999999,Monster\n1-3,999999d999999 hags\n4,Eel\n")
    assert (reading.tables[0].dice, reading.tables[0].rows[0].number) == ("1d4", "")
    assert sum("999999d999999" in warning for warning in reading.warnings) == 2


def test_a_database_keeps_only_its_latest_lines():
    lines = [
        {"_id": "a", **HAG},
        {"_id": "b", **LEECH},
        {"_id": "a", **HAG, "cr": 5},
        {"_id": "b", "$$deleted": True},
    ]
    assert [(m.name, m.threat) for m in read("\n".join(map(json.dumps, lines))).monsters] == [("Bog Hag", 5)]


def test_a_bestiary_with_no_headings():
    monsters = read("bog hag,swamp,fey,3,rare\nleech,swamp,beast,1/4,common\n").monsters
    assert [(m.name, m.territory, m.type, m.threat, m.frequency) for m in monsters] == [
        ("bog hag", "swamp", "fey", 3, Frequency.RARE),
        ("leech", "swamp", "beast", 0.25, Frequency.COMMON),
    ]


def test_an_unheaded_column_of_a_few_territories():
    places = ["swamp", "forest", "far realm"] * 6
    monsters = read("".join(f"eel {at},{place},beast\n" for at, place in enumerate(places))).monsters
    assert [monster.territory for monster in monsters] == places


def test_stat_blocks_with_their_headings_down_the_side():
    side = "|-|-|-|\n|Hit Dice:|3|1|\n|Speed:|30 ft.|swim 20 ft.|\n|Environment:|Marsh|Pools|\n"
    one = "## Toad\n||Small Beast|\n|-|-|\n|HD|2|\n|Move|20|\n|Habitat|Ditches|\n"
    monsters = read(f"||Bog Hag|Leech|\n{side}\n{one}").monsters
    assert [(m.name, m.threat, m.territory) for m in monsters] == [
        ("Bog Hag", 3, "Marsh"),
        ("Leech", 1, "Pools"),
        ("Toad", 2, "Ditches"),
    ]


def test_lists_kept_as_json_within_json():
    (hag,) = read(json.dumps([{"name": "Hag", "cr": 3, "actions_json": '[{"name": "Bite"}]'}])).monsters
    assert hag.facts == ("It attacks with its teeth.",)


@pytest.mark.parametrize(
    "text",
    [
        "Hag,1-3,-\nEel,4,1-2\nToad,-,3-4\n",
        '[{"name": "Hag", "fen": [1, 2, 3]}, {"name": "Eel", "fen": [4], "mere": [1, 2]},'
        '{"name": "Toad", "mere": [3, 4]}]',
    ],
)
def test_a_roll_column_for_each_terrain(text):
    assert [[row[:3] for row in rows_of(table)] for table in read(text).tables] == [
        [(1, 3, "Hag"), (4, 4, "Eel")],
        [(1, 2, "Eel"), (3, 4, "Toad")],
    ]


def test_a_column_for_each_kind_of_creature():
    tables = read("d2,Animal,Flyer,Monster\n1,Boar,Heron,Hag\n2,Otter,Midge,Troll\n").tables
    assert [table.name for table in tables] == ["Animal", "Flyer", "Monster"]


def test_a_type_column_that_tells_events_from_monsters():
    reading = read("d4,Encounter,Type\n1-3,Badger,Combat\n4,Old Ferry,Exploration\n")
    assert [(row.monster, row.event) for row in reading.tables[0].rows] == [("Badger", ""), ("", "Old Ferry")]
    assert not reading.monsters


@pytest.mark.parametrize("text", ["-", "[[]]"])
def test_a_row_with_no_words_is_no_encounter(text):
    assert read(f"d2,Monster\n1,Hag\n2,{text}\n").tables[0].rows[1].nothing


def test_headings_in_another_language():
    (table,) = read("Wurf;Begegnung;Anzahl\n1-3;Hexe;1d4\n4;Kröte;2d6\n").tables
    assert rows_of(table) == [(1, 3, "Hexe", "1d4"), (4, 4, "Kröte", "2d6")]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Vesa 👩‍🎨 ✅", "utf-8"),
        ("瓜哼舵拆", "utf-8"),
        ("Ægir’s eel", "cp1252"),
        ("Araña gigante", "cp1252"),
        ("Болотная ведьма", "utf-16"),
    ],
)
def test_encodings(name, encoding):
    assert read(f"Name,CR,Type\n{name},3,fey\n".encode(encoding)).monsters[0].name == name


@pytest.mark.parametrize(
    ("name", "language", "encoding"),
    [
        ("Гоблин", "ru-RU", "cp1251"),
        ("Żółw błotny", "pl", "cp1250"),
        ("ゴブリン", "ja", "cp932"),
        ("Kröte", "de", "cp1252"),
    ],
)
def test_the_code_page_is_that_of_the_users_language(name, language, encoding, monkeypatch):
    text = f"Name,CR\n{name},3\n"
    assert {read(text.encode(each), language=language).monsters[0].name for each in (encoding, "utf-8")} == {
        name
    }
    monkeypatch.setenv("LANGUAGE", language.replace("-", "_"))
    assert read(text.encode(encoding)).monsters[0].name == name


def test_hit_points_alone_give_a_threat():
    assert [m.threat for m in read("Name,Hit Dice\nClay Man,45 hp\nGnat,1 hp\n").monsters] == [10, 0]


def test_varieties_side_by_side_go_by_their_kind():
    text = "**Toad, Giant**\n\n||Red|Grey|\n|-|-|-|\n|Frequency:|Rare|Common|\n|Hit Dice:|2|1|\n|Move:|6|9|\n"
    assert [(m.name, m.threat) for m in read(text).monsters] == [
        ("Toad, Giant, Red", 2),
        ("Toad, Giant, Grey", 1),
    ]


@pytest.mark.parametrize(
    ("others", "is_monster"), [("1. 2d4 goblins\n2. 1d6 wolves", False), ("1. Goblins\n2. Wolves", True)]
)
def test_an_unknown_name_goes_by_the_rows_around_it_and_is_marked(others, is_monster):
    reading = read(f"{others}\n3. Zorb")
    assert [(bool(row.group), row.guessed) for row in reading.tables[0].rows] == [(True, False)] * 2 + [
        (is_monster, True)
    ]
    assert reading.warnings == ("Imported table: Row 3 was read by a guess.",)


@pytest.mark.parametrize("mark", ["- ", ""])
def test_yaml_that_pairs_each_monster_with_its_number(mark):
    (table,) = read(f"Fen:\n  {mark}hag: 1d2\n  {mark}eel: 2d4\n", "mine.yml").tables
    assert (table.name, rows_of(table)) == ("Fen", [(1, 1, "hag", "1d2"), (2, 2, "eel", "2d4")])


def test_numbered_encounters_with_a_kind_are_a_table():
    (table,) = read(
        "|No.|Encounter|Type|\n|-|-|-|\n|1|2d4 thugs|Combat|\n|2|A cart overturns.|Social|"
    ).tables
    assert rows_of(table) == [(1, 1, "thugs", "2d4"), (2, 2, "", "")]


def test_a_line_of_size_and_type_in_bold_is_no_name():
    (hag,) = read("# BOG HAG\n**Medium fey, evil**\n\n**AC** 14 | **HP** 20\n").monsters
    assert (hag.name, hag.type) == ("Bog Hag", "fey")


def test_a_table_copied_from_two_halves_side_by_side():
    (table,) = read("1 1d6 rats 3 1 ogre\n2 2d4 goblins 4 Troll\n").tables
    assert [row.monster for row in table.rows] == ["rats", "goblins", "ogre", "Troll"]


def test_numbered_titles_in_a_file_of_encounters_are_no_bestiary():
    rows = [{"number": 1, "title": "A wrong turn"}, {"number": 2, "title": "The bridge is out"}]
    reading = read(json.dumps(rows), "encounters.json")
    assert ([row.event for row in reading.tables[0].rows], reading.monsters) == (
        [r["title"] for r in rows],
        (),
    )


def test_a_rooms_key_is_no_die():
    assert read("## K20. Crypt\n1. Ghoul\n2. Wight").tables[0].name == "K20. Crypt"


def test_lists_side_by_side_with_no_rolls():
    tables = read("Forest,Swamp\nWolf,Eel\nBoar,Troll\nBear,\n").tables
    assert [(table.name, table.dice) for table in tables] == [("Forest", "1d3"), ("Swamp", "1d2")]


def test_a_key_named_table_in_place_of_a_monster_is_a_lead():
    rows = [{"roll": [1, 3], "monster": "Wolf"}, {"roll": [4, 6], "table": "Undead"}]
    (table,) = read(json.dumps({"name": "Moor", "die": 6, "entries": rows})).tables
    assert [(row.monster, row.table) for row in table.rows] == [("Wolf", ""), ("", "Undead")]


@pytest.mark.parametrize(
    "text",
    [
        "Bog Hag CR 3\nXP 800\nInit +1; Senses darkvision\nDEFENSE\nAC 15, touch 11\nhp 30\nSpeed 20 ft.",
        "# Bog Hag Creature 3\n**AC** 18; **Fort** +11\n**HP** 50",
        "```statblock\nname: Bog Hag\nac: 12\ncr: 3\nsenses: sight: none\n```",
    ],
)
def test_stat_blocks_of_other_shapes(text):
    assert [(monster.name, monster.threat) for monster in read(text).monsters] == [("Bog Hag", 3)]


def test_columns_headed_by_numbers():
    monsters = read("Creature name,Lvl,1,2,3\nHag,3,80,60,40\nEel,1,40,30,20\n").monsters
    assert [(m.name, m.threat) for m in monsters] == [("Hag", 3), ("Eel", 1)]


def test_a_tier_is_a_threat_if_there_is_no_other():
    assert [read(text).monsters[0].threat for text in ("Name,Tier\nHag,2", "Name,Tier,CR\nHag,2,7")] == [2, 7]


def test_a_chapter_with_tables_of_many_things():
    levels = "| d2 | Day | Night |\n|-|-|-|\n| 1 | Wolf | Bat |\n| 2 | Boar | Ghoul |\n"
    reading = read(
        "| Name | Terrain |\n|-|-|\n| Sallow End | Marsh |\n| High Cross | Hills |\n\n"
        f"## Sky\n| d2 | Above |\n|-|-|\n| 1 | Overcast |\n| 2 | Drizzle |\n\n"
        f"## Fen\n{levels}\n## Moor\n{levels}"
    )
    ticked = [table.name for table in reading.tables if table.encounters]
    assert (ticked, reading.monsters) == (["Fen", "Fen by night", "Moor", "Moor by night"], ())


def test_a_stat_block_that_names_itself_and_has_more_details_below():
    reading = read(
        "### Spoils\n|||\n|-|-|\n|Bog Hag Statistics||\n|Type:|Fey|\n|Hit Dice:|3|\n|Speed:|30|\n\n"
        "|||\n|-|-|\n|Bog Hag Encounters||\n|Alignment:|Chaotic|\n|Treasure:|Teeth|\n|XP:|50|\n"
    )
    assert ([(m.name, m.threat) for m in reading.monsters], reading.tables) == ([("Bog Hag", 3)], ())


@pytest.mark.parametrize("heading", ["## {}", "{}:"])
def test_plain_lists_under_headings(heading):
    tables = read(f"{heading.format('Fen')}\n- Hag\n- Eel\n\n{heading.format('Moor')}\n- Wolf\n- Crow").tables
    assert {t.name: [row.monster for row in t.rows] for t in tables} == {
        "Fen": ["Hag", "Eel"],
        "Moor": ["Wolf", "Crow"],
    }


@pytest.mark.parametrize(
    "text",
    [
        f"Exported: 2026-03-01\n{CSV}",
        '<h2>Marsh<a href="#marsh">¶</a></h2><table><tr><td>1<td>Hag<tr><td>2<td>Eel</table>',
    ],
)
def test_what_is_no_part_of_a_title(text):
    assert read(text, "Marsh.txt").tables[0].name == "Marsh"


@pytest.mark.parametrize("heading", ["name", "monster"])
def test_names_with_only_unknown_columns_are_a_bestiary(heading):
    reading = read(f"{heading},ac,hp\nHag,12,20\nEel,14,30\n")
    assert ([monster.name for monster in reading.monsters], reading.tables) == (["Hag", "Eel"], ())


def test_a_journals_pages_are_read_for_tables():
    html = "<table><tr><th>d2<th>Encounter<tr><td>1<td>2d4 goblins<tr><td>2<td>Troll</table>"
    journal = {"_id": "a", "name": "Atlas", "pages": [{"name": "Fen", "text": {"content": html}}]}
    (table,) = read(json.dumps(journal)).tables
    assert (table.name, table.place.chapters, rows(table)) == ("Fen", ("Atlas",), ["2d4 goblins", "Troll"])
