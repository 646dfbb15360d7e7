"""What every ruleset does alike, and the GM's own."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve

from pyrules import Frequency, Outcome, Refusal, Ruleset, Study, Typed
from pyrules.cli import main
from pyrules.dice import parse
from pyrules.lore.checks import next_check
from pyrules.lore.odds import lore_odds
from pyrules.lore.rulesets import RULESETS, suggested_for
from pyrules.model.party import Skill
from pyrules.views.setup import question
from tests.host import Host
from tests.lore.playing import playing, view_of
from tests.table import ADA, BRAM, click, handle, notes, own, put, roll
from tests.views.markup import screen

EVERY = pytest.mark.parametrize("rules", sorted(RULESETS))


@EVERY
@pytest.mark.parametrize("famous", [False, True])
def test_c6_the_odds_are_those_of_play(rules, famous):
    game = playing(rules, famous=famous)
    terms = next_check(game.campaign, ADA, game.campaign.monsters["wight"])
    rolls = list(product(*(range(1, faces + 1) for faces in parse(terms.dice).faces)))
    seen = Counter(terms.roll(Typed(" ".join(map(str, faces))), "").outcome for faces in rolls)
    assert {one: Fraction(seen[one], len(rolls)) for one in terms.rules.outcomes} == lore_odds(terms)
    assert len(rolls) == (400 if famous else 20)


@EVERY
def test_c4_c6_physical_dice_and_named_outcomes(rules):
    host = Host.restored(playing(rules).save())
    dialog = host.send("recall-lore", character="ada", monster="wight", by_hand=True)["dialog"]
    assert [one for one in Outcome if f">{one}<" in dialog] == list(RULESETS[rules].outcomes)
    assert click(playing(rules), "ada", "13")[0].check.roll.total == 13
    for outcome in Outcome:
        check = click(playing(rules), "ada", outcome)[0].check
        assert check.outcome.succeeded == outcome.succeeded and check.outcome in RULESETS[rules].outcomes


@EVERY
def test_c6_famous_monsters_witnessing_and_npcs_work_the_same(rules):
    game = playing(rules, famous=True)
    (card,) = click(game, "bram", "1", "100")
    assert [(note.true, note.certain) for note in card.notes[:2]] == [(True, False), (False, False)]
    click(game, "ada")
    assert game.do(Study("ada", handle(game))).cards[0].check.advantage
    game.send("witness", {"monster": "wight", "piece": "Threat"})
    assert [note.text for note in notes(game, "bram") if note.piece == "Threat"] == ["3"]
    with pytest.raises(Refusal, match="No lore tells"):
        click(playing(rules, npc=True))


@EVERY
def test_w9_traces_are_read_by_the_ruleset(rules):
    game = playing(rules)
    args = {"card": roll(game, "1 1", "5").id, "character": "ada"}
    assert "Fen Wight" in game.send("read-traces", args, dice=Typed("Success")).cards[-1].candidates
    assert own(game).studied_at is None


@EVERY
def test_every_screen_of_the_rules_draws(rules):
    game = playing(rules)
    click(game, "")
    assert all(screen(game, name, monster="wight").text for name in ("settings", "party", "ledger", "token"))
    assert all(row in screen(game, "odds").text for row in ("Famous, Unique", "Famous, Rare", "Local"))


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ("sorrow", {"int_modifier", "monster_lore"}),
        ("dnd5e", {"modifier", "rank"}),
        ("pf2e", {"modifier"}),
        ("roll-under", {"score", "monster_lore"}),
    ],
)
def test_the_party_editor_asks_only_for_what_the_ruleset_needs(rules, asked):
    fields = {has["name"] for _tag, has in screen(playing(rules), "party").elements if "name" in has}
    assert fields == {"name", "level", "can_track", *asked}


def passing(game):
    def passes(die):
        passed = click(game, "bram", str(die))[0].check.outcome.succeeded
        game.send("undo")
        return passed

    return [die for die in range(1, 21) if passes(die)]


def test_shadowdark_is_int_against_a_target_with_criticals_on_the_die():
    assert passing(playing("shadowdark", evolve(BRAM, int_modifier=2))) == list(range(13, 21))
    assert passing(playing("shadowdark", evolve(BRAM, int_modifier=-4), frequency=Frequency.LOCAL)) == [20]


def test_roll_under_takes_the_difficulty_from_the_score_and_keeps_the_lower_die():
    bram = evolve(BRAM, skills=(Skill("int", 1, score=14),))
    assert passing(playing("roll-under", bram)) == list(range(1, 12))
    game = playing("roll-under", bram, famous=True)
    click(game, "bram")
    check = game.do(Study("bram", handle(game)), dice=Typed("19 4")).cards[0].check
    assert (check.roll.total, check.outcome) == (4, Outcome.SUCCESS)


def test_the_gms_own_form():
    game = playing("shadowdark")
    game.send("edit-own-rules", {"skill": "Wisdom", "dice": "2d6", "frequency": "Rare", "target": 9})
    game.send("set-skill", {"character": "bram", "skill": "WIS", "modifier": 2})
    check = click(game, "bram", "3 4")[0].check
    assert (check.skill, check.margin, check.outcome) == ("wis", 0, Outcome.SUCCESS)
    game.send("edit-own-rules", {"needs_lore": True})
    put(game, evolve(BRAM, id="cole", name="Cole"))
    assert [one.text for one in click(game, "cole")[0].missed] == ["Cole: needs Monster Lore"]


@pytest.mark.parametrize(("dice", "advantage"), [("d100", "2d100kh1"), ("3d6+1", "4d6kh3+1")])
def test_c2_advantage_follows_the_dice(dice, advantage):
    game = playing("sorrow")
    game.send("edit-ruleset", {"dice": dice})
    assert game.campaign.settings.ruleset.advantage == Ruleset(dice).advantage == advantage


def test_a_new_campaign_asks_once_and_suggests_by_the_game_system():
    game = playing("sorrow")
    put(game, evolve(game.campaign.settings, system="pf2e"))
    assert 'value="pf2e" checked' in question(view_of(game))
    assert [suggested_for(system) for system in ("dnd5e", "ose", "coc7")] == ["dnd5e", "roll-under", ""]
    game.send("set-up", {"rules": "sorrow", "monster_lore": ["bram"], "can_track": ["ada"]})
    assert [(one.monster_lore, one.can_track) for one in game.campaign.party] == [(0, True), (1, False)]
    assert not question(view_of(game))


@pytest.mark.parametrize(
    ("args", "target", "twentieths"),
    [
        ("sorrow --modifier 1 --threat 9 --frequency Rare", 13, [1, 5, 5, 5, 4, 0]),
        ("dnd5e --modifier 5 --threat 17 --frequency common", 18, [2, 5, 5, 5, 3, 0]),
        ("pf2e --modifier 7 --threat 3 --frequency very-rare", 23, [6, 9, 4, 1]),
    ],
)
def test_the_command_line_gives_a_checks_odds(args, target, twentieths, capsys):
    main(["odds", "--json", "--rules", *args.split()])
    printed = json.loads(capsys.readouterr().out)
    assert printed["target"] == target
    assert list(printed["outcomes"].values()) == [str(Fraction(ways, 20)) for ways in twentieths]
    assert "critical_failure" in printed["outcomes"]
