import pytest

from e2e.page.table import Table


@pytest.fixture
def new_table(new_context):
    """Opens the one-file page in a fresh profile, with the network off."""

    def make(script=None, **options):
        context = new_context(offline=True, **options)
        if script:
            context.add_init_script(script)
        return Table(context.new_page())

    return make


@pytest.fixture
def table(new_table):
    return new_table()
