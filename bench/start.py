"""Start-up, from an empty cache, beside stock Pyodide and PyScript."""

import subprocess
from contextlib import ExitStack
from functools import cache, partial

from bench import hosts
from bench.campaigns import FOLDER
from bench.figures import alternate, faster, under
from bench.network import link
from e2e.browser import DIST, ROOT
from e2e.runtime.worker import open_starter, start_python
from e2e.server import serving

RUNS = 3
MOST_MEGABYTES = {"module.zip": 9, "foreboding.html": 12}
UNTIL_NOTICED = """async () => {
  const start = performance.now();
  await send("roll-encounter").then(() => Promise.reject(new Error("It lived.")), () => {});
  return performance.now() - start;
}"""
FIRST_RESULT = """async () => {
  const { posts } = await send("roll-encounter");
  if (!posts[0].html) throw new Error("No card.");
  return performance.now() - startedAt;
}"""


@cache
def stock():
    """It holds a `module` and a `site`, as dist/ does."""
    subprocess.run(["node", "bench/stock/build.js"], cwd=ROOT, check=True)
    return FOLDER / "stock"


def page_start(browser, url):
    with hosts.page(browser, url) as page:
        return page.started_in


def worker_start(browser, url):
    with hosts.new_context(browser) as context, ExitStack() as servers:
        page = context.new_page()
        start_python(page, lambda *where: servers.enter_context(serving(*where)), url)
        open_starter(page)
        return page.evaluate(FIRST_RESULT)


def module_start(rig):
    with hosts.foundry(rig.browser) as ours, hosts.foundry(rig.browser, stock() / "module") as theirs:
        times = alternate(ours.first_result, theirs.first_result, runs=RUNS)
    yield faster("Foundry: empty cache to first result, beside stock Pyodide", *times, 6)


def one_file_start(rig):
    with serving(stock() / "site") as theirs:
        starts = (partial(page_start, rig.browser, url) for url in (hosts.ONE_FILE, theirs))
        times = alternate(*starts, runs=RUNS)
    yield faster("One-file page: navigation to `data-ready`, beside stock PyScript", *times, 5)


def first_visit(rig):
    for name, start, folder in (("module", worker_start, "module"), ("hosted page", page_start, "site")):
        serve = partial(serving, handler=link(25))
        with serve(DIST / folder) as ours, serve(stock() / folder) as theirs:
            times = alternate(*(partial(start, rig.browser, url) for url in (ours, theirs)), runs=2)
        yield faster(f"First visit at 25 Mbit/s: {name}, beside stock", *times, 2)


def sizes(_rig):
    for name, most in MOST_MEGABYTES.items():
        yield under(f"`{name}`", (DIST / name).stat().st_size / 1e6, most, "MB")


def dead_worker(rig):
    """The worker ends after it has run a command, and before it has answered."""
    with serving(ROOT) as url, hosts.new_context(rig.browser) as context:
        page = context.new_page()
        page.goto(f"{url}web/runtime/")
        start_python(page, None, f"{url}dist/module/")
        open_starter(page)
        page.workers[0].evaluate("void (postMessage = () => close())")
        yield under(
            "A worker that dies in mid-command is noticed", page.evaluate(UNTIL_NOTICED) / 1000, 10, "s"
        )
