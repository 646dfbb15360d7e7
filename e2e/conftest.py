"""Fixtures for tests of the built files. Run `make dist` first."""

import os
import re
from contextlib import ExitStack

import pytest

from e2e.browser import DIST, PATIENCE, ROOT, chromium, is_local, seed_dice
from e2e.server import serving


@pytest.fixture(scope="session")
def dist():
    return DIST


@pytest.fixture(scope="session")
def samples():
    folder = ROOT.parent / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("The third-party sample files are not beside this checkout.")
    return folder


@pytest.fixture(scope="session")
def browser():
    # Optimising Python's interpreter takes half of a short test's processor time, and never pays it back.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def expected_errors():
    return []


@pytest.fixture
def expect_error(expected_errors):
    """Allows console errors that match a pattern."""
    return expected_errors.append


@pytest.fixture
def seed():
    """`SEED=7 make test` tries other dice. Override it with None for the system's."""
    return int(os.environ.get("SEED", 1))


@pytest.fixture
def new_context(browser, expected_errors, seed, serve):
    """Makes browser contexts that fail the test on an outside request or a console error.

    It takes `serve` so that the servers outlast the pages, which may still be fetching when a test ends.
    """
    contexts, outside, errors = [], [], []

    def make(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        if seed is not None:
            seed_dice(context, seed)
        context.on("request", lambda request: is_local(request.url) or outside.append(request.url))
        context.on(
            "console",
            lambda line: line.type == "error" and errors.append(f"{line.text} {line.location['url']}"),
        )
        context.on("weberror", lambda event: errors.append(f"{event.error.message}\n{event.error.stack}"))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert outside == []
    assert [
        error for error in errors if not any(re.search(pattern, error) for pattern in expected_errors)
    ] == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture
def serve():
    """Serves a folder on loopback, and gives its URL."""
    with ExitStack() as servers:
        yield lambda folder, prefix="/": servers.enter_context(serving(folder, prefix))


def pytest_xdist_auto_num_workers():
    """A browser test spends about a third of its time waiting."""
    return (os.cpu_count() or 1) + 1
