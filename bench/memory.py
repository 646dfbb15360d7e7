"""Memory after 1,200 commands, beside 400."""

from itertools import cycle, islice

from bench import hosts
from bench.campaigns import starter
from bench.controls import ROLL, command
from bench.figures import grows, verdict
from e2e.browser import DIST, ROOT
from e2e.runtime.worker import open_starter, start_python
from e2e.server import Files, serving
from pyrules.lore.rulesets.base import is_secret

BATCH, BATCHES = 400, 3
IDLE_MS = 2000  # the page makes its checkpoints in a pause
MEASURE = "performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes / 1e6)"
IN_WORKER = """async (controls) => {
  for (const { command, args } of controls) {
    const { refused } = await send(command, args);
    if (refused) throw new Error(refused);
  }
  await python.call({ op: "checkpoint" });
}"""


class Isolated(Files):
    """Only an isolated page may measure its memory."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


def play():
    """Round the starter's regions and monsters, for ever."""
    campaign = starter().campaign
    monsters = cycle(id for id, monster in campaign.monsters.items() if not is_secret(monster))
    for region in cycle([*campaign.regions]):
        yield command("hide-token")
        for _ in range(5):
            yield from (ROLL, ROLL, command("pass-turn", quiet=True))
            yield command("recall-lore", monster=next(monsters))
        yield command("enter-region", region=region)


def measured(name, page, send):
    controls, sizes = play(), []
    for batch in range(1, BATCHES + 1):
        send(list(islice(controls, BATCH)))
        if batch in (1, BATCHES):
            sizes.append(page.evaluate(MEASURE))
    early, late = sizes
    *row, _goal = grows(f"{name}: memory after 1,200 commands, beside 400", late, early, unit="MB")
    return [*row, verdict("no growth, under 150 MB", late / early < 1.05 and late < 150)]


def on_the_page(browser):
    with serving(DIST, handler=Isolated) as url, hosts.page(browser, f"{url}foreboding.html") as host:

        def send(controls):
            host.press_all(controls)
            host.page.wait_for_timeout(IDLE_MS)

        return measured("Page", host.page, send)


def in_the_worker(browser):
    with serving(ROOT, handler=Isolated) as url, hosts.new_context(browser) as context:
        page = context.new_page()
        page.goto(f"{url}web/runtime/")
        start_python(page, None, f"{url}dist/module/")
        open_starter(page)
        return measured("Foundry's worker", page, lambda controls: page.evaluate(IN_WORKER, controls))


def memory(rig):
    yield on_the_page(rig.browser)
    yield in_the_worker(rig.browser)
