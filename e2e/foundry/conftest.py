import shutil

import pytest

from e2e.foundry.stand_in import StandIn


@pytest.fixture(scope="session")
def module(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("module")
    shutil.unpack_archive(dist / "module.zip", folder)
    return folder


@pytest.fixture
def new_foundry(module, new_context):
    started = []

    def make(module=module, **options):
        started.append(StandIn(module, new_context, **options))
        return started[-1]

    yield make
    for foundry in started:
        foundry.close()


@pytest.fixture
def generation():
    return 14


@pytest.fixture
def foundry(new_foundry, generation):
    return new_foundry(generation=generation)


@pytest.fixture
def gm(foundry):
    return foundry.begin()
