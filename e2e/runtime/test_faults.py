"""A runtime file that is missing or cut off is named, and a dead worker is noticed."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect

from e2e.runtime.worker import open_starter, start_python


def cut_off(file):
    os.truncate(file, 500_000)
    os.utime(file, (0, 0))  # HTTP dates a file to the second, and the mended one must be newer


HARM = {"missing": os.remove, "cut off": cut_off}


def harmed_copy(folder, copy, part, harm):
    shutil.copytree(folder, copy, dirs_exist_ok=True)
    file = next(copy.rglob(f"{part}[-.]*"))
    HARM[harm](file)
    return file.name


def test_the_worker_names_each_bad_file_and_starts_once_mended(page, serve, dist, tmp_path, expect_error):
    expect_error("404|worker.js")
    for part in ("worker", "interpreter", "memory", "library"):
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


def test_a_worker_that_dies_in_silence_is_noticed(page, serve, dist):
    page.clock.install()
    start_python(page, serve, serve(dist / "module"))
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(close)")
    page.evaluate("() => { window.cause = send('undo').catch((error) => error.constructor.name) }")
    page.clock.fast_forward(11_000)
    assert page.evaluate("cause") == "PythonStopped"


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


def test_a_download_of_the_page_that_stopped_early_says_so(page, dist, tmp_path, expect_error):
    expect_error("cut off")
    copy = tmp_path / "foreboding.html"
    copy.write_bytes((dist / copy.name).read_bytes()[:8_000_001])
    page.goto(copy.as_uri())
    expect(page.get_by_text("is cut off or damaged")).to_be_visible()
