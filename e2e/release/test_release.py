"""What people install: the wheel and the repository, each into a clean environment outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.runtime.worker import open_starter, start_python
from pyrules.version import __version__

REPOSITORY = "https://example.test/someone/foreboding"

# Installing is slow, so one process runs all of these.
pytestmark = pytest.mark.xdist_group("release")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def repository_at(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, dist, tmp_path_factory):
    """The environment's bin folder. Nothing else is on PATH when the wheel is installed, so no Node is."""
    folder = tmp_path_factory.mktemp(request.param)
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    programs = folder / "venv" / "bin"
    if request.param == "wheel":
        source, settings = dist / f"foreboding-{__version__}-py3-none-any.whl", {"PATH": str(programs)}
    else:
        source, settings = repository_at(folder / "repository"), {"REPOSITORY_URL": REPOSITORY, "QUICK": "1"}
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", source, cwd=folder, env=os.environ | settings)
    return programs


def foreboding(programs, home, *arguments, **settings):
    settings |= {"PATH": str(programs), "HOME": str(home)}
    return run(programs / "foreboding", *arguments, cwd=home, env=settings)


def test_play_opens_a_page_that_rolls(installed, tmp_path, new_context):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    foreboding(installed, tmp_path, "play", BROWSER=str(browser))
    url = (tmp_path / "opened").read_text()
    assert url == (tmp_path / "Foreboding" / "foreboding.html").as_uri()

    page = new_context(offline=True).new_page()
    page.goto(url)
    page.wait_for_selector("html[data-ready]")
    page.get_by_role("button", name="Roll encounter").click()
    expect(page.locator("article.foreboding-card").first).to_be_visible()


def test_install_gives_a_module_that_works(installed, tmp_path, page, serve):
    foreboding(installed, tmp_path, "install", tmp_path)
    module = tmp_path / "Data" / "modules" / "foreboding"
    manifest = json.loads((module / "module.json").read_text())
    named = [*manifest["esmodules"], manifest["license"]]
    named += [style["src"] for style in manifest["styles"]] + [
        words["path"] for words in manifest["languages"]
    ]
    assert [name for name in named if not (module / name).is_file()] == []
    start_python(page, serve, serve(module))
    assert "Roll encounter" in open_starter(page)


def test_one_version_everywhere(installed, tmp_path, dist):
    assert foreboding(installed, tmp_path, "--version") == f"foreboding {__version__}\n"
    manifest = (dist / "module.json").read_bytes()
    assert ZipFile(dist / "module.zip").read("module.json") == manifest
    assert json.loads(manifest)["version"] == __version__
    assert __version__ in (dist / "foreboding.html").read_text("utf-8")


@pytest.mark.parametrize("installed", ["git"], indirect=True)
def test_a_release_links_to_the_repository_that_built_it(installed, tmp_path):
    foreboding(installed, tmp_path, "install", tmp_path)
    manifest = json.loads(Path(tmp_path, "Data/modules/foreboding/module.json").read_text())
    assert manifest["manifest"] == f"{REPOSITORY}/releases/latest/download/module.json"
    assert manifest["download"] == f"{REPOSITORY}/releases/download/v{__version__}/module.zip"
    assert "verified" not in manifest["compatibility"]


def test_every_built_file_carries_the_notices(dist):
    notices = ZipFile(dist / "module.zip").read("NOTICES.txt").decode()
    for words in (
        "MPL-2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "Open Font License",
        "CC BY",
    ):
        assert words in notices
    assert notices.encode() in (dist / "foreboding.html").read_bytes()
    assert notices.encode() == (dist / "site" / "NOTICES.txt").read_bytes()


def test_the_downloads_stay_small(dist):
    """After `make dist`. The quicker builds compress less."""
    assert (dist / "module.zip").stat().st_size <= 9_000_000
    assert (dist / "foreboding.html").stat().st_size <= 12_000_000
