"""A grid of several pages is advised on, and charted, as a whole."""

from attrs import evolve

from pyrules import GM
from pyrules.model.regions import Cell
from pyrules.protocol import view_context
from pyrules.views.screens import show
from tests.table import FEN, row, table


def long_fen():
    rows = [row(f"r{n}", n, n, "wight") for n in range(1, 150)]
    last = row("last", 150, 160, "moth", traces=(Cell("R1 first trace."), Cell("Dust")))
    return table(evolve(FEN, dice="1d160", rows=(*rows, last)))


def test_w10_a_trace_that_is_shared_with_another_page_is_pointed_out():
    html = show(view_context(long_fen(), GM, {"screen": "region", "id": "fen"}))
    assert html.count("Row 150–160 has this trace in the same column") == 1


def test_the_odds_are_charted_a_page_at_a_time_on_one_scale():
    first, second = (show(view_context(long_fen(), GM, {"screen": "odds", "rows": n})) for n in (1, 2))
    assert "100 · Fen Wight" in first and "101 · Fen Wight" not in first and "width: 9.09%" in first
    assert "101 · Fen Wight" in second and "150–160 · Ash Moth" in second
