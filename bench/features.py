"""Every feature, on each host, in the large campaign and in the starter."""

from statistics import median

from bench.catalogue import catalogue, rulesets
from bench.controls import PLAY
from bench.figures import amount
from bench.rig import BROWSERS, HOSTS

HEADINGS = ["Milliseconds", *(f"{host}, {size}" for host in HOSTS for size in ("starter", "large"))]
HEADINGS += [f"Longest task: {host}" for host in BROWSERS]
RUNS, REPEATED_UNDER_MS = 4, 300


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
    times = [cell([time for time, _task in uses]) if uses else "" for uses in results]
    pairs = zip(results[::2], results[1::2], BROWSERS, strict=False)
    tasks = [max(task for _time, task in (*small, *large)) for small, large, _host in pairs]
    return [name, *times, *(amount(task) if task else "" for task in tasks)]


def features(rig):
    """Foundry's large campaign sits out the rulesets, since each choice republishes all its guides."""
    hosts = [host for name in HOSTS for host in reversed(rig.fresh_pair(name))]
    for name, controls in catalogue().items():
        results = {host: [] for host in hosts}
        wanted = [host for host in hosts if name not in rulesets() or host is not rig.pair("Foundry")[0]]
        for _run in range(RUNS):
            for host in wanted:
                results[host].append(use(host, *controls))
            wanted = [host for host in wanted if results[host][-1][0] < REPEATED_UNDER_MS]
        yield row(name, list(results.values()))
    yield row("Restore a save file", [[one] for name in HOSTS for one in reversed(rig.restores[name])])
