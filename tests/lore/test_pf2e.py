"""Pathfinder 2e's Recall Knowledge (C8)."""

import json
import re

import pytest
from attrs import evolve

from pyrules import GM, Frequency, Outcome, Refusal, Study, Typed
from pyrules.lore.checks import next_check
from pyrules.model.party import Skill
from tests.host import Host
from tests.lore.playing import drawn, playing, token_click
from tests.table import ADA, MOTH, WIGHT, click, handle, notes, pieces, put, roll

SKILLS = {
    "arcana": 9,
    "crafting": 11,
    "nature": 4,
    "occultism": 3,
    "religion": 7,
    "society": 2,
    "fey lore": 12,
}
EZREN = evolve(ADA, skills=tuple(Skill(*pair) for pair in SKILLS.items()))


def game_of(*values, **wight):
    return playing("pf2e", EZREN, *values, **{"frequency": Frequency.COMMON} | wight)


def terms_of(**wight):
    return next_check(game_of().campaign, EZREN, evolve(WIGHT, **wight))


def again(game, *dice):
    return game.do(Study("ada", handle(game)), dice=Typed(*dice, seed=0)).cards[0]


def test_c8_the_dc_by_level_and_rarity():
    by_level = "13 14 15 16 18 19 20 22 23 24 26 27 28 30 31 32 34 35 36 38 39 40 42 44 46 48 50 50"
    assert [terms_of(threat=level).difficulty for level in range(-1, 27)] == list(map(int, by_level.split()))
    assert [terms_of(frequency=one).difficulty - 18 for one in Frequency] == [0, 2, 5, 5, 10, 10]


@pytest.mark.parametrize(
    ("wight", "skill"),
    [
        ({}, "religion"),
        ({"tags": ("construct", "mindless")}, "crafting"),
        ({"tags": ("animal",), "type": "Beast"}, "nature"),
        ({"tags": ("humanoid", "undead")}, "religion"),
        ({"type": "Monstrosity"}, "arcana"),
        ({"type": "Fey"}, "fey lore"),
    ],
)
def test_c8_the_best_skill_that_fits(wight, skill):
    assert terms_of(**wight).skill == Skill(skill, SKILLS[skill])


@pytest.mark.parametrize(
    ("level", "degrees"),
    [
        (3, "0111111111" + "2222222223"),
        (9, "0000000001" + "1111111123"),
        (-1, "0111122222" + "2222233333"),
        (20, "0" * 19 + "1"),
    ],
)
def test_c8_ten_over_ten_under_and_natural_rolls(level, degrees):
    terms = terms_of(threat=level)
    assert "".join(str(terms.rules.outcomes.index(terms.outcome(die))) for die in range(1, 21)) == degrees


def test_c8_what_each_outcome_gives():
    told = {one: click(game_of(), "ada", one)[0].notes for one in Outcome}
    assert [note.true for note in told[Outcome.SUCCESS]] == [True] * 5
    assert pieces(told[Outcome.CRITICAL_SUCCESS])[4:] == ["Fact", "Fact", "Rumor"]
    assert told[Outcome.FAILURE] == ()
    assert {note.true for note in told[Outcome.CRITICAL_FAILURE]} == {False}
    assert not any(note.certain for some in told.values() for note in some)


def test_c8_the_player_sees_no_die_and_no_outcome():
    game = game_of()
    (card,) = click(game, "ada", "13")
    assert not re.search("fb-die|Success|Religion", drawn(game, card).html + card.text)
    assert "Success · Religion +7 · rolled 13 · Difficulty 18" in drawn(game, card, GM).text


def test_c8_each_try_is_harder_and_tells_the_next_fact_until_a_failure_or_a_new_level():
    game = game_of()
    click(game, "ada", "Success")
    assert click(game, "ada")[0].check is None
    second, third = again(game, "Success"), again(game, "Failure")
    assert (second.check.difficulty, third.check.difficulty) == (20, 23)
    assert [note.text for note in second.notes] == [WIGHT.facts[1]]
    with pytest.raises(Refusal, match="next level"):
        again(game)
    put(game, evolve(EZREN, level=5))
    assert again(game, "Success").check.difficulty == 18
    assert [note.text for note in notes(game) if note.piece == "Fact"] == list(WIGHT.facts)


def test_c8_the_last_try_gives_no_rarity_away():
    game = game_of(frequency=Frequency.UNIQUE)
    assert "study" in drawn(game, token_click(game, "ada", dice=Typed("Success"))[0]).commands
    card = again(game)
    assert (card.notes, [one.text for one in card.missed]) == ((), ["Ada: has made the hardest try"])
    assert "study" not in drawn(game, card).commands


def test_c8_meeting_a_common_creature_tells_nothing():
    game = game_of(threat=1)
    roll(game, "1 1", "1")
    assert notes(game) == ()


def received(save, seed, *outcomes):
    """All that Ada's browser gets, and the count of what is saved, with each note's words blanked."""
    host = Host.restored(save, host="foundry", seed=seed)
    args = {"character": "ada", "about": handle(host.game)}
    replies = [host.send("study", **args, typed=[outcome]) for outcome in outcomes]
    campaign = host.game.campaign
    seen = [
        (
            [post | {"gm_html": ""} for post in reply["posts"]],
            reply["publish"],
            list(reply["put"]),
            reply.get("notice"),
        )
        for reply in replies
    ]
    private = host.call("view", viewer={"characters": ["ada"]}, place={"screen": "private"})["html"]
    changed = [sorted(record.changes) for record in host.game.journal.records[-len(outcomes) :]]
    text = json.dumps([seen, private, changed, len(campaign.hearsay)], ensure_ascii=False)
    return re.sub("“.*?”", "“”", text)


def test_c8_a_critical_failure_is_received_just_as_a_success_or_a_critical_success_is(monkeypatch):
    game = game_of()
    roll(game, "1 1", "1")
    save = game.save()
    for success in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS):
        monkeypatch.setattr("pyrules.lore.secret_check.some_success", lambda *_args, one=success: one)
        assert received(save, 1, "Critical Failure") == received(save, 1, success)
        assert received(save, 1, "Critical Failure", "Critical Failure") == received(
            save, 1, success, success
        )


def test_c8_lies_take_each_shape_as_often_as_truths_do():
    game, sizes = game_of(threat=-1), []
    for seed in range(60):
        sizes.append(len(click(game, "ada", "Critical Failure", seed=seed)[0].notes))
        game.send("undo")
    assert set(sizes) == {5, 7}
    assert 12 <= sizes.count(7) <= 28  # 5 of the 15 successful faces are critical


def test_c8_w9_a_critical_failure_names_as_many_candidates_but_not_the_right_one():
    game = game_of(*(evolve(MOTH, id=name, name=name) for name in "ABC"), threat=20)
    args = {"card": roll(game, "1 1", "5").id, "character": "ada"}
    (card,) = game.send("read-traces", args, dice=Typed("1")).cards
    assert len(card.candidates) == 3 and WIGHT.name not in card.candidates
    assert not drawn(game, card).having("fb-die")
