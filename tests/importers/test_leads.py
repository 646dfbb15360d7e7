"""Tables that lead to others, in one file or across many (W19)."""

import json
from struct import pack

import pytest

from pyrules import Game
from pyrules.errors import Refusal
from pyrules.importers import Role, read, read_paths
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.regions import SAME_TABLE
from tests.importers.importing import bring, offer, rows, zipped


def table(title, *entries, heading="Encounter"):
    lines = "".join(f"| {at} | {entry} |\n" for at, entry in enumerate(entries, 1))
    return f"## {title}\n| d{len(entries)} | {heading} |\n|-|-|\n{lines}\n"


def roll_table(name, id, *results):
    ranged = [{"range": [at, at], **result} for at, result in enumerate(results, 1)]
    return {"_id": id, "name": name, "formula": f"1d{len(results)}", "results": ranged}


BIRDS = table("Birds", "Crow", "1d4 owls")


@pytest.fixture
def game():
    return Game.new(starter=False, seed=1)


@pytest.mark.parametrize(
    "lead",
    ["Roll on Birds", "Birds", "Bird", "[[Birds]]", "[Birds](#birds)", "See the birds table", "→ Birds"],
)
def test_w19_a_row_leads_to_the_table_that_it_names(lead):
    moor, birds = read(table("Moor", lead, "Troll") + BIRDS).tables
    assert (rows(moor), moor.role, birds.role) == (["→ Birds", "Troll"], Role.REGION, Role.SUB_TABLE)


def test_a_label_picks_among_columns_of_one_name():
    sub = "## Sub-Table {}\n| d2 | Animal | Folk |\n|-|-|-|\n| 1 | {} | Monk |\n| 2 | Rat | Thief |\n\n"
    text = (
        table("Moor", "M - Animal", "C - Animal")
        + sub.format("M: Moor", "Stag")
        + sub.format("C: City", "Cat")
    )
    moor, *others = read(text).tables
    assert rows(moor) == ["→ Moor: Animal", "→ City: Animal"]
    assert {table.role for table in others} == {Role.SUB_TABLE}


def test_a_counted_monster_is_no_lead_and_a_level_stays_a_region():
    text = table("Level 1", "2d4 birds", "Roll on Level 2") + table("Level 2", "Troll", "Ogre") + BIRDS
    first, second, birds = read(text).tables
    assert (rows(first), second.role, birds.role) == (["2d4 birds", "→ Level 2"], Role.REGION, Role.REGION)


def test_w19_a_loop_is_broken_and_named():
    reading = read(table("Moor", "Roll on Bog", "Troll") + table("Bog", "Roll on Moor", "Eel"))
    assert [rows(table)[0] for table in reading.tables] == ["→ Bog", "Roll on Moor"]
    assert "Bog: a row leads back to it through Moor, so it was made an event." in reading.warnings


def test_w19_groups_leads_draws_and_nothing_reach_the_grid(game):
    bring(
        game,
        table("Forest", "1 ogre with 2d4 goblins", "Roll twice", "Roll twice on Birds", "No encounter")
        + BIRDS,
    )
    (forest,) = game.campaign.regions.values()
    group, again, lead, nothing = forest.rows
    assert [(one.monster, one.number) for one in group.group] == [("ogre", "1"), ("goblin", "2d4")]
    assert (again.table, again.draws, lead.draws, nothing.blank) == (SAME_TABLE, 2, 2, True)
    assert game.campaign.tables[lead.table].name == "Birds"


@pytest.mark.parametrize(
    ("title", "meeting"),
    [
        ("Forest (levels 1-4)", OUTDOORS),
        ("Waldbegegnungen", OUTDOORS),
        ("Sea Caves", DUNGEON),
        ("Level 2", DUNGEON),
    ],
)
def test_w16_a_place_out_of_doors_gets_outdoor_distances(game, title, meeting):
    bring(game, table(title, "Troll", "Ogre"), "table.md")
    assert [region.meeting for region in game.campaign.regions.values()] == [meeting]


def test_w20_day_and_night_are_one_region(game):
    bring(game, table("Moor by day", "Stag", "Crow") + table("Moor at night", "Ghoul", "Owl"))
    (moor,) = game.campaign.regions.values()
    assert (moor.name, game.campaign.tables[moor.night].rows[0].monster) == ("Moor", "ghoul")


def test_a_missing_table_is_named_and_a_later_import_fills_it_in(game):
    assert "Birds, which is missing" in read(table("Moor", "Roll on Birds", "Troll")).warnings[0]
    bring(game, table("Moor", "Roll on Birds", "Troll"), "moor.md")
    assert game.send("roll-encounter").cards
    bring(game, BIRDS, "birds.md")
    (moor,) = game.campaign.regions.values()
    assert [row.monster for row in game.campaign.tables[moor.rows[0].table].rows] == ["crow", "owl"]


VAULT = {
    "vault/Moor.md": "| dice: 1d2 | Result |\n|-|-|\n| 1 | `dice: [[Lists#^wings]]` |\n"
    "| 2 | [[Peat Hag]] |\n",
    "vault/Lists.md": "| Fliers |\n|-|\n| Crow |\n| Owl |\n^wings\n",
    "vault/Monsters/Peat Hag.md": "---\ncr: 3\nac: 12\nhp: 20\n---\nShe cuts turf by night.\n",
    "vault/.obsidian/app.json": "{}",
    "vault/map.png": "x",
    "vault/broken.json": '{"name": ',
}


def test_a_folder_a_zip_and_many_uploads_read_alike(tmp_path, game):
    for name, text in VAULT.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    reading = read_paths(tmp_path / "vault")
    assert reading == read(zipped(VAULT))
    assert [rows(table) for table in reading.tables] == [["Crow", "Owl"], ["→ Fliers", "Peat Hag"]]
    assert [(m.name, m.threat, m.description) for m in reading.monsters] == [
        ("Peat Hag", 3, "She cuts turf by night.")
    ]
    assert [warning.partition(":")[0] for warning in reading.warnings] == ["Left out of vault/broken.json"]
    offer(game, VAULT)
    game.send("apply-import")
    assert [region.rows[1].monster for region in game.campaign.regions.values()] == ["peat-hag"]


MOOR = roll_table(
    "Moor",
    "m" * 16,
    {"type": 2, "text": "Wings", "collection": "my.rolls", "resultId": "w" * 16},
    {
        "type": "document",
        "text": "Eel",
        "documentCollection": "Actor",
        "documentId": "e" * 16,
        "flags": {"a": {"formula": "2d6"}},
    },
)
WINGS = roll_table("Things that fly", "w" * 16, {"text": "Crow"}, {"text": "Owl"})


def test_foundrys_tables_link_by_id():
    moor, wings = read(json.dumps([MOOR, WINGS])).tables
    assert (rows(moor), wings.role) == (["→ Things that fly", "2d6 Eel"], Role.SUB_TABLE)


def sized(data):
    """With its length before it, as LevelDB writes one."""
    return (bytes([len(data)]) if len(data) < 128 else bytes([len(data) & 127 | 128, len(data) >> 7])) + data


def test_a_compendium_folder_gives_its_latest_documents():
    id = WINGS["_id"]
    old = [(f"!tables!{id}", WINGS | {"results": ["a", "b"]}), ("!tables!gone", MOOR)]
    old += [
        (f"!tables.results!{id}.{key}", result) for key, result in zip("ab", WINGS["results"], strict=True)
    ]

    def block(entries):
        lengths = (
            (sized(key)[: -len(key)], sized(value)[: -len(value)], key, value) for key, value in entries
        )
        return b"".join(b"\0" + b"".join(parts) for parts in lengths) + pack("<II", 0, 1)

    plain = block((key.encode() + pack("<Q", 1 + (5 << 8)), json.dumps(value).encode()) for key, value in old)
    at = plain.index(b"w" * 16) + 1  # the other fifteen are a copy of the byte before
    rest = plain[at + 15 :]
    packed = sized(plain)[:2] + bytes([at - 1 << 2]) + plain[:at] + pack("<BH", 14 << 2 | 2, 1)
    packed += pack("<BH", 61 << 2, len(rest) - 1) + rest
    index = block([(b"z", b"\0" + sized(packed)[:2])])
    footer = (b"\0\0" + sized(packed + bytes(5))[:2] + bytes([len(index)])).ljust(48, b"\0")
    new = json.dumps({"range": [2, 2], "text": "Bat"}).encode()
    batch = (
        pack("<QI", 9, 2) + b"\0" + sized(b"!tables!gone") + b"\1" + sized(old[-1][0].encode()) + sized(new)
    )
    files = {
        "pack/000005.ldb": packed + b"\1\0\0\0\0" + index + bytes(5) + footer,
        "pack/000007.log": pack("<IHB", 0, len(batch), 1) + batch,
        "pack/CURRENT": "MANIFEST-000002",
    }
    assert [rows(table) for table in read(zipped(files)).tables] == [["Crow", "Bat"]]


def test_one_click_turns_a_row_into_a_monster_an_event_or_a_lead(game):
    offer(game, table("Moor", "Odd feeling", "2d4 wolves", "Feathered things") + BIRDS)
    for row, how in enumerate(({"kind": "monster"}, {"kind": "event"}, {"kind": "lead", "target": 1})):
        game.send("import-row-as", {"table": 0, "row": row, **how})
    with pytest.raises(Refusal, match="Moor leads back to Birds"):
        game.send("import-row-as", {"table": 1, "row": 0, "kind": "lead", "target": 0})
    game.send("apply-import")
    ((monster, event, lead),) = (region.rows for region in game.campaign.regions.values())
    assert (monster.monster, event.event, game.campaign.tables[lead.table].name) == (
        "odd-feeling",
        "2d4 wolves",
        "Birds",
    )
