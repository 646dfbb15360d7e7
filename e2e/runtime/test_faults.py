"""A runtime file that is missing or cut off is named, and a dead worker is noticed."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect

from e2e.browser import ROOT
from e2e.runtime.pyscript import run_python
from e2e.runtime.worker import open_starter, start_python

SHOW_ODDS = 'python.call({ op: "view", viewer: { gm: true, characters: [] }, place: { screen: "odds" } })'
BUSY_WORKER = """import { answerCalls } from "./answer-calls.js";
answerCalls((busyMs) => {
  if (busyMs === null) return new Promise(() => close());
  for (const end = Date.now() + busyMs; Date.now() < end; );
  return "done";
});"""
# The watcher's seconds are counted out by hand: 6 after each pulse while it is busy, then until it gives up.
WATCH_BUSY_WORKER = """async () => {
  let tick, pulse;
  window.setInterval = (each) => (tick = each);
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  const beating = new Promise((resolve) => Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) { set.call((pulse = this), () => resolve(listener())); },
  }));
  const { WatchedWorker } = await import("./watched-worker.js");
  const worker = new WatchedWorker(new URL("busy.js", location));
  await beating;
  const busy = worker.call(2500);
  for (let beat = 0; beat < 2; beat++) {
    for (let second = 0; second < 6; second++) tick();
    await new Promise((resolve) => pulse.addEventListener("message", resolve));
  }
  const answer = await busy;
  const dying = worker.call(null).catch((error) => error.constructor.name);
  let seconds = 0;
  for (; !worker.stopped && seconds < 20; seconds++) {
    if (seconds < 2) await new Promise((resolve) => setTimeout(resolve, 1500));
    tick();
  }
  return [answer, worker.stopped && (await dying), seconds];
}"""


def cut_off(file):
    os.truncate(file, 100_000)
    os.utime(file, (0, 0))  # HTTP dates a file to the second, and the mended one must be newer


HARM = {"missing": os.remove, "cut off": cut_off}


def harmed_copy(folder, copy, part, harm):
    shutil.copytree(folder, copy, dirs_exist_ok=True)
    file = next(copy.rglob(f"{part}[-.]*"))
    HARM[harm](file)
    return file.name


def test_the_worker_names_each_bad_file_and_starts_once_mended(page, serve, dist, tmp_path, expect_error):
    expect_error("404|worker.js")
    for part in ("worker", "interpreter", "memory"):
        for harm in HARM:
            name = harmed_copy(dist / "module" / "python", tmp_path / "python", part, harm)
            with pytest.raises(Error, match=f"{name} is .*{harm}"):
                start_python(page, serve, serve(tmp_path))
    shutil.copytree(dist / "module", tmp_path, dirs_exist_ok=True)
    start_python(page, serve, serve(tmp_path))
    assert "Roll encounter" in open_starter(page)
    progress = page.evaluate("progress")
    assert progress == sorted(set(progress))
    assert 0 < progress[0] < progress[-1] <= 1


@pytest.mark.parametrize("harm", HARM)
def test_the_first_roll_needs_no_library_and_its_first_use_names_it(
    page, serve, dist, tmp_path, expect_error, harm
):
    expect_error(".")  # Pyodide reports at length why it stopped
    name = harmed_copy(dist / "module" / "python", tmp_path / "python", "library", harm)
    start_python(page, serve, serve(tmp_path))
    open_starter(page)
    assert page.evaluate("send('roll-encounter')")["posts"]
    with pytest.raises(Error, match=f"{name} is {harm}"):
        page.evaluate(SHOW_ODDS)


def test_a_library_that_is_late_is_fetched_at_its_first_use(page, serve, dist, tmp_path, expect_error):
    expect_error("404")
    name = harmed_copy(dist / "site", tmp_path, "library", "missing")
    (tmp_path / "service-worker.js").write_text("")
    page.goto(serve(tmp_path))
    page.get_by_role("button", name="Roll encounter").click()
    expect(page.locator("article.foreboding-card").first).to_be_visible()
    shutil.copy(dist / "site" / name, tmp_path)
    assert run_python(page, "import icepool; result = str(icepool.d6.mean())") == "7/2"


def test_a_busy_worker_is_waited_for_and_one_that_dies_in_mid_call_is_noticed(page, serve, tmp_path):
    shutil.copytree(ROOT / "web" / "runtime", tmp_path, dirs_exist_ok=True)
    (tmp_path / "busy.js").write_text(BUSY_WORKER)
    page.goto(serve(tmp_path))
    assert page.evaluate(WATCH_BUSY_WORKER) == ["done", "WorkerStopped", 8]


@pytest.mark.parametrize("harm", HARM)
def test_the_hosted_page_names_a_bad_file_and_retries(new_context, serve, dist, tmp_path, expect_error, harm):
    expect_error("404|memory-")
    name = harmed_copy(dist / "site", tmp_path, "memory", harm)
    page = new_context().new_page()
    page.goto(serve(tmp_path))
    expect(page.get_by_text(f"{name} is {harm}")).to_be_visible()
    shutil.copy(dist / "site" / name, tmp_path)
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("html")).to_have_attribute("data-ready", "")


@pytest.mark.parametrize("end", [5_000_001, -500_000])
def test_a_download_of_the_page_that_stopped_early_says_so(page, dist, tmp_path, expect_error, end):
    expect_error("cut off")
    copy = tmp_path / "foreboding.html"
    copy.write_bytes((dist / copy.name).read_bytes()[:end])
    page.goto(copy.as_uri())
    expect(page.get_by_text("is cut off or damaged")).to_be_visible()
