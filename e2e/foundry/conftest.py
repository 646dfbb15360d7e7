import shutil

import pytest

from e2e.foundry.table import Table


@pytest.fixture(scope="session")
def module(dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("module")
    shutil.unpack_archive(dist / "module.zip", folder)
    return folder


@pytest.fixture
def new_table(module, new_context):
    tables = []

    def make(module=module, **options):
        tables.append(Table(module, new_context, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def generation():
    return 14


@pytest.fixture
def table(new_table, generation):
    return new_table(generation=generation)


@pytest.fixture
def gm(table):
    return table.begin()
