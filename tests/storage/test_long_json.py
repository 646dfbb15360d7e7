import json
from random import Random

import pytest

from pyrules.steps import finish
from pyrules.storage import long_json

DATA = {"a": [1, -2.5e3, None, {"b]": 'x\\"}', "": [[], {}]}, [True] * 9], "Бука": {"c": {"d": 123456789}}}


def parse(text):
    return finish(long_json.parse(text))


def outcome(read, text):
    try:
        return read(text)
    except json.JSONDecodeError:
        return "broken"


@pytest.mark.parametrize("window", [2, 7, 30, 1000])
def test_it_reads_and_refuses_what_json_loads_does(window, monkeypatch):
    monkeypatch.setattr(long_json, "WINDOW", window)
    random = Random(window)
    for whole in (json.dumps(DATA), json.dumps(DATA, indent=1, ensure_ascii=False)):
        assert parse(whole) == DATA
        for at in range(len(whole)):
            for text in (whole[:at], whole[:at] + random.choice(["", *',:"]}[{ 1']) + whole[at + 1 :]):
                assert outcome(parse, text) == outcome(json.loads, text), text


@pytest.mark.parametrize("window", [4, 1000])
def test_deep_text_is_refused_before_it_is_parsed(window, monkeypatch):
    monkeypatch.setattr(long_json, "WINDOW", window)
    with pytest.raises(ValueError, match=r"^$"):
        parse("[" * 100 + "]" * 100)
