"""What is typed in a Monster cell adds to the bestiary only what is a monster's name."""

import pytest

from pyrules.encounters.wording import row_text
from pyrules.prep.regions.advice import advice_on


@pytest.mark.parametrize("text", ["A bell tolls", "Roll 11 times", "2d4", "→"])
def test_w19_a_sentence_dice_or_a_sign_is_no_new_monster(gm, text):
    before = set(gm.campaign.monsters)
    gm.write(2, "Monster", text)
    assert (gm.row(2).event, set(gm.campaign.monsters)) == (text, before)


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("Goblin + Zorblat", "Goblin + Zorblat"),
        ("a zorblat + 2d4 wolves", "1 Zorblat + 2d4 Wolf"),
        ("1d4 + 1 goblins", "1d4+1 Goblin"),
    ],
)
def test_w19_a_plus_sign_joins_new_monsters_too(gm, text, group):
    gm.write(2, "Monster", text)
    assert row_text(gm.campaign, gm.row(2)) == group


def test_w10_monsters_of_one_classic_get_its_traces_in_different_columns(gm):
    for total, name in enumerate(("Goblin", "Goblin Boss", "Goblin Archer"), 2):
        gm.write(total, "Monster", name)
    goblin, boss = gm.row(2), gm.row(3)
    assert goblin.monster != boss.monster and goblin.traces == boss.traces[::-1] != boss.traces
    gm.send("edit-monster", id=boss.monster, lair="A throne of crates.")
    assert gm.row(3).traces == boss.traces
    assert not [advice for advice in advice_on(gm.campaign, gm.region) if advice.row]
