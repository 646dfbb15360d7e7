import pytest

from e2e.page.tab import Tab


@pytest.fixture
def new_tab(new_context):
    """Opens the one-file page in a fresh profile, with the network off."""

    def make(script=None, **options):
        context = new_context(offline=True, **options)
        if script:
            context.add_init_script(script)
        return Tab(context.new_page())

    return make


@pytest.fixture
def tab(new_tab):
    return new_tab()
