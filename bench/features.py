"""Every other feature, on each host, in the large campaign and in the starter."""

from functools import partial
from statistics import median

from bench.campaigns import bestiary_file, starter, table_file
from bench.controls import APPLY, EXPORT, PLAY, ROLL, UNDO, command, show, upload
from bench.figures import amount, in_turns
from bench.rig import HOSTS

HEADINGS = ["Milliseconds", *(f"{host}, {size}" for host in HOSTS for size in ("starter", "large"))]


def catalogue():
    """By name: the controls that are timed, then those that come before and after."""
    campaign = starter().campaign
    region = campaign.regions[campaign.watch.region]
    row = next(row for row in region.rows if row.monster)
    monster, character = row.monster, campaign.party[0].id
    grid, bestiary = show("region", id=region.id), show("bestiary")
    cell = {"region": region.id, "row": row.id, "column": "Spoor"}

    def look(screen, **place):
        return [show(screen, **place)], [], []

    def change(control, screen=PLAY):
        return [control], [screen], [UNDO]

    return {
        "Roll an encounter": change(ROLL),
        "Roll lore": change(command("recall-lore", monster=monster)),
        "Undo": ([UNDO], [ROLL], []),
        "Reveal a fact": change(command("reveal", monster=monster, piece="Fact")),
        "Gain a level": change(command("save-character", id=character, name="Agnes", level="9")),
        "Find a monster to show": look("play", q="wi"),
        "Who knows what": look("token", monster=monster),
        "Field guide": look("guide", character=character),
        "Search a field guide": look("guide", character=character, q="water"),
        "Ledger": look("ledger"),
        "Log": look("log"),
        "Odds": look("odds"),
        "Regions": look("regions"),
        "Grid editor": look("region", id=region.id),
        "Edit a cell": change(command("set-cell", **cell, text="A torn boot"), grid),
        "Redraw a cell": change(command("redraw-cell", **cell), grid),
        "Build a region": change(command("build-region")),
        "Bestiary": look("bestiary"),
        "Search the bestiary": look("bestiary", q="wi"),
        "Edit a monster": change(
            command("edit-monster", id=monster, threat="7"), show("monster", id=monster)
        ),
        "Edit every monster": change(command("edit-monsters", everything=True, territory="Fen"), bestiary),
        "Import a d20 table": ([upload(table_file()), APPLY], [], [UNDO]),
        "Import 200 monsters": ([upload(bestiary_file(200)), APPLY], [], [UNDO]),
        "Print the grid": look("print", sheet="grid"),
        "Print a field guide": look("print", sheet="guide", character=character),
        "Export the bestiary": ([command("export-bestiary")], [PLAY], []),
        "Export the save file": ([EXPORT], [PLAY], []),
    }


def use(host, timed, before, after):
    for control in before or [PLAY]:
        host.press(control)
    time = sum(map(host.press, timed))
    for control in after:
        host.press(control)
    return time


def cell(times):
    """The first use is given too, if it is noticeably slower."""
    first, usual = times[0], median(times[1:] or times)
    return f"{amount(usual)} ({amount(first)})" if first > max(2 * usual, 100) else amount(usual)


def features(rig):
    hosts = [host for name in HOSTS for host in reversed(rig.fresh_pair(name))]
    for name, controls in catalogue().items():
        results = in_turns(*(partial(use, host, *controls) for host in hosts), runs=1)
        if max(results)[0] < 3000:
            more = in_turns(*(partial(use, host, *controls) for host in hosts), runs=3)
            results = [first + rest for first, rest in zip(results, more, strict=True)]
        yield [name, *map(cell, results)]
    yield ["Restore a save file", *(amount(ms) for name in HOSTS for ms in rig.restored_in[name][::-1])]
