"""Sharing, witnessing, and the GM's ledger."""

import base64

import pytest
from attrs import evolve

from pyrules import (
    Confirm,
    Correct,
    Game,
    GrantAttempt,
    Jot,
    PassOnNotes,
    Piece,
    Refusal,
    Retract,
    Reveal,
    ShareNotes,
    Witness,
    label,
    notes_of,
)
from pyrules.model.notes import Note
from tests.table import ADA, BRAM, WIGHT, click, handle, notes, own, put, rare

LIES = ["100"] * 6


def test_l15_knowledge_is_private_until_shared_and_hearsay_says_who_heard_it():
    game = rare(famous=True)
    click(game, "ada", *LIES)
    told = notes(game, "ada")
    assert not notes(game, "bram")
    game.do(ShareNotes("ada", handle(game)))
    assert notes(game, "bram") == tuple(evolve(note, heard_by="ada") for note in told)
    assert notes(game, "ada") == told
    with pytest.raises(Refusal, match="nothing new"):
        game.do(ShareNotes("ada", handle(game)))


def test_w2_only_a_name_that_the_party_is_sure_of_is_a_label():
    game = rare(famous=True)
    click(game, "ada", "1")
    game.do(ShareNotes("ada", handle(game)))
    game.do(Reveal("wight", Piece.NAME, "ada"))
    assert label(game.campaign, "wight") == WIGHT.looks
    game.do(ShareNotes("ada", handle(game)))
    assert label(game.campaign, "wight") == "Fen Wight"


def test_l17_what_is_witnessed_is_certain_for_all_even_newcomers():
    game = rare(famous=True)
    click(game, "ada", *LIES)
    lie = notes(game)[3]
    game.do(Witness("wight", Piece.TERRITORY))
    put(game, evolve(BRAM, id="new"))
    assert [(note.text, note.certain, note.witnessed) for note in notes(game, "new")] == [
        ("Marshes", True, True)
    ]
    assert notes_of(game.campaign, "ada", "wight").struck == (lie,)


def witnessed_file():
    game = rare(famous=True)
    click(game, "ada")
    game.do(Witness("wight", Piece.FACT, WIGHT.facts[1]))
    text = game.send("export-witnessed").download.text
    return {"name": "old.json", "data": base64.b64encode(text.encode()).decode()}


def test_l17_witnessed_lore_travels_by_id_without_attempts_or_rumors():
    game = rare(name="Renamed")
    game.send("import-witnessed", {"file": witnessed_file()})
    assert [(note.text, note.witnessed) for note in notes(game)] == [(WIGHT.facts[1], True)]
    assert own(game).studied_at is None


@pytest.mark.parametrize(("choice", "taken"), [(0, 1), (1, 0)])
def test_l17_a_match_by_name_waits_for_the_gm(choice, taken):
    game = put(Game.new(starter=False), ADA, evolve(WIGHT, id="other"))
    with pytest.raises(Confirm, match="Fen Wight") as confirm:
        game.send("import-witnessed", {"file": witnessed_file()})
    game.do(confirm.value.choices[choice][1])
    assert len(notes(game, monster="other")) == taken


def test_l21_an_archived_characters_notes_can_be_passed_on():
    game = rare(famous=True)
    click(game, "ada")
    game.do(Jot("ada", handle(game), "Bring ash."))
    game.do(Witness("wight", Piece.THREAT))
    put(game, evolve(ADA, archived=True))
    assert [note.text for note in notes(game, "bram")] == ["3"]
    game.do(PassOnNotes("ada", "bram"))
    assert {note.heard_by for note in notes(game, "bram") if not note.certain} == {"ada"}
    assert own(game, "bram").jotting == "Ada: Bring ash."
    assert len(own(game, "ada").notes) == 6


def test_the_gm_retracts_and_corrects():
    game = rare(famous=True)
    click(game, "bram", *LIES)
    name, threat, *_rest = notes(game, "bram")
    game.do(Retract("wight", Piece.THREAT, "bram", threat.text))
    game.do(Correct("wight", Piece.NAME, "bram", name.text))
    assert own(game, "bram").notes[0] == Note(Piece.NAME, "Fen Wight")
    assert len(own(game, "bram").notes) == 4
    with pytest.raises(Refusal, match="not in the field guide"):
        game.do(Retract("wight", Piece.THREAT, "bram", threat.text))


def test_the_gm_grants_a_new_attempt():
    game = rare()
    click(game, "ada", "1")
    game.do(GrantAttempt("ada", "wight"))
    assert click(game, "ada", "20")[0].check.outcome.succeeded
