"""Seeded, bounded fuzzing of the parsers. FUZZ=100 runs a hundred times as many cases."""

import json
import os
from random import Random

import pytest

from pyrules import Game
from pyrules.dice import MOST_DICE, parse
from pyrules.encounters.grid import range_faults, range_text
from pyrules.engine.command import GM
from pyrules.errors import Refusal
from pyrules.importers.fields import Field
from pyrules.importers.monsters import threat_in
from pyrules.importers.rolls import read_roll
from pyrules.protocol import view_context
from pyrules.text.amounts import read_numbers
from pyrules.text.ranges import read_range
from pyrules.text.rows import read_row
from pyrules.text.threat import MOST_THREAT
from pyrules.views.screens import show
from tests.importers.importing import offer, workbook
from tests.importers.test_formats import BESTIARIES, TABLES

TIMES = int(os.environ.get("FUZZ", "1"))
SCRAPS = [
    *"./,;:()[]{}<>|#%'\"+-–−x×*dD01269½²٣６İ\0\ud800  \n\t",
    *("00", "11", "66", "100", "999999", "9" * 5000, "d%", "0d0", "1d6", "2d4", "kh", "1e9", "1/0", "Jan"),
    *("[[", "]]", "**", "@UUID[a]{", "{@dice", "<tr>", "<td>", "</table>", "null"),
    *("to", " or less", " or more", "hags", "Lair"),
]
HEADINGS = [*map(str, Field), "d6", "2d6", "d%", "Min", "Max", "Name", "Event", "CR"]
CELLS = [
    "",
    "1",
    "2",
    "1-2",
    "3-6",
    "96-00",
    "7+",
    "Hag",
    "2d4 eels",
    "Toad (1d6)",
    "1/4",
    "Fey",
    "It rains.",
]
KEYS = [
    *("name", "cr", "type", "speed", "items", "system", "data", "roll", "monster", "1-2"),
    *("results", "range", "formula", "weight", "text", "rows", "headers"),
]
GOOD = [
    text if isinstance(text, bytes) else text.encode() for text in (*TABLES.values(), *BESTIARIES.values())
]


def cases(count):
    return map(Random, range(count * TIMES))


def scribble(random):
    return "".join(random.choices(SCRAPS, k=random.randint(1, 6)))


def cell(random):
    return random.choice(CELLS) if random.random() < 0.8 else scribble(random)


def test_dice():
    for text in map(scribble, cases(3000)):
        try:
            dice = parse(text)
        except Refusal:
            continue
        assert parse(str(dice)) == dice
        assert len(dice.faces) <= MOST_DICE
        assert dice.total(dice.faces) in dice.totals


def test_ranges_threats_and_rows():
    for text in map(scribble, cases(3000)):
        if rolls := read_range(text):
            assert read_range(range_text(*rolls)) == rolls, text
        low, high = read_roll(text) or (0, 0)
        assert low <= high, text
        assert -1 <= (threat_in(text) or 0) <= MOST_THREAT, text
        assert all(isinstance(number, str) for number in read_numbers(text))
        row = read_row(text, lambda name: name == "hags")
        assert sum(map(bool, (row.group, row.event, row.table or row.again, row.nothing))) == 1, text


def damaged(random):
    data = random.choice(GOOD)
    for _edit in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        data = data[:at] + scribble(random).encode(errors="replace") + data[at + random.randrange(7) :]
    return data


def grid(random):
    headings = [random.choice(("Name", "Monster")), *random.choices(HEADINGS, k=random.randrange(5))]
    random.shuffle(headings)
    rows = [headings, *([cell(random) for _heading in headings] for _row in range(random.randint(1, 6)))]
    form = random.randrange(8)
    if form == 0:
        return workbook(Fen=[["".join(filter(str.isprintable, text)) for text in row] for row in rows])
    if form == 1:
        return json.dumps([dict(zip(headings, row, strict=True)) for row in rows[1:]])
    if form == 2:
        rows.insert(1, ["-", "-"])
    return "\n".join(map("||\t,;"[form % 5 - 1].join, rows)).encode(errors="replace")


def value(random, depth=0):
    kind = random.randrange(3 if depth == 0 else 8) if depth < 4 else 7
    if kind == 0:
        return [value(random, depth + 1) for _item in range(random.randrange(4))]
    if kind < 3:
        return {key: value(random, depth + 1) for key in random.choices(KEYS, k=random.randrange(6))}
    return random.choice([None, True, -1, 3, 0.5, float("inf"), [1, 2], cell(random), cell(random)])


def document(random):
    return json.dumps(value(random))


@pytest.mark.parametrize("make", [damaged, grid, document])
def test_a_file_is_refused_or_can_be_played(make):
    for random in cases(100):
        game = Game.new(starter=False, seed=1)
        try:
            offer(game, make(random))
            if random.random() < 0.3:
                field = random.choice(list(Field)).value
                game.send("map-column", {"sheet": 0, "column": random.randrange(3), "field": field})
            assert "Import preview" in show(view_context(game, GM, {"screen": "imports"}))
            game.send("apply-import")
        except Refusal:
            assert not game.campaign.monsters
        for region in game.campaign.regions.values():
            assert all(id in game.campaign.monsters for row in region.rows for id in row.monsters)
            if region.id == game.campaign.watch.region and not range_faults(region):
                assert game.send("roll-encounter").cards
        assert Game.load(game.save()).campaign == game.campaign
