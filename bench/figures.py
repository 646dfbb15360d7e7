"""Measuring, and the tables that come of it."""

from statistics import median
from time import perf_counter

GOAL_HEADINGS = ["Measure", "Ours", "Beside", "Ratio", "Goal"]
LONGEST_FREEZE_MS = 200


def in_turns(*measures, runs):
    """Each measure's results. They take turns, so that the machine's moods fall on all alike."""
    return list(zip(*([measure() for measure in measures] for _ in range(runs)), strict=True))


def alternate(*measures, runs):
    return [median(results) for results in in_turns(*measures, runs=runs)]


def timed(work, *arguments, **options):
    """In milliseconds."""
    start = perf_counter()
    work(*arguments, **options)
    return (perf_counter() - start) * 1000


def amount(value, unit=""):
    return f"{value:,.{1 if value < 100 else 0}f} {unit}".strip()


def verdict(goal, met):
    return f"{goal}: {'met' if met else '**missed**'}"


def faster(measure, ours, stock, times):
    goal = verdict(f"{times}× faster" if times > 1 else "faster", stock / ours >= times)
    return [measure, amount(ours, "ms"), amount(stock, "ms"), f"{stock / ours:.2f}× faster", goal]


def grows(measure, large, small, most=None, unit="ms"):
    goal = verdict(f"at most {most}×", large / small <= most) if most else ""
    return [measure, amount(large, unit), amount(small, unit), f"{large / small:.2f}×", goal]


def under(measure, value, most, unit="ms"):
    return [measure, amount(value, unit), "", "", verdict(f"at most {most} {unit}", value <= most)]


def print_table(headings, rows):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
