"""Rolls and Threats as spreadsheets leave them."""

import pytest

from pyrules.importers.monsters import threat_in
from pyrules.importers.rolls import read_roll


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("01-05", (1, 5)),
        ("96-00", (96, 100)),
        ("2 – 4", (2, 4)),
        ("3.0", (3, 3)),
        ("２－４", (2, 4)),
        ("5-Jan", (1, 5)),
        ("Jan-50", (1, 50)),
        ("02. Apr", (2, 4)),
        ("2026-02-04 00:00:00", (2, 4)),
        ("04/02/2026", (2, 4)),
        ("Marsh", None),
        ("2 Marids", None),
        ("03. Mrz", (3, 3)),
        ("05-févr", (2, 5)),
        ("03.янв", (1, 3)),
        ("1月2日", (1, 2)),
        ("2 bis 5", (2, 5)),
        ("3 à 5", (3, 5)),
        ("от 1 до 2", (1, 2)),
        ("1〜2", (1, 2)),
    ],
)
def test_rolls(text, rolls):
    assert read_roll(text) == rolls


@pytest.mark.parametrize(
    ("text", "value"), [("1/4", 0.25), ("3+1*", 3), ("1.25E-01", 0.125), ("4-Jan", 0.25), ("2026-02-01", 0.5)]
)
def test_threats(text, value):
    assert threat_in(text) == value
