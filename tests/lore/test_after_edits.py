"""What characters know stays right when the GM edits a monster or a character afterwards."""

import pytest

from pyrules import Correct, EditMonster, Refusal, Retract, Reveal, SaveCharacter, ShareNotes, Study, Witness
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import Piece, threat_text
from pyrules.text.threat import read_threat
from pyrules.views.guide import entry
from pyrules.views.notes import verdicts
from tests.table import click, handle, notes, own, player, rare, table


def texts(game, piece, character="ada"):
    return [note.text for note in notes(game, character) if note.piece == piece]


def test_l17_witnessing_a_reworded_fact_tells_no_other():
    game = table()
    game.do(EditMonster("wight", facts="It counts aloud!\nIt is a secret."))
    with pytest.raises(Refusal, match="not among the truths"):
        game.do(Witness("wight", "Fact", "It counts aloud."))


def test_retracting_one_answer_keeps_others_that_read_the_same():
    game = rare()
    click(game, "ada", "Legendary Success")
    for question in ("Does it swim?", "Does it sleep?"):
        asked = game.send("ask-question", {"character": "ada", "about": handle(game), "question": question})
        game.send("answer-question", {"id": asked.cards[0].id, "answer": "Yes"})
    game.do(Retract("wight", "Answer", "ada", "Yes", question="Does it swim?"))
    assert [note.question for note in notes(game) if note.question] == ["Does it sleep?"]


def test_retracting_hearsay_keeps_the_certainty_that_struck_it():
    game = rare(famous=True)
    click(game, "ada", "1")
    game.do(Reveal("wight", "Name", "ada"))
    game.do(Retract("wight", "Name", "ada", "Fen Wight", certain=False))
    assert [note.certain for note in own(game).notes if note.piece is Piece.NAME] == [True]


def test_the_ledger_judges_notes_by_the_monster_as_it_is_now():
    game = table()
    click(game)
    (rumor,) = [note for note in notes(game) if note.piece is Piece.RUMOR]
    sides = ("", rumor.text) if rumor.true else (rumor.text, "")
    game.do(EditMonster("wight", threat="4", true_rumors=sides[0], false_rumors=sides[1]))
    judged = [verdict.true for verdict in verdicts(game.campaign, "wight", notes(game))]
    assert judged == [True, False, True, True, True, not rumor.true]
    game.do(Correct("wight", "Threat", "party", "3"))
    assert texts(game, "Threat") == ["4"]


@pytest.mark.parametrize("first", ["ada", "party"])
@pytest.mark.parametrize("second", ["ada", "party"])
def test_l21_the_latest_certain_threat_replaces_an_older_one(first, second):
    game = rare()
    game.do(Reveal("wight", "Threat", first))
    game.do(EditMonster("wight", threat="4"))
    game.do(Reveal("wight", "Threat", second))
    assert texts(game, "Threat") == ["4"]


def test_l15_shared_hearsay_follows_a_renamed_character():
    game = rare(famous=True)
    click(game)
    game.do(ShareNotes("ada", handle(game)))
    before = notes(game)
    game.do(SaveCharacter("ada", name="Ada Vane"))
    assert notes(game) == before
    assert {line.heard_by for line in entry(game.campaign, "bram", "wight").lines} == {"Ada Vane"}


def test_l5_a_player_cannot_study_a_monster_that_was_only_spoken_of():
    game = rare()
    game.do(Reveal("wight", "Territory", "ada"))
    assert not entry(game.campaign, "ada", "wight").options.study
    with pytest.raises(Refusal, match="must be met"):
        game.do(Study("ada", handle(game)), sender=player("ada"))


def test_l19_a_false_threat_is_written_as_a_true_one_is_and_never_equals_it():
    game = table(threat=0.25)
    game.send("set-falsehoods", {"id": "wight", "piece": "Threat", "text": "HD 3+1\n0.5"})
    assert [lie.text for lie in game.campaign.monsters["wight"].falsehoods] == ["3", "1/2"]
    with pytest.raises(Refusal, match="true Threat"):
        game.send("set-falsehoods", {"id": "wight", "piece": "Threat", "text": "0.25"})


def test_l19_territory_and_parts_keep_the_name_back():
    game = table(territory="Fen Wight barrows", parts="A fen wight's hair makes rope.")
    wight = game.campaign.monsters["wight"]
    told = [*truths(wight, Piece.TERRITORY), *truths(wight, Piece.PARTS)]
    assert len(told) == 2
    assert "wight" not in " ".join(told).lower()


def test_l1_every_threat_reads_back_as_it_is_shown():
    for threat in (hundredths / 100 for hundredths in range(200)):
        assert read_threat(threat_text(threat)) == threat
