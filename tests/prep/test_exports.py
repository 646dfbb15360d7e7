import csv
from base64 import b64encode
from io import StringIO

import pytest
from attrs import evolve

from pyrules import Game
from pyrules.encounters.grid import sign_text

AWKWARD = [
    "=A1+1",
    "-2 to hit",
    "@home",
    "+1 sword",
    "'=quoted",
    'A "b", c; d | e',
    "*a* _b_ `c` <i> &amp; \\",
]


def imported(*downloads):
    game = Game.new(starter=False, seed=1)
    for download in downloads:
        game.send(
            "read-file", {"file": {"name": download.name, "data": b64encode(download.text.encode()).decode()}}
        )
        game.send("apply-import")
    return game.campaign


def as_played(campaign, region):
    rows = [
        (
            (row.low, row.high, row.event, row.number, row.number_in_lair, row.clearable),
            row.monster and campaign.monsters[row.monster].name,
            [sign_text(region, row, face + 1) for face in range(len(region.columns)) if row.monster],
        )
        for row in region.rows
    ]
    return [region.name, region.dice, region.columns, *rows]


def as_written(campaign):
    plain = {"id": "", "edited": ()}
    return {
        monster.name: evolve(monster, **plain, rumors=frozenset(monster.rumors))
        for monster in campaign.monsters.values()
    }


@pytest.mark.parametrize("format", ["csv", "md"])
def test_the_starter_reads_back_the_same(format):
    game = Game.new(seed=1)
    bestiary = game.send("export-bestiary", {"format": format}).download
    assert as_written(imported(bestiary)) == as_written(game.campaign)
    for region in game.campaign.regions.values():
        again = imported(bestiary, game.send("export-grid", {"region": region.id, "format": format}).download)
        assert [as_played(again, each) for each in again.regions.values()] == [
            as_played(game.campaign, region)
        ]


@pytest.mark.parametrize("format", ["csv", "md"])
@pytest.mark.parametrize(
    "columns",
    ["Monster Lair Spoor Tracks Traces Traces", "Monster Monster Spoor Lair Lair Tracks Tracks Traces"],
)
def test_awkward_text_and_own_columns_read_back_the_same(gm, format, columns):
    gm.send("set-columns", id="fen", columns=columns.split())
    gm.send("edit-region", id="fen", dice="1d8+1d12")
    gm.paste(2, "Monster", "\n".join(["=Rat", "Beetle, Fire", "Hydra (7 Heads)"] * 3 + ["Bat"]))
    gm.write(20, "Event", "-3 bells toll.")
    for row, text in zip(gm.region.rows, AWKWARD, strict=False):
        gm.write(row.low, "Spoor", text)
        gm.write(row.low, "Number", "2d4")
        gm.write(row.low, "Number in lair", "2d6x10")
    gm.send("edit-monster", id="rat", threat="1/3", facts="\n".join(AWKWARD), parts=AWKWARD[0])
    gm.send("edit-monster", id="bat", threat="-1", territory=AWKWARD[-1])
    gm.send("set-falsehoods", id="rat", piece="Territory", text="Moon: the dark side")
    bestiary = gm.send("export-bestiary", format=format).download
    again = imported(bestiary, gm.send("export-grid", region="fen", format=format).download)
    assert as_played(again, again.regions["fen"]) == as_played(gm.campaign, gm.region)
    assert as_written(again) == as_written(gm.campaign)


def test_a_cell_that_looks_like_a_formula_stays_text(gm):
    for total, text in enumerate(AWKWARD[:4], 2):
        gm.paste(total, "Monster", f"{text}\t{text}")
    for download in (gm.send("export-grid", region="fen").download, gm.send("export-bestiary").download):
        cells = [cell for line in csv.reader(StringIO(download.text)) for cell in line]
        assert {f"'{text}" for text in AWKWARD[:4]} <= set(cells)
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
