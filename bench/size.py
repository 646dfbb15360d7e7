"""The large campaign beside the starter."""

import json
from functools import partial
from statistics import median

from bench.campaigns import starter
from bench.controls import PLAY, ROLL, UNDO, command
from bench.figures import alternate, grows, under, verdict
from bench.rig import BROWSERS

LONG_TASK_MS, FRAME_MS = 50, 16.7
# Row 7 of 2d6 and the Spoor column, so that both campaigns write the same roll.
SAME_ROLL = command("roll-encounter", lair="Run", typed=["3 4", "3"], roll_rest=True)
COUNT_WRITES = {
    "Page": """() => {
      window.written = 0;
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        written += JSON.stringify([key, value]).length;
        return put.call(this, value, key);
      };
    }""",
    "Foundry": """() => {
      window.written = 0;
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        if (data.includes('["modify"')) written += new Blob([data]).size;
        return send.call(this, data);
      };
    }""",
}


def lore():
    campaign = starter().campaign
    return command("recall-lore", monster=campaign.tokens[campaign.watch.in_view[0]].monster)


def click(host, control):
    time = host.until_card(control)
    host.press(UNDO)
    return time


def clicks(rig):
    for name in BROWSERS:
        pair = rig.pair(name)
        for what, control in (("an encounter", ROLL), ("the party's lore", lore())):
            times = alternate(*(partial(click, host, control) for host in pair), runs=21)
            yield grows(f"{name}: click to card, {what}, large beside starter", *times, 1.2)
            if control is ROLL:
                yield under(f"{name}: click to card, {what}, in one frame", times[1], FRAME_MS)


def opening(rig):
    for name in BROWSERS:
        times = alternate(*(host.reopen for host in rig.pair(name)), runs=5)
        yield grows(f"{name}: opening, large beside starter", *times, 1.2)


def written_by_a_roll(host, name):
    host.press(PLAY)
    click(host, SAME_ROLL)  # the first command of a sitting also makes a backup
    host.page.evaluate(COUNT_WRITES[name])
    host.press(SAME_ROLL)
    written = host.page.evaluate("written")
    host.press(UNDO)
    return written / 1000


def writes(rig):
    for name in BROWSERS:
        large, small = (written_by_a_roll(host, name) for host in rig.fresh_pair(name))
        *row, _goal = grows(f"{name}: written by one roll, large beside starter", large, small, unit="KB")
        yield [*row, verdict("the same, under 20 KB", large / small < 1.05 and large < 20)]


def longest_task(browser, host):
    """The most CPU time that one task took on the main thread, from `ready` until start-up is over."""
    browser.start_tracing(page=host.page, categories=["toplevel", "blink.user_timing"])
    host.reopen()
    host.page.wait_for_timeout(500)  # the referee then brings the chat and the guides up to date
    host.press(PLAY)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    ready = next(event for event in events if event["name"] == "world-ready")
    return max(
        event.get("tdur", 0) / 1000
        for event in events
        if (event["pid"], event["tid"]) == (ready["pid"], ready["tid"]) and event["ts"] > ready["ts"]
    )


def main_thread(rig):
    for campaign, host in zip(("large", "starter"), rig.pair("Foundry"), strict=True):
        longest = median(longest_task(rig.browser, host) for _ in range(3))
        yield under(f"Foundry: longest main-thread task at start, {campaign}", longest, LONG_TASK_MS)
