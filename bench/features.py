"""Every feature, on each host, in the large campaign and in the starter."""

from functools import partial
from statistics import median

from bench.catalogue import catalogue
from bench.controls import PLAY
from bench.figures import amount, in_turns
from bench.rig import BROWSERS, HOSTS

HEADINGS = ["Milliseconds", *(f"{host}, {size}" for host in HOSTS for size in ("starter", "large"))]
HEADINGS += [f"Longest task: {host}" for host in BROWSERS]
REPEATED_UNDER_MS = 400


def use(host, timed, before, after):
    """The time that it took, and its longest task on the main thread."""
    for control in before or [PLAY]:
        host.press(control)
    host.longest_task()
    time = sum(map(host.press, timed))
    task = host.longest_task()
    for control in after:
        host.press(control)
    return time, task


def cell(times):
    """The first use is given too, if it is noticeably slower."""
    first, usual = times[0], median(times[1:] or times)
    return f"{amount(usual)} ({amount(first)})" if first > max(2 * usual, 100) else amount(usual)


def row(name, results):
    """`results` has each host's uses, in the starter and then in the large campaign."""
    times = [cell([time for time, _task in uses]) for uses in results]
    pairs = zip(results[::2], results[1::2], BROWSERS, strict=False)
    tasks = [max(task for _time, task in (*small, *large)) for small, large, _host in pairs]
    return [name, *times, *(amount(task) if task else "" for task in tasks)]


def features(rig):
    hosts = [host for name in HOSTS for host in reversed(rig.fresh_pair(name))]
    for name, controls in catalogue().items():
        uses = [partial(use, host, *controls) for host in hosts]
        results = in_turns(*uses, runs=1)
        if median(first for [(first, _task)] in results[:4]) < REPEATED_UNDER_MS:
            results = [first + rest for first, rest in zip(results, in_turns(*uses, runs=3), strict=True)]
        yield row(name, results)
    yield row("Restore a save file", [[one] for name in HOSTS for one in reversed(rig.restores[name])])
