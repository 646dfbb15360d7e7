import pytest

from pyrules.dice import Typed
from pyrules.encounters.grid import range_faults, sign_text, trackable
from pyrules.engine.command import Confirm
from pyrules.errors import Refusal
from pyrules.model.cards.encounter import Found
from pyrules.model.meetings import OUTDOORS
from pyrules.model.regions import Cell, Column
from pyrules.prep.regions.advice import advice_on


def roll(gm, *dice):
    gm.send("enter-region", region="fen")
    return gm.game.send("roll-encounter", dice=Typed(*dice, seed=1)).cards[0]


def advice(gm):
    lows = {row.id: row.low for row in gm.region.rows}
    return {(lows.get(each.row), each.face): each.text for each in advice_on(gm.campaign, gm.region)}


def test_w1_a_new_region_has_eleven_rows_on_2d6(gm):
    assert (gm.region.dice, gm.spans) == ("2d6", [(total, total) for total in range(2, 13)])


@pytest.mark.parametrize("dice", ["d20", "1d8+1d12", "d%", "3d6", "2d6x10", "1d20-5"])
def test_w1_other_dice_leave_every_total_with_one_row(gm, dice):
    gm.send("edit-region", id="fen", dice=dice)
    assert (len(gm.region.rows), range_faults(gm.region)) == (11, [])
    for _more in range(4):
        gm.send("add-row", region="fen")
        assert range_faults(gm.region) == []
    while len(gm.region.rows) > 1:
        gm.send("remove-row", region="fen", row=gm.region.rows[len(gm.region.rows) % 2].id)
        assert range_faults(gm.region) == []


def test_smaller_dice_lose_no_row(gm):
    gm.send("edit-region", id="fen", dice="d6")
    assert gm.spans == [(total, total) for total in range(1, 12)]


def test_a_gap_is_named_and_a_new_row_fills_it(gm):
    gm.send("remove-row", region="fen", row=gm.row(4).id)
    gm.write(3, "Roll", "03")
    assert "4" in range_faults(gm.region)[0]
    gm.send("add-row", region="fen")
    assert (gm.row(4).low, range_faults(gm.region)) == (4, [])


def test_sharing_out_the_rolls_settles_an_overlap(gm):
    gm.write(3, "Roll", "3 – 9")
    assert range_faults(gm.region)
    gm.send("spread-rows", region="fen")
    assert range_faults(gm.region) == []


def test_w17_a_typed_name_becomes_a_monster_with_drafted_signs(gm):
    gm.write(7, "Spoor", "A gnawed oar")
    gm.write(7, "Monster", "Bog Wolf")
    gm.write(8, "Monster", "bog wolf")
    row = gm.row(7)
    assert list(gm.campaign.monsters) == [row.monster] == [gm.row(8).monster]
    assert row.spoor == (Cell("A gnawed oar"),)
    assert [cell.draft for cell in (*row.lair, *row.traces)] == [True] * 3


def test_another_monster_takes_new_drafts_and_keeps_what_the_gm_wrote(gm):
    gm.write(7, "Monster", "Wolf")
    gm.write(7, "Traces", "Grey hairs", index=1)
    before = gm.row(7)
    gm.write(7, "Monster", "Green Ooze")
    after = gm.row(7)
    assert after.traces[1] == Cell("Grey hairs")
    assert after.traces[0].draft
    assert after.tracks != before.tracks


def test_w8_blank_tracks_leave_no_trail_in_any_tracks_column(gm):
    gm.send("set-columns", id="fen", die="10")
    gm.write(7, "Monster", "Wolf")
    gm.write(7, "Tracks", "")
    assert not trackable(gm.row(7))
    assert roll(gm, "3 4", "6").found is Found.NO_TRAIL


def test_an_event_row_has_no_monster(gm):
    gm.write(7, "Monster", "Wolf")
    gm.write(7, "Event", "A bell tolls.")
    card = roll(gm, "3 4", "1")
    assert (card.found, card.text) == (Found.EVENT, "A bell tolls.")


def test_a_block_pastes_across_and_down_as_one_step(gm):
    gm.send("edit-region", id="fen", dice="d20")
    before = gm.region
    block = 'Monster\tLair\tSpoor\r\nRat\tA drain\t"Two\nlines"\r\nBat\t"High" up\tGuano\r\n'
    gm.paste(20, "Monster", block.replace('"High" up', '"""High"" up"'))
    rat, bat = gm.region.rows[-2:]
    assert (rat.monster, rat.lair[0].text, rat.spoor[0].text) == ("rat", "A drain", "Two lines")
    assert (bat.monster, bat.lair[0].text, range_faults(gm.region)) == ("bat", '"High" up', [])
    gm.send("undo")
    assert (gm.region, len(gm.campaign.monsters)) == (before, 0)


def test_a_block_that_adds_rows_keeps_the_weights_of_the_others(gm):
    gm.send("edit-region", id="fen", dice="d100")
    gm.paste(1, "Roll", "\n".join([*map(str, range(1, 10)), "10-90", "91-100"]))
    gm.paste(100, "Monster", "Rat\nBat")
    assert gm.spans[-3:] == [(10, 90), (91, 95), (96, 100)]


def test_a_block_keeps_its_own_quotation_marks(gm):
    gm.paste(2, "Lair", '"Keep out" on a door\tBones\n"Unclosed\tAsh')
    assert [gm.row(total).lair[0].text for total in (2, 3)] == ['"Keep out" on a door', '"Unclosed']


@pytest.mark.parametrize(
    ("column", "block", "cause"),
    [("Roll", "2\tRat\nmany\tBat", "Line 2"), ("Number", "1\t2\t3", "wider"), ("Lair", "x\n" * 2000, "1000")],
)
def test_a_bad_block_names_its_fault_and_changes_nothing(gm, column, block, cause):
    before = gm.game.save()
    with pytest.raises(Refusal, match=cause):
        gm.paste(2, column, block)
    assert gm.game.save() == before


def test_l1_a_local_monster_in_a_second_region_gets_a_warning(gm):
    gm.write(7, "Monster", "Marsh Folk")
    assert not gm.send("edit-monster", id="marsh-folk", frequency="Local").notice
    gm.send("add-region", name="Moor")
    assert "Fen, Moor" in gm.send("add-row", region="moor", monster="marsh-folk").notice


def test_w10_two_different_traces_for_each_monster(gm):
    gm.paste(7, "Monster", "Rat\tDrain\tCrumbs\tPrints\tDroppings\tdroppings.")
    assert list(advice(gm)) == [(7, 6)]
    gm.write(7, "Traces", "Gnaw marks", index=1)
    assert advice(gm) == {}


def test_w10_a_shared_trace_stands_in_different_columns(gm):
    gm.paste(7, "Monster", "Rat\t.\t.\t.\tFur\tDroppings\nBat\t.\t.\t.\tFur\tSqueaks")
    assert list(advice(gm)) == [(7, 5), (8, 5)]
    gm.paste(8, "Traces", "Squeaks\tFur")
    assert advice(gm) == {}


@pytest.mark.parametrize(
    ("untrackable", "said"),
    [((), "Every monster"), ((2,), "fly"), ((2, 3), ""), ((3,), ""), ((2, 3, 4, 5), "Most")],
)
def test_w10_a_few_are_untrackable_but_not_simply_all_that_fly(gm, untrackable, said):
    for total, name in enumerate(["Skree", "Ogre", "Wolf", "Bandit", "Bear", "Orc"], 2):
        gm.paste(total, "Monster", f"{name}\t.\t.\t{'None' if total in untrackable else 'Prints'}")
    gm.send("edit-monster", id="skree", facts="It can fly.")
    text = advice(gm).get((None, 0), "")
    assert said in text
    assert bool(text) == bool(said)


def test_w11_wider_dice_add_signs_and_an_unwritten_column_repeats(gm):
    gm.paste(7, "Monster", "Rat\tDrain\tCrumbs\tPrints\tFur\tDroppings")
    gm.send("set-columns", id="fen", die="8")
    assert [sign_text(gm.region, gm.row(7), face) for face in range(2, 9)] == [
        *("Drain", "Crumbs", "Crumbs", "Prints", "Prints", "Fur", "Droppings")
    ]
    gm.send("set-columns", id="fen", die="10")
    assert [gm.region.columns.count(column) for column in Column] == [1, 1, 2, 3, 3]


def test_w11_the_guards_cells_follow_their_columns(gm):
    gm.paste(7, "Monster", "Rat\tDrain\tCrumbs\tPrints\tFur\tDroppings")
    roll(gm, "3 4", "6")
    gm.send("set-columns", id="fen", die="8")
    assert [(mark.face, mark.text) for mark in gm.campaign.surveys["fen"].marks] == [(8, "Droppings")]
    with pytest.raises(Confirm, match="guard"):
        gm.send("set-columns", id="fen", columns=["Monster", "Lair", "Spoor", "Spoor", "Tracks", "Traces"])


def test_w12_w13_w18_options_reach_play(gm):
    gm.write(7, "Monster", "Wolf")
    gm.write(7, "Tracks", "Prints")
    gm.send("edit-region", id="fen", misread_tracks=True, spoor_age=True, chance="2")
    assert roll(gm, "3").found is Found.NOTHING
    assert roll(gm, "2", "3 4", "4", "1").misread
    assert roll(gm, "2", "3 4", "3", "5").next_modifier == 1


def test_w14_the_gm_flags_a_row_before_it_can_be_cleared(gm):
    gm.write(7, "Monster", "Wolf")
    here = {"region": "fen", "row": gm.row(7).id}
    gm.send("set-clearable", **here, clearable=True)
    gm.send("clear-lair", **here, confirmed=True)
    assert roll(gm, "3 4", "1").found is Found.NOTHING
    gm.write(7, "Monster", "Bear")
    assert roll(gm, "3 4", "1").name == "Bear"


def test_w16_meeting_dice_are_edited_per_region(gm):
    gm.write(7, "Monster", "Wolf")
    gm.send("edit-meeting", id="fen", preset="Outdoors")
    assert gm.region.meeting == OUTDOORS
    gm.send("edit-meeting", id="fen", party_surprised="6", surprised_distance="5", unit="paces")
    met = roll(gm, "3 4", "1").met
    assert (met.party_surprised, met.distance.total, met.unit) == (True, 5, "paces")


def test_removing_a_row_asks_first_and_ends_its_trail(gm):
    gm.paste(7, "Monster", "Rat\tDrain\tCrumbs\tPrints")
    roll(gm, "3 4", "4")
    with pytest.raises(Confirm) as asked:
        gm.send("remove-row", region="fen", row=gm.row(7).id)
    gm.game.do(asked.value.choices[0][1])
    assert (gm.campaign.watch.trail, gm.campaign.surveys["fen"].marks) == (None, ())


def test_removing_the_current_region_leaves_nothing_waiting(gm):
    gm.write(7, "Monster", "Wolf")
    roll(gm, "3 4", "3")
    gm.send("remove-region", id="fen", sure=True)
    assert (gm.campaign.watch.region, gm.campaign.watch.waiting.modifier) == ("", 0)
    assert "wolf" in gm.campaign.monsters


def test_a_scene_belongs_to_one_region(gm):
    gm.send("bind-scene", region="fen", scene="s1")
    gm.send("copy-region", id="fen")
    gm.send("bind-scene", region="fen-copy", scene="s1")
    assert (gm.region.scenes, gm.campaign.regions["fen-copy"].scenes) == ((), ("s1",))
