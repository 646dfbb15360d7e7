"""The bundled regions and monsters."""

from collections import Counter

import pytest

from pyrules import Game, RollEncounter, Typed
from pyrules.content.starter_campaign import starter
from pyrules.dice import Dice, parse
from pyrules.encounters.grid import range_faults, trackable
from pyrules.lore.lies import make_lies, unnamed
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import Frequency, Piece
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.regions import Column
from pyrules.prep.regions.advice import advice_on

MONSTERS, REGIONS = starter().monsters, starter().regions
each_region = pytest.mark.parametrize("region", REGIONS, ids=lambda region: region.id)


@pytest.fixture(scope="module")
def campaign():
    return Game.new(seed=1).campaign


def prose(monster):
    lies = [lie.text for lie in monster.falsehoods if lie.piece in (Piece.FACT, Piece.RUMOR)]
    return [*monster.facts, *(rumor.text for rumor in monster.rumors), *lies]


def test_four_regions_share_out_44_monsters():
    assert [len(region.rows) for region in REGIONS] == [11] * 4
    assert sorted(row.monster for region in REGIONS for row in region.rows) == sorted(
        {m.id for m in MONSTERS}
    )
    assert len({monster.icon for monster in MONSTERS}) == 44
    assert {region.meeting for region in REGIONS} == {DUNGEON, OUTDOORS}


def test_l1_every_frequency_is_there():
    assert {monster.frequency for monster in MONSTERS} == set(Frequency)


def test_l12_a_monster_of_every_frequency_is_famous():
    assert {monster.frequency for monster in MONSTERS if monster.famous} == set(Frequency)


def test_l10_some_unique_monsters_cannot_be_studied():
    assert any(monster.frequency is Frequency.UNIQUE and not monster.famous for monster in MONSTERS)


def test_w11_one_region_is_on_a_wider_die():
    assert sorted(len(region.columns) for region in REGIONS) == [6, 6, 6, 8]


def test_l2_every_monster_is_written_in_full():
    for monster in MONSTERS:
        assert all((monster.threat, monster.type, monster.territory, monster.looks, monster.parts)), (
            monster.name
        )
        assert len(monster.facts) >= 4
        assert Counter(rumor.true for rumor in monster.rumors) == {True: 2, False: 2}
        assert 1 <= parse(monster.number).totals[0] <= parse(monster.number_in_lair).totals[0]


def test_w2_nothing_that_players_read_names_its_monster_or_another():
    for monster in MONSTERS:
        signs = monster.signs
        seen = (monster.looks, *signs.lair, *signs.spoor, *signs.tracks, *signs.traces)
        told = " ".join((*seen, *prose(monster), *(lie.text for lie in monster.falsehoods))).casefold()
        assert [other.name for other in MONSTERS if other.name.casefold() in told] == []
        assert [unnamed(text, monster) for text in prose(monster)] == prose(monster)


@each_region
def test_w10_every_grid_follows_the_advice(campaign, region):
    assert advice_on(campaign, region) == []
    assert range_faults(region) == []


@each_region
def test_w9_w10_most_traces_have_two_owners_in_different_columns(region):
    first, second = ([row.traces[at].text for row in region.rows] for at in (0, 1))
    assert len(set(first)) == len(set(second)) == 11
    assert len(set(first) & set(second)) >= 9


@each_region
def test_w8_w14_each_region_has_untrackable_monsters_and_lairs_of_both_kinds(region):
    assert sum(not trackable(row) for row in region.rows) == 2
    assert {row.clearable for row in region.rows} == {True, False}


@each_region
def test_w3_every_cell_is_written_and_can_be_rolled(region):
    game = Game.new(seed=1)
    game.send("enter-region", {"region": region.id})
    for row in region.rows:
        for column in set(region.columns) - {Column.MONSTER}:
            wanted = region.columns.count(column) if column is not Column.TRACKS or trackable(row) else 1
            assert len({cell.text for cell in row.cells(column) if cell.text and not cell.draft}) == wanted
        for face in range(1, len(region.columns) + 1):
            dice = Typed(f"{row.low // 2} {row.low - row.low // 2}", str(face), seed=0)
            card = game.do(RollEncounter(), dice=dice).cards[0]
            assert (card.row, card.face) == (row.id, face)
            assert card.met or card.text or not trackable(row)
            game.send("undo")


@pytest.mark.parametrize("piece", [Piece.NAME, Piece.TERRITORY, Piece.FACT, Piece.RUMOR])
def test_l19_the_largest_pool_of_lies_is_written_for_each_monster(campaign, piece):
    for monster in MONSTERS:
        own = {lie.text for lie in monster.falsehoods} | {r.text for r in monster.rumors if not r.true}
        lies = set(make_lies(campaign, monster, piece, 3, Dice(1)))
        assert len(lies) == 3
        assert lies <= own - set(truths(monster, piece))


def test_l19_length_does_not_sort_true_facts_from_false():
    """No cut-off on length guesses right more than 62% of the time."""
    true = [len(fact) for monster in MONSTERS for fact in monster.facts]
    false = [len(lie.text) for monster in MONSTERS for lie in monster.falsehoods if lie.piece is Piece.FACT]
    gaps = [sum(n < cut for n in true) / len(true) - sum(n < cut for n in false) / len(false) for cut in true]
    assert 0.5 + max(map(abs, gaps)) / 2 <= 0.62
