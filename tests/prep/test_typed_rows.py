"""What is typed in a Monster cell adds to the bestiary only what is a monster's name."""

import pytest

from pyrules.encounters.wording import row_text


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
