import json
from pathlib import Path
from random import Random

import jsonschema
import pytest

from pyrules import Game, Refusal
from tests.host import GM, Host
from tests.storage.schema import SCHEMA_FILE, schema

FORMAT_1 = (Path(__file__).parent / "format-1/small.foreboding.json").read_text()


def test_the_schema_is_current_and_describes_real_saves():
    assert json.loads(SCHEMA_FILE.read_text()) == schema(), "run: python -m tests.storage.schema"
    validator = jsonschema.Draft202012Validator(schema())
    migrated = Game.load(FORMAT_1).save()
    validator.validate(json.loads(migrated))
    validator.validate(json.loads(Game.new().save()))
    assert not validator.is_valid(json.loads(migrated.replace('"level":4', '"level":"high"')))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_saved_again_reads_the_same(encoding):
    text = json.dumps(json.loads(FORMAT_1), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert Game.load(text.encode(encoding)).save() == Game.load(FORMAT_1).save()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty"),
        (FORMAT_1[:5000], "cut off"),
        (b"\x89PNG\xff\xfe", "not a Foreboding save"),
        ("[" * 100_000, "not a Foreboding save"),
        ('{"format": "foreboding-campaign", "version": 1}', "has no “state”"),
        (FORMAT_1.replace('"version":1', '"version":3'), "newer Foreboding"),
    ],
    ids=["empty", "cut", "binary", "deep", "hollow", "newer"],
)
def test_what_is_not_a_save_is_refused_with_the_cause(content, why):
    with pytest.raises(Refusal, match=why):
        Game.load(content)


def test_a_damaged_entry_is_reported_and_kept_and_its_last_good_value_opens():
    saved = json.loads(FORMAT_1)
    saved["state"]["monsters"]["wight"]["threat"] = "high"
    game = Game.load(json.dumps(saved))
    (problem,) = game.problems
    assert "monsters/wight" in problem and "threat" in problem
    assert game.campaign == Game.load(FORMAT_1).campaign
    assert '"high"' in json.loads(Host.restored(game.save()).export())["set_aside"][0]["text"]


@pytest.mark.parametrize(
    ("kind", "id", "change", "why"),
    [
        ("regions", "fen", {"dice": "2d"}, "is not dice"),
        ("characters", "ada", {"monster_lore": 3}, "invalid value"),
        ("settings", "now", {"ruleset": {"dice": "d"}}, "is not dice"),
        ("monsters", "wight", {"facts": "It barks."}, "expected a list @ $.facts"),
        ("monsters", "wight", {"id": "moth"}, "not its key"),
    ],
)
def test_a_value_that_no_screen_could_use_counts_as_damage(kind, id, change, why):
    data = json.loads(FORMAT_1)
    data["state"][kind][id] |= change
    game = Game.load(json.dumps(data))
    (problem,) = game.problems
    assert why in problem
    assert game.campaign == Game.load(FORMAT_1).campaign


def test_an_edit_to_the_state_is_taken():
    saved = json.loads(FORMAT_1)
    saved["state"]["monsters"]["wight"]["name"] = "Bog Wight"
    assert Host.restored(json.dumps(saved)).game.campaign.monsters["wight"].name == "Bog Wight"


def test_a_save_that_is_as_we_wrote_it_reads_the_same_as_one_that_is_checked():
    game = Game.new("Ünïcode\t“tabs”", seed=3)
    game.send("add-monster", {"name": "Бука"})
    game.send("remove-monsters", {"ids": ["бука"], "sure": True})
    text = game.save()
    assert Game.load(text).save() == Game.load(json.dumps(json.loads(text))).save() == text


def test_an_edit_in_place_is_checked():
    text = Game.new().save().replace('"level":4', '"level":"high"')
    assert len(Game.load(text).problems) == 2, "in the history, and in the state"


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("seed", range(60))
def test_a_save_with_any_value_spoiled_is_refused_or_opens_and_draws(seed):
    random, saved = Random(seed), json.loads(FORMAT_1)
    holder, key = random.choice(list(places(saved["state"] if seed % 2 else saved)))
    holder[key] = random.choice([None, -1, 1e99, "", "x\n", [], {}, [[]], True])
    try:
        text = Game.load(json.dumps(saved)).save()
    except Refusal:
        return
    host = Host.restored(text)
    assert host.call("view", viewer=GM, place={"screen": "play"}).keys() <= {"html", "refused"}
    assert host.send("roll-encounter", lair="Run").keys() & {"put", "refused"}
