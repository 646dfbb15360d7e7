import doctest
from pathlib import Path


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(
        str(Path(__file__).parents[1] / "docs/python-api.md"), module_relative=False
    )
    assert tried > 20 and not failed
