"""The dice of the built files. A snapshot freezes whatever randomness it holds, so this is checked there."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest

from e2e.runtime.pyscript import open_page, run_python
from e2e.runtime.worker import open_starter, start_python

ROLLS = """
from pyrules.dice import Dice
dice = Dice()
result = {
    faces: [n for _ in range(200) for n in dice.roll(f"100d{faces}", "").results]
    for faces in (4, 6, 8, 10, 12, 20, 100)
}
"""
FIRST_DRAWS = """
import random
from pyrules.dice import Dice
result = [Dice().roll("20d20", "").results, Dice().sample(range(1000), 10), random.random()]
"""


@pytest.fixture
def seed():
    return None


def is_even(results, outcomes):
    """Chi-squared, by Wilson and Hilferty's approximation. Fair dice fail once in a thousand million."""
    counts, expected = Counter(results), len(results) / outcomes
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    spread = 2 / (9 * (outcomes - 1))
    return len(counts) == outcomes and (statistic / (outcomes - 1)) ** (1 / 3) < 1 - spread + 6 * sqrt(spread)


def test_the_measure_catches_a_loaded_die():
    fair = [1, 2, 3, 4, 5, 6] * 3300
    assert is_even(fair, 6)
    assert not is_even(fair + [6] * 500, 6)


def test_the_pages_dice_are_fair_and_independent(page, dist):
    open_page(page, dist)
    rolls = run_python(page, ROLLS)
    for faces, results in rolls.items():
        assert set(results) == set(range(1, int(faces) + 1))
        assert is_even(results, int(faces)), faces
    assert is_even(list(pairwise(rolls["6"]))[::2], 36)


def test_two_fresh_pages_share_no_randomness(new_context, dist):
    first, second = (run_python(open_page(new_context().new_page(), dist), FIRST_DRAWS) for _ in range(2))
    assert [one == other for one, other in zip(first, second, strict=True)] == [False] * 3


def encounter_dice(page, checks):
    return page.evaluate(
        """async (checks) => {
          const rolls = [];
          for (let check = 0; check < checks; check++) {
            const { posts } = await send("roll-encounter");
            rolls.push(...posts.flatMap((post) => post.rolls ?? []));
            await send("undo");
          }
          return rolls;
        }""",
        checks,
    )


def test_the_workers_dice_are_fair_and_differ_between_starts(page, serve, dist):
    starts = []
    for _ in range(2):
        start_python(page, serve, serve(dist / "module"))
        open_starter(page)
        rolls = encounter_dice(page, 150)
        starts.append([result for roll in rolls if roll["faces"] == 6 for result in roll["results"]])
    assert starts[0][:20] != starts[1][:20]
    assert len(starts[0]) >= 150
    assert is_even(starts[0] + starts[1], 6)


@pytest.mark.parametrize("seed", [3])
def test_the_tests_seed_repeats_the_dice_of_the_page_and_the_worker(page, new_context, serve, dist):
    on_page, in_worker = [], []
    for _ in range(2):
        on_page.append(run_python(open_page(new_context().new_page(), dist), FIRST_DRAWS)[:2])
        start_python(page, serve, serve(dist / "module"))
        open_starter(page)
        in_worker.append(encounter_dice(page, 20))
    assert on_page[0] == on_page[1]
    assert in_worker[0] == in_worker[1] != []
