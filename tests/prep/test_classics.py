"""How the classics fill a bestiary, and what happens to drafts when things change."""

from itertools import pairwise
from pathlib import Path

import pytest
from attrs import evolve

from pyrules import Refusal
from pyrules.content.classics import entry
from pyrules.content.phrases.glimpses import glimpse_of
from pyrules.content.ready_regions import ready_regions
from pyrules.content.starter_campaign import starter
from pyrules.dice import Dice
from pyrules.encounters.grid import range_faults, trackable
from pyrules.engine.command import GM, Confirm
from pyrules.model.bestiary import Frequency, Piece, Rumor
from pyrules.model.notes import Acquaintance, Knowledge, Note
from pyrules.model.party import PARTY
from pyrules.model.regions import Cell, Member, Region, Row
from pyrules.model.watch import Mark, Survey
from pyrules.prep.bestiary.search import Search, find_monster
from pyrules.prep.drafting import draft_monster
from pyrules.prep.drafting.redraw import RedrawDrafts
from pyrules.prep.merge import merge_monster
from pyrules.protocol import view_context
from pyrules.text.names import name_words
from pyrules.views.screens import show
from tests.content.monsters import bestiary, monster
from tests.importers.importing import bring

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
TROLL = entry("Troll")


def drafted(name, *values, **more):
    return draft_monster(monster(name, *values, **{"guessed": ("frequency",)} | more), Dice(1))


def signs(game, region, id):
    row = next(row for row in game.campaign.regions[region].rows if row.monster == id)
    return [cell.text for cell in (*row.lair, *row.spoor, *row.tracks, *row.traces)]


@pytest.fixture
def game():
    game = bestiary()
    bring(game, "d4,Encounter\n1,Troll\n2,2d4 Wolves\n3,Qua Ghost\n4,Xyzzy\n", "fen.csv")
    bring(game, "d6,Encounter\n1,Xyzzy\n2,Orc\n3,Qua Ghost\n4,Ogre\n5,Rat\n6,Trolls\n", "hill.csv")
    return game


def test_l24_a_bare_name_gets_full_lore_flagged_as_guessed(game):
    troll = game.campaign.monsters["troll"]
    assert (troll.classic, troll.threat, troll.type, troll.frequency) == ("Troll", 6, "Giant", "Uncommon")
    assert (troll.facts, troll.signs) == ((*TROLL.facts, *TROLL.habits), TROLL.signs)
    assert {"threat", "frequency", "territory", "facts"} <= {*troll.guessed}


def test_l24_a_stat_block_alone_says_what_it_can_do_and_habits_come_before_plain_facts():
    own = ("It breathes fire.", "It sees in the dark.")
    troll = drafted("Troll", stat_block="Fire Breath.", facts=own)
    assert troll.facts == (own[0], *TROLL.habits, own[1])
    assert draft_monster(troll, Dice(2)) == troll
    assert drafted("Troll", stat_block="Club.").facts == TROLL.habits


def test_l24_a_stat_block_that_comes_later_takes_the_classics_facts_away():
    merged = merge_monster(drafted("Troll"), monster("Troll", 4, stat_block="Club.", guessed=("frequency",)))
    troll = draft_monster(merged, Dice(1))
    assert (troll.facts, troll.threat, "threat" in troll.guessed) == (TROLL.habits, 4, False)


def test_l24_a_classic_fills_only_blanks():
    troll = drafted("Troll", 2, "Fey", "Bridges", facts=("It counts goats.",), guessed=())
    assert (troll.threat, troll.type, troll.territory) == (2, "Fey", "Bridges")
    assert (troll.facts, troll.frequency) == (("It counts goats.",), Frequency.COMMON)


@pytest.mark.parametrize(
    ("name", "type"), [("Hunter", "Construct"), ("Stag", "Undead"), ("Salamander", "Animal")]
)
def test_l24_a_namesake_of_another_nature_gets_no_classic(name, type):
    assert drafted(name, 1, type).classic == ""


def test_l20_its_own_text_comes_before_the_classic_and_that_before_threat_and_type():
    read = monster("Troll", territory="Bridges", frequency=Frequency.RARE, guessed=("frequency", "territory"))
    for troll in (
        draft_monster(read, Dice(1)),
        draft_monster(merge_monster(drafted("Troll"), read), Dice(1)),
    ):
        assert (troll.territory, troll.frequency) == ("Bridges", Frequency.RARE)
    guesses = [drafted("Xyzzy", *known) for known in ((1, "Beast"), (6, "Undead"), (18, "Fiend"))]
    assert [one.frequency for one in guesses] == ["Common", "Rare", "Very Rare"]
    assert guesses[1].territory == "Tombs and ruins"
    assert drafted("Marsh Xyzzy").territory == "Swamps"


def test_a_german_monster_gets_no_english_lore():
    kobold = drafted("Kobold", 1, facts=("Er ist klein und fürchtet das Feuer.",), stat_block="Der Dolch.")
    assert (len(kobold.facts), kobold.rumors, kobold.territory) == (1, (), "")


def test_confirming_a_guessed_frequency_changes_nothing_else(game):
    id = game.send("add-monster", {"name": "Vampire"}).go["id"]
    before = game.campaign.monsters[id]
    game.send("edit-monster", {"id": id, "frequency": before.frequency})
    assert evolve(game.campaign.monsters[id], guessed=(), drafted=(), edited=()) == evolve(
        before, guessed=(), drafted=()
    )


def test_l24_the_gm_chooses_another_classic_or_none_and_the_grids_follow(game):
    game.send("edit-monster", {"id": "troll", "territory": "Bridges"})
    game.send("choose-classic", {"id": "troll", "classic": "ogres"})
    troll = game.campaign.monsters["troll"]
    assert (troll.classic, troll.looks, troll.territory) == ("Ogre", entry("Ogre").looks, "Bridges")
    assert signs(game, "fen", "troll") == signs(game, "hill", "ogre")
    game.send("choose-classic", {"id": "troll"})
    game.send("edit-monster", {"id": "troll", "threat": "3"})
    troll = game.campaign.monsters["troll"]
    assert (troll.classic, troll.facts) == ("", ())
    assert not {*signs(game, "fen", "troll")} & {*signs(game, "hill", "ogre")}
    with pytest.raises(Refusal, match="No classic is called"):
        game.send("choose-classic", {"id": "troll", "classic": "Plugh"})


def test_a_renamed_monster_keeps_its_classic_unless_the_new_name_has_one(game):
    game.send("edit-monster", {"id": "troll", "name": "Bridge Warden"})
    game.send("edit-monster", {"id": "xyzzy", "name": "Medusa"})
    assert [game.campaign.monsters[id].classic for id in ("troll", "xyzzy")] == ["Troll", "Medusa"]
    assert signs(game, "fen", "xyzzy")[0] == entry("Medusa").signs.lair[0]


def test_w21_drafts_are_the_same_in_every_region_however_they_change(game):
    row = game.campaign.regions["fen"].rows[3].id
    seen = []
    for command, args in (
        ("draft-region", {"region": "fen", "again": True}),
        ("redraw-cell", {"region": "fen", "row": row, "column": "Traces", "index": 1}),
        ("edit-monster", {"id": "xyzzy", "lair": "A mill."}),
        ("edit-monster", {"id": "xyzzy", "untrackable": False, "tracks": "Prints."}),
        ("edit-monster", {"id": "xyzzy", "untrackable": True}),
    ):
        game.send(command, args)
        seen.append(tuple(signs(game, "fen", "xyzzy")))
        assert all(
            signs(game, "fen", id) == signs(game, "hill", id) for id in ("xyzzy", "qua-ghost", "troll")
        )
    assert all(before != after for before, after in pairwise(seen))


CHALK, GARLIC = Rumor("It will not cross chalk.", True), Rumor("It hates garlic.", True)


@pytest.fixture
def stored():
    """A campaign from before the classics. The party has heard of the troll, and seen a trace."""
    old = {"looks": "A shape.", "icon": "ogre", "rumors": (CHALK, GARLIC)}
    old["guessed"] = ("frequency", "looks", "icon", "rumors")
    game = bestiary(monster("Troll", 5, **old), monster("Lich", 21, **old))

    def row(id, name, roll):
        cells = {kind: (Cell(f"{id} {kind}", True),) for kind in ("lair", "tracks")}
        traces = (Cell(f"{id} first", True), Cell(f"{id} second", True))
        return Row(id, roll, roll, (Member(name),), spoor=(Cell("Mine."),), traces=traces, **cells)

    campaign = game.campaign
    for id in ("fen", "hill"):
        campaign.regions[id] = Region(
            id, id, dice="1d2", rows=(row(id, "troll", 1), row(f"{id}2", "lich", 2))
        )
    campaign.surveys["fen"] = Survey("handle", (Mark("fen", 5, "fen first"),))
    campaign.acquaintances["troll"] = Acquaintance("other", "A shape.", seen=True)
    campaign.knowledge[f"{PARTY}/troll"] = Knowledge((Note(Piece.RUMOR, CHALK.text, certain=False),))
    campaign.before.clear()
    return game


def test_what_was_stored_before_the_classics_stays_as_it_is(stored):
    lich = stored.campaign.monsters["lich"]
    assert draft_monster(lich, Dice(1)) == lich
    with pytest.raises(Confirm):
        stored.send("redraw-drafts")


def test_one_action_redraws_what_is_neither_edited_nor_told(stored, monkeypatch):
    monkeypatch.setattr("pyrules.prep.long_work.SECONDS_AT_ONCE", 0)
    before = dict(stored.campaign.monsters.texts)
    assert stored.send("redraw-drafts", {"sure": True}).notice == "Redrew the drafts of 2 monsters"
    troll, lich = stored.campaign.monsters["troll"], stored.campaign.monsters["lich"]
    assert (lich.looks, lich.frequency, lich.threat) == (entry("Lich").looks, "Very Rare", 21)
    assert not {CHALK, GARLIC} & {*lich.rumors}
    assert (troll.looks, CHALK in troll.rumors, GARLIC in troll.rumors) == ("A shape.", True, False)
    own = TROLL.signs
    assert signs(stored, "fen", "troll") == [*own.lair, "Mine.", *own.tracks, "fen first", own.traces[0]]
    assert signs(stored, "hill", "troll") == signs(stored, "fen", "troll")
    stored.send("undo")
    assert stored.campaign.monsters.texts == before


def test_an_edit_between_the_steps_of_a_redraw_is_not_written_over(stored, monkeypatch):
    monkeypatch.setattr("pyrules.prep.long_work.SECONDS_AT_ONCE", 0)
    first = stored.step(RedrawDrafts(sure=True), stored.context("first", 0, GM))
    stored.send("edit-monster", {"id": "lich", "looks": "Mine."})
    with pytest.raises(Refusal, match="changed meanwhile"):
        stored.do(first.again)
    assert stored.campaign.monsters["lich"].looks == "Mine."


@pytest.mark.parametrize("name", ready_regions())
def test_a_ready_region_can_be_played_and_is_added_once(name):
    game = bestiary()
    id = game.send("add-ready-region", {"name": name}).go["id"]
    region = game.campaign.regions[id]
    assert (range_faults(region), len(game.campaign.monsters)) == ([], 11)
    assert all(row.lair and row.spoor and len(row.traces) == 2 for row in region.rows)
    assert 0 < sum(not trackable(row) for row in region.rows) <= 4
    assert (game.send("add-ready-region", {"name": name}).go["id"], len(game.campaign.regions)) == (id, 1)


def test_a_ready_region_uses_the_bestiarys_own_monsters():
    game = bestiary(drafted("Lizard Man"), monster("Toad, Giant"))
    game.send("add-ready-region", {"name": "Swamp"})
    assert {"lizard-man", "toad-giant"} <= {row.monster for row in game.campaign.regions["swamp"].rows}


def test_finding_a_monster_follows_edits_and_undo(game):
    assert [find_monster(game.campaign, name) for name in ("TROLL", "wolves", "Ogres", "Elf")] == [
        "troll",
        game.campaign.regions["fen"].rows[1].monster,
        "ogre",
        "",
    ]
    game.send("edit-monster", {"id": "xyzzy", "name": "Vampire, Vampire Form"})
    assert (find_monster(game.campaign, "Vampire"), find_monster(game.campaign, "Xyzzy")) == ("xyzzy", "")
    game.send("undo")
    assert (find_monster(game.campaign, "Vampire"), find_monster(game.campaign, "Xyzzy")) == ("", "xyzzy")
    assert [one.id for one in Search(q="trolls").found(game.campaign)] == ["troll"]


def test_l25_every_starter_monster_has_a_glimpse_without_its_name():
    for one in starter().monsters:
        for glimpse in (one.glimpse, glimpse_of(evolve(one, glimpse=""))):
            assert 2 <= len(glimpse.split()) <= 5
            assert not {*name_words(glimpse)} & {*name_words(one.name)}


def test_l25_a_glimpse_shows_no_more_than_the_looks_that_the_gm_wrote(game):
    for looks, glimpse in (
        ("A mossy boulder, asleep.", "Mossy boulder"),
        ("It is a troll.", "Something strange"),
    ):
        game.send("edit-monster", {"id": "troll", "looks": looks})
        assert game.campaign.monsters["troll"].glimpse == glimpse


def test_the_editor_shows_the_players_wording_and_points_at_the_name(game):
    facts = "The troll hates fire.\nIts nest is called a troll hole.\nIt swims."
    game.send("edit-monster", {"id": "troll", "facts": facts, "lair": "A troll's bridge."})
    html = show(view_context(game, GM, {"screen": "monster", "id": "troll"}))
    assert "Players read: “It hates fire.”" in html
    assert (html.count("Players read"), html.count("gives its name away")) == (1, 2)


@pytest.mark.parametrize("file", ["bestiary-5e-srd-2014.json", "fvtt-ose-monsters.db"])
def test_l20_l24_nine_in_ten_of_a_sample_bestiary_find_their_classic(file):
    if not (SAMPLES / file).exists():
        pytest.skip("The sample files are not here.")
    game = bestiary()
    bring(game, (SAMPLES / file).read_bytes(), file)
    monsters = game.campaign.monsters.values()
    assert sum(bool(one.classic and one.territory) for one in monsters) > 0.9 * len(monsters)
