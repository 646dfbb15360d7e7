from base64 import b64encode

import pytest

from pyrules import GM, EditMonsters, Game
from pyrules.encounters.grid import range_faults
from pyrules.engine.command import Confirm
from pyrules.errors import Refusal
from pyrules.model.bestiary import Falsehood, Frequency, Piece, Rumor, Sets
from pyrules.prep.bestiary.search import Search, index
from pyrules.protocol import view_context
from pyrules.views.outdated import waiting


@pytest.fixture
def stocked(gm):
    for name, threat, kind in [
        ("Rat", "1/4", "Beast"),
        ("Dire Rat", "2", "beast"),
        ("Wight", "3+1*", "Undead"),
    ]:
        id = gm.send("add-monster", name=name).go["id"]
        gm.send("edit-monster", id=id, threat=threat, type=kind, territory="Barrows" if id == "wight" else "")
    return gm


@pytest.mark.parametrize(
    ("search", "found"),
    [
        (Search(), ["dire-rat", "rat", "wight"]),
        (Search(q="RAT di"), ["dire-rat"]),
        (Search(q="barrow"), ["wight"]),
        (Search(type="beast", high="1/2"), ["rat"]),
        (Search(low="2"), ["dire-rat", "wight"]),
        (Search(flag="famous"), []),
    ],
)
def test_search_and_filters(stocked, search, found):
    assert [entry.id for entry in search.found(stocked.campaign)] == found


def test_l20_guessed_frequencies_are_flagged_and_edited_in_bulk(stocked):
    guessed = Search(flag="guessed")
    assert len(guessed.found(stocked.campaign)) == 3
    stocked.send("edit-monsters", everything=True, search={"q": "rat"}, frequency="Common")
    assert [entry.id for entry in guessed.found(stocked.campaign)] == ["wight"]
    stocked.send("edit-monsters", ids=["wight"], frequency="Rare", famous="yes")
    wight = stocked.campaign.monsters["wight"]
    assert (wight.frequency, wight.famous, wight.type) == (Frequency.RARE, True, "Undead")
    assert guessed.found(stocked.campaign) == []


def test_only_the_changed_field_is_marked_as_edited(gm):
    gm.send("add-monster", name="Rat")
    gm.send("edit-monster", id="rat", name="Rat", facts=" It bites. \n\nIt swims.\nIt bites.")
    rat = gm.campaign.monsters["rat"]
    assert (rat.facts, rat.edited) == (("It bites.", "It swims."), ("facts",))


def test_l2_rumors_are_marked_true_or_false(stocked):
    stocked.send("edit-monster", id="rat", true_rumors="It counts.", false_rumors="It sings.")
    assert stocked.campaign.monsters["rat"].rumors == (Rumor("It counts.", True), Rumor("It sings.", False))
    with pytest.raises(Refusal, match="both true and false"):
        stocked.send("edit-monster", id="rat", facts="it sings")


def test_l19_the_gms_own_falsehoods(stocked):
    stocked.send("set-falsehoods", id="rat", piece="Territory", text="The moon")
    stocked.send("set-falsehoods", id="rat", piece="Threat", text="9")
    assert stocked.campaign.monsters["rat"].falsehoods == (
        Falsehood(Piece.TERRITORY, "The moon"),
        Falsehood(Piece.THREAT, "9"),
    )
    with pytest.raises(Refusal, match="not a Threat"):
        stocked.send("set-falsehoods", id="rat", piece="Threat", text="lots")


@pytest.mark.parametrize(("sets", "holders"), [(Sets.BY_RULE, {"party"}), (Sets.EACH, {"ann"})])
def test_l16_the_gm_chooses_who_gets_a_set(stocked, sets, holders):
    stocked.send("save-character", name="Ann")
    stocked.send("edit-monster", id="rat", sets=sets)
    stocked.send("recall-lore", character="ann", monster="rat")
    knowledge = stocked.campaign.knowledge
    assert {key.partition("/")[0] for key in knowledge if knowledge[key].notes} == holders


def picture(content):
    return {"name": "rat.png", "data": b64encode(content).decode()}


def test_a_picture_is_kept_in_the_campaign(stocked):
    stocked.send("set-picture", id="rat", file=picture(b"GIF89a\1\0\1\0"))
    assert stocked.campaign.monsters["rat"].picture == "data:image/gif;base64,R0lGODlhAQABAA=="
    stocked.send("set-picture", id="rat")
    assert stocked.campaign.monsters["rat"].picture == ""


@pytest.mark.parametrize(
    ("content", "cause"), [(b"<svg/>", "not a PNG"), (b"GIF89a" * 50_000, "200 KB")], ids=["svg", "large"]
)
def test_other_pictures_are_refused(stocked, content, cause):
    with pytest.raises(Refusal, match=cause):
        stocked.send("set-picture", id="rat", file=picture(content))


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("name", " ", "blank"),
        ("name", "x" * 201, "200 characters"),
        ("facts", "\n".join(map(str, range(101))), "100"),
        ("number", "a few", "not dice"),
        ("number", "0", "never gives"),
        ("threat", "tough", "not a Threat"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(stocked, field, text, cause):
    with pytest.raises(Refusal, match=cause):
        stocked.send("edit-monster", id="rat", **{field: text})


def test_removing_a_monster_keeps_the_notes_and_the_grid_playable(stocked):
    stocked.send("save-character", name="Ann")
    stocked.write(7, "Monster", "Rat")
    stocked.send("show-token", monster="rat")
    stocked.send("recall-lore", character="ann", monster="rat")
    notes = dict(stocked.campaign.knowledge)
    with pytest.raises(Confirm, match=r"Fen.*field guides") as asked:
        stocked.send("remove-monsters", ids=["rat"])
    stocked.game.do(asked.value.choices[0][1])
    assert "rat" not in stocked.campaign.monsters
    assert (len(stocked.region.rows), range_faults(stocked.region)) == (10, [])
    assert (dict(stocked.campaign.knowledge), stocked.campaign.watch.in_view) == (notes, ())


def test_a_long_bulk_edit_keeps_what_was_changed_between_its_steps(monkeypatch):
    monkeypatch.setattr("pyrules.prep.long_work.SECONDS_AT_ONCE", 0)
    game = Game.new(seed=1)
    command = EditMonsters(ids=("mud-sexton", "sedge-dog", "guild-rat"), territory="Fen")
    for step in range(3):
        result = game.step(command, game.context(f"step{step}", 0, GM))
        assert (result.record, result.progress) == (None, step / 3)
        command = result.again
    game.send("edit-monster", {"id": "mud-sexton", "looks": "Mine."})
    game.send("remove-monsters", {"ids": ["sedge-dog"], "sure": True})
    assert game.do(command).notice == "Edited 2 monsters."
    sexton = game.campaign.monsters["mud-sexton"]
    assert (sexton.looks, sexton.territory, "sedge-dog" in game.campaign.monsters) == ("Mine.", "Fen", False)


def test_the_listing_follows_each_of_two_campaigns():
    one, other = Game.new(), Game.new()
    for game, name in ((one, "Eel"), (other, "Owl"), (one, "Yak")):
        game.send("add-monster", {"name": name})
    other.send("undo")
    added = [
        {each.name for each in index(game.campaign)} & {"Eel", "Owl", "Yak"} for game in (one, other, one)
    ]
    assert added == [{"Eel", "Yak"}, set(), {"Eel", "Yak"}]


def test_a_bulk_edit_asks_about_outdated_notes_a_few_at_a_time():
    game = Game.new(seed=1)
    ids = sorted(id for id, monster in game.campaign.monsters.items() if monster.territory)[:8]
    for id in ids:
        game.send("reveal", {"monster": id, "piece": "Territory"})
    assert len(game.do(EditMonsters(ids=tuple(ids), territory="The Moon")).cards) == 5
    for left in range(8, 0, -1):
        assert len(waiting(view_context(game, GM, {}))) == min(5, left)
        game.send("settle-outdated", {"monster": min(game.campaign.outdated), "choice": "Take it back"})
    assert not game.campaign.outdated
