"""The rolls of a table's rows, and the dice that give them."""

import re
from collections.abc import Sequence
from itertools import accumulate

from attrs import evolve

from pyrules.dice import parse, playable
from pyrules.importers.reading import ImportedRow
from pyrules.text.amounts import dice_between
from pyrules.text.dates import undated
from pyrules.text.ranges import read_range

Span = tuple[int, int]


def read_roll(cell: str, top: int = 100, bottom: int | None = None) -> Span | None:
    """A range, even one that a spreadsheet has taken for a date."""
    cell = cell.strip("*_`")
    return undated(cell) or read_range(cell, top, bottom) if len(cell) < 60 else None


def written_rolls(cells: Sequence[tuple[str, str]], dice: str) -> list[Span | None]:
    """Each row has its roll, and the roll's end if that has a column of its own."""
    bottom, top = (parse(dice).totals[0], parse(dice).totals[-1]) if dice else (None, 100)
    last = 0
    spans: list[Span | None] = []
    for text, end in cells:
        span = (last + 1, last + 1) if text == "0" and last in (9, 99) else read_roll(text, top, bottom)
        if span and (high := read_roll(end, top)):
            span = (span[0], max(span[0], high[1] or top))
        if span and not dice and span[1] == top and not re.search(r"00|\d\W?$(?<!\+)", text):
            span = (span[0], span[0])  # "6 or more", on dice that aren't stated
        spans.append(span)
        last = span[1] if span else last
    return spans


def rolls_by_order(weights: Sequence[str], dice: str) -> list[Span | None]:
    """With no roll column, each row takes one total, or as many as its weight. Eleven rows are 2d6 (W1)."""
    numbers = [re.search(r"\d{0,6}[.,]?\d{1,6}", weight) for weight in weights]
    shares = [float(number[0].replace(",", ".")) if number else 1 for number in numbers]
    scale = next(
        (by for by in (1, 10, 100) if all(round(one * by, 6).is_integer() for one in map(float, shares))), 100
    )
    counts = [round(share * scale) for share in shares]
    first = 2 if counts == [1] * 11 and not any(weights) else 1
    if dice and len(parse(dice).totals) == sum(counts):
        first = parse(dice).totals[0]
    ends = accumulate(counts)
    return [(first + end - n, first + end - 1) if n else None for end, n in zip(ends, counts, strict=True)]


def fit_dice(entries: list[ImportedRow], stated: str, hinted: str) -> tuple[list[ImportedRow], str]:
    """The roll column's dice, or else a title's if they fit, or else those that the rolls suggest."""
    low, high = entries[0].low, max(entry.high for entry in entries)
    digits = {digit for entry in entries for digit in f"{entry.low}{entry.high}"}
    faces = high // 11
    if low == 11 and high in (44, 66, 88) and digits <= set("12345678"[:faces]):  # d66 is an even 36

        def total(roll: int) -> int:
            return (roll // 10 - 1) * faces + roll % 10

        return [evolve(one, low=total(one.low), high=total(one.high)) for one in entries], f"1d{faces**2}"
    if (stated, low, high) in (("1d10", 0, 9), ("1d100", 0, 99)):  # the die's 0 is read as nought
        return entries, f"{stated}-1"
    if stated:
        return entries, stated
    if hinted and (parse(hinted).totals[0], parse(hinted).totals[-1]) == (low, high):
        return entries, hinted
    if (low, high) == (2, 20):
        return entries, "1d8+1d12"  # as the old books have it
    return entries, playable(dice_between(low, high) if low < high else f"1d{max(high, 1)}")
