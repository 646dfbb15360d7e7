import json
from collections import Counter, defaultdict
from fractions import Fraction
from math import prod

import pytest
from attrs import evolve

from pyrules import Choice, FollowTracks, Refusal, RollEncounter, TurnAway, Typed
from pyrules.cli import main
from pyrules.dice import DiceWanted, parse
from pyrules.encounters.odds import full_table, region_odds, row_odds
from pyrules.model.meetings import Meeting
from pyrules.model.regions import COLUMNS, Cell, Column
from pyrules.model.watch import Waiting, Watch
from tests.table import FEN, put, rare, row


@pytest.mark.parametrize(
    ("options", "first", "long_run"),
    [
        ("--die 6 --tracks ignore", "1/3", "5/12"),
        ("--die 6 --tracks follow", "1/3", "50/93"),
        # Spoor follows 2/8 of plain rolls and 2/8 of those at -3, of which 5/8 meet: 3/4 * 2/8 + 1/4 * 5/8.
        ("--die 8 --tracks ignore", "1/4", "11/32"),
        # Spoor is always 1/6, half fresh (3/6 meet) and half old (1/6 meet).
        ("--die 6 --tracks ignore --spoor-age", "1/3", "1/3"),
    ],
)
def test_worked_values(options, first, long_run, capsys):
    assert main(["odds", *options.split(), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"first_roll": first, "long_run": long_run}


def test_w1_rows_follow_the_bell_curve():
    assert row_odds(FEN) == {"low": Fraction(15, 36), "high": Fraction(21, 36)}


def test_w14_cleared_rows_are_counted():
    odds = region_odds(FEN, "ignore", ("high",))
    spoor = Fraction(15, 36) / 6
    assert odds.first_roll == Fraction(15, 36) / 3
    assert odds.monsters == {"low": Fraction(15, 36) * (spoor * 5 / 6 + (1 - spoor) / 3), "high": 0}


def test_an_endless_hunt_is_refused():
    with pytest.raises(Refusal, match="for ever"):
        region_odds(evolve(full_table(6), columns=(Column.TRACKS,) * 6), "follow")


def every_way(game, command, answers=()):
    """Play a command with every roll that matters. Yields each chance, with the game in that state."""
    try:
        cards = game.do(command, dice=Typed(*answers, ask=True)).cards
    except DiceWanted as wanted:
        faces = prod(parse(wanted.dice).faces)
        if "surprised" in wanted.purpose:
            cards = game.do(command, dice=Typed(*answers, seed=0)).cards
        else:
            for face in range(1, faces + 1):
                for chance, cards in every_way(game, command, (*answers, str(face))):
                    yield chance / faces, cards
            return
    yield Fraction(1), cards
    game.journal.forget_last()


@pytest.mark.parametrize("tracks", ["ignore", "follow", "divert"])
def test_the_odds_are_those_of_the_commands_that_play(tracks):
    """Enumerate real commands into a chain of watches, and run it until it settles."""
    rows = (row("a", 1, 1, "wight"), row("b", 2, 3, "moth"), row("c", 4, 4, "moth", tracks=(Cell("None"),)))
    options = {"spoor_age": True, "misread_tracks": True, "chance": 5, "meeting": Meeting()}
    region = evolve(FEN, dice="1d4", rows=rows, columns=COLUMNS[8], **options)
    game = rare(region)

    def step(watch):
        put(game, watch)
        deciding = watch.trail and tracks != "ignore"
        command = (
            {"follow": FollowTracks(), "divert": TurnAway()}[tracks]
            if deciding
            else RollEncounter(lair=Choice.RUN)
        )
        leads, met = Counter(), Counter()
        for chance, cards in every_way(game, command):
            now = game.campaign.watch
            trail = now.trail and evolve(now.trail, card="")
            leads[Watch("fen", waiting=now.waiting, trail=trail)] += chance
            met[getattr(cards[0], "met", None) and cards[0].row] += chance
        return leads, met, not deciding

    steps, now = {}, {Watch("fen", waiting=Waiting()): 1.0}
    for _round in range(60):
        later = defaultdict(float)
        for watch, share in now.items():
            steps[watch] = steps.get(watch) or step(watch)
            for to, chance in steps[watch][0].items():
                later[to] += share * chance
        now = later
    checks = sum(share for watch, share in now.items() if steps[watch][2])
    played = {id: sum(share * steps[watch][1][id] for watch, share in now.items()) / checks for id in "abc"}
    assert played == pytest.approx({id: float(p) for id, p in region_odds(region, tracks).monsters.items()})
