"""Groups, leads and sub-tables in the editor (W19), and the one way to replace a grid."""

import pytest
from attrs import evolve

from pyrules import Confirm, Game, Refusal, Typed
from pyrules.encounters.grid import trackable
from pyrules.encounters.wording import row_text
from pyrules.engine.entries import ROWS_A_PART
from pyrules.model.regions import COLUMNS, SAME_TABLE, Column
from pyrules.prep.regions.grid import replace_grid


def group(row):
    return [(member.monster, member.number) for member in row.group]


def roll(gm, *dice):
    gm.send("enter-region", region="fen")
    return gm.game.send("roll-encounter", dice=Typed(*dice, seed=1)).cards[0]


def sub_table(gm):
    """Row 7 leads to Beasts, whose 1 is a wolf."""
    gm.write(7, "Monster", "→ Beasts")
    (table,) = gm.campaign.tables.values()
    here = {"region": table.id, "row": table.rows[0].id}
    gm.send("paste-cells", **here, column="Monster", text="Wolf\tDen\tBones\tPrints")
    return here


@pytest.mark.parametrize("command", ["set-cell", "paste-cells"])
def test_typed_plurals_and_numbers_find_the_bestiarys_monsters(gm, command):
    for name in ("Goblin", "Wolf", "Ogre"):
        gm.send("add-monster", name=name)
    for total, text in ((2, "2d4 goblins"), (3, "Wolves"), (4, "1 ogre with 2d4 goblins")):
        gm.write(total, "Monster", text, command=command)
    assert sorted(gm.campaign.monsters) == ["goblin", "ogre", "wolf"]
    assert (group(gm.row(2)), gm.row(3).monster) == ([("goblin", "2d4")], "wolf")
    assert group(gm.row(4)) == [("ogre", "1"), ("goblin", "2d4")]


def test_names_that_differ_by_a_last_number_are_different_monsters(gm):
    gm.paste(2, "Monster", "Patrol 1\nPatrol 2\npatrol 1")
    assert [row.monster for row in gm.region.rows[:3]] == ["patrol-1", "patrol-2", "patrol-1"]


def test_a_new_monster_is_named_in_the_singular(gm):
    gm.write(2, "Monster", "2d4 mire snappers")
    assert ([one.name for one in gm.campaign.monsters.values()], gm.row(2).number) == (
        ["Mire Snapper"],
        "2d4",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Hydra, 5 Heads + 1d4+1 Beetle, Fire",
        "→ Level 2 (deep)",
        "Roll 3 times on Level 2 (deep)",
        "Roll twice",
    ],
)
def test_w19_a_rows_text_reads_back_as_the_same_row(gm, text):
    for name in ("Hydra, 5 Heads", "Beetle, Fire"):
        gm.send("add-monster", name=name)
    gm.send("add-region", name="Level 2 (deep)")
    gm.write(2, "Monster", text)
    assert row_text(gm.campaign, gm.row(2), first_number=False) == text
    assert (len(gm.campaign.monsters), len(gm.campaign.tables)) == (2, 0)


def test_w19_nothing_events_and_a_rows_own_words(gm):
    gm.send("add-monster", name="Rat")
    gm.write(2, "Monster", "2d6 rats swarm a crack bubbling with mercury")
    assert (group(gm.row(2)), "mercury" in gm.row(2).event) == ([("rat", "2d6")], True)
    gm.write(2, "Words", "They are asleep.")
    assert (gm.row(2).monster, roll(gm, "1 1", "1").note) == ("rat", "They are asleep.")
    gm.write(2, "Monster", "No encounter")
    gm.write(3, "Monster", "A cold wind blows out every torch.")
    gm.write(4, "Monster", "roll twice")
    assert (gm.row(2).blank, gm.row(3).event, gm.row(4).table) == (
        True,
        "A cold wind blows out every torch.",
        SAME_TABLE,
    )


def test_w17_pasted_monsters_with_blank_signs_get_drafts(gm):
    gm.paste(2, "Monster", "2d4 rats\t\t\t\t\t\t\t\nBear\tA cave\t\t\t\t\t1d2\t")
    assert [(row.number, trackable(row), row.tracks[0].draft) for row in gm.region.rows[:2]] == [
        ("2d4", True, True),
        ("1d2", True, True),
    ]


def test_w8_a_pasted_blank_among_written_tracks_leaves_no_trail(gm):
    gm.paste(2, "Monster", "Rat\tDrain\tCrumbs\tPrints\nBear\tCave\tBones\t\nWolf\t\t\t")
    assert [trackable(row) for row in gm.region.rows[:3]] == [True, False, True]


def test_w19_a_sub_table_is_no_region_and_a_loop_is_refused_by_name(gm):
    here = sub_table(gm)
    assert (list(gm.campaign.regions), roll(gm, "3 4", "1", "4").sign) == (["fen"], "Prints")
    with pytest.raises(Refusal, match="Beasts → Fen → Beasts"):
        gm.send("set-cell", **here, column="Monster", text="roll on Fen")
    with pytest.raises(Refusal, match="regions"):
        gm.send("enter-region", region=here["region"])


@pytest.mark.parametrize("command", ["remove-row", "remove-region", "remove-monsters"])
def test_w19_removing_what_was_found_in_a_sub_table_asks_and_leaves_nothing_waiting(gm, command):
    here = sub_table(gm)
    roll(gm, "3 4", "1", "4")
    args = {"remove-row": here, "remove-region": {"id": here["region"]}, "remove-monsters": {"ids": ["wolf"]}}
    with pytest.raises(Confirm, match="guard") as asked:
        gm.send(command, **args[command])
    gm.game.do(asked.value.choices[0][1])
    assert (gm.campaign.watch.trail, gm.campaign.surveys["fen"].marks) == (None, ())
    assert roll(gm, "3 4", "1", "4").found == "All quiet"


def test_w20_a_night_table_starts_as_a_copy_and_can_be_removed(gm):
    gm.write(7, "Monster", "Wolf")
    gm.send("add-night-table", region="fen")
    assert gm.campaign.tables[gm.region.night].rows == gm.region.rows
    gm.send("remove-region", id=gm.region.night, sure=True)
    assert (gm.region.night, len(gm.campaign.tables)) == ("", 0)


def test_w11_recorded_tracks_stay_tracks_when_an_import_changes_the_die(gm):
    gm.paste(7, "Monster", "Rat\tDrain\tCrumbs\tPrints")
    roll(gm, "3 4", "4")
    replace_grid(gm.game.context("import", 0, None), evolve(gm.region, columns=COLUMNS[8]))
    (mark,) = gm.campaign.surveys["fen"].marks
    assert (gm.region.columns[mark.face - 1], mark.text, gm.region.edited) == (Column.TRACKS, "Prints", ())
    assert gm.campaign.watch.trail


def test_what_the_gm_does_to_dice_and_rows_is_recorded(gm):
    gm.write(7, "Spoor", "Bones")
    assert gm.region.edited == ()
    gm.send("remove-row", region="fen", row=gm.row(2).id)
    assert gm.region.edited == ("rows",)
    gm.send("edit-region", id="fen", dice="d100")
    assert gm.region.edited == ("dice", "rows")


def test_a_cells_edit_saves_only_its_part_of_a_long_grid(gm):
    gm.send("edit-region", id="fen", dice="d1000")
    gm.paste(1, "Roll", "\n".join(map(str, range(1, 121))))
    before = gm.region
    assert list(gm.write(110, "Spoor", "Bones").record.changes) == [f"rows/fen/{109 // ROWS_A_PART}"]
    assert Game.load(gm.game.save()).campaign.regions["fen"] == gm.region != before
    gm.write(120, "Monster", "Wolf")
    assert gm.campaign.regions.mentioning("wolf") == ["fen"]
    gm.send("remove-region", id="fen", sure=True)
    assert not gm.campaign.more_rows
    for _step in range(3):
        gm.send("undo")
    assert gm.region == before
