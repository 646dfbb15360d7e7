"""The Monster Lore Check, and the questions that it earns."""

import pytest
from attrs import evolve

from pyrules import AnswerQuestion, AskAnyway, AskQuestion, Frequency, RecallLore, Refusal, Study, Typed
from pyrules.lore.knowledge import notes_of
from pyrules.model.cards.lore import CheckCard
from tests.table import ADA, WIGHT, click, handle, notes, own, pieces, player, put, rare, table

SAGE = evolve(ADA, monster_lore=2)


def test_l5_other_frequencies_take_the_advance_and_a_turn():
    game = rare()
    (blank,) = click(game, "bram")
    assert (blank.notes, game.campaign.watch.turn) == ((), 0)
    with pytest.raises(Refusal, match="doesn't have Monster Lore"):
        game.do(Study("bram", handle(game)))
    assert isinstance(click(game, "ada")[0], CheckCard)
    assert game.campaign.watch.turn == 1


def test_l5_a_holder_may_study_a_common_monster_too():
    game = table()
    click(game)
    assert game.do(Study("ada", handle(game))).cards[0].check.difficulty == 0


@pytest.mark.parametrize(
    ("frequency", "difficulty"), [("Uncommon", 1), ("Rare", 3), ("Very Rare", 5), ("Unique", 8), ("Local", 8)]
)
def test_l6_difficulty_by_frequency(frequency, difficulty):
    game = table(frequency=Frequency(frequency), famous=True)
    click(game)
    assert game.do(Study("ada", handle(game))).cards[0].check.difficulty == difficulty


def test_l7_any_success_gives_the_true_basics_with_no_level_check():
    def learned(die):
        game = rare(threat=20)
        assert len(click(game, "ada", str(die))) == 2
        return [note.true for note in notes(game) if note.certain] == [True] * 5

    assert [die for die in range(1, 21) if learned(die)] == list(range(12, 21))


def test_l7_the_extra_rumor_may_be_false():
    assert {click(rare(), "ada", "12", seed=seed)[1].notes[-1].true for seed in range(12)} == {True, False}


@pytest.mark.parametrize(
    ("outcome", "level", "questions"),
    [
        ("Success", 6, 0),
        ("Critical Success", 1, 1),
        ("Critical Success", 5, 2),
        ("Critical Success", 6, 3),
        ("Legendary Success", 5, 5),
    ],
)
def test_l8_questions(outcome, level, questions):
    game = rare(evolve(ADA, level=level))
    click(game, "ada", outcome)
    assert (own(game).yes_no_questions, own(game).open_questions) == (questions, 0)


def test_l8_a_question_is_an_exchange():
    game = rare(evolve(ADA, level=2))
    click(game, "ada", "Critical Success")
    ask = AskQuestion("ada", handle(game), "Does it swim?")
    (asked,) = game.do(ask, sender=player("ada")).cards
    with pytest.raises(Refusal, match="No questions are left"):
        game.do(ask)
    with pytest.raises(Refusal, match="Only the GM"):
        game.do(AnswerQuestion(asked.id, "Yes"), sender=player("ada"))
    game.send("return-question", {"id": asked.id})
    (asked,) = game.do(ask).cards
    game.do(AnswerQuestion(asked.id, "Yes"))
    assert (notes(game)[-1].question, notes(game)[-1].text) == ("Does it swim?", "Yes")
    with pytest.raises(Refusal, match="no longer waiting"):
        game.do(AnswerQuestion(asked.id, "No"))


@pytest.mark.parametrize(("outcome", "false"), [("Failure", 75), ("Critical Failure", 90)])
def test_l9_asking_after_a_failure(outcome, false):
    game = rare()
    click(game, "ada", outcome)
    assert not notes(game)
    lies = []
    for die in range(1, 101):
        (card,) = game.do(AskAnyway("ada", handle(game)), dice=Typed(*[str(die), str(101 - die)] * 3)).cards
        lies.append([not note.true for note in card.notes])
        game.send("undo")
    assert [sum(column) for column in zip(*lies, strict=True)] == [false] * 6


@pytest.mark.parametrize(("outcome", "asks"), [("Failure", 1), ("Legendary Failure", 0), ("Success", 0)])
def test_l9_the_player_asks_once_and_not_after_a_legendary_failure(outcome, asks):
    game = rare()
    click(game, "ada", outcome)
    for _ask in range(asks):
        game.do(AskAnyway("ada", handle(game)), sender=player("ada"))
    with pytest.raises(Refusal, match="no failed check"):
        game.do(AskAnyway("ada", handle(game)))


def test_l10_npcs_and_unknown_uniques_get_one_message_and_cost_no_attempt():
    messages = set()
    for game in (table(npc=True), table(frequency=Frequency.UNIQUE)):
        with pytest.raises(Refusal) as refusal:
            click(game)
        messages.add(str(refusal.value))
        assert own(game).studied_at is None
    assert len(messages) == 1


def test_l10_a_disguised_token_answers_as_its_disguise():
    game = table(npc=True)
    game.send("show-token", {"monster": "wight"})
    (token,) = game.campaign.watch.in_view
    game.send("disguise-token", {"token": token, "monster": "moth"})
    assert game.do(RecallLore("bram", token), sender=player("bram")).cards[0].notes[0].text == "Ash Moth"
    assert "wight" not in game.campaign.acquaintances


def test_l11_one_attempt_until_the_level_exceeds_the_last():
    game = rare()
    click(game, "ada", "1")
    for level in (4, 3, 4):
        put(game, evolve(ADA, level=level))
        assert not isinstance(click(game, "ada", "20")[0], CheckCard)
        with pytest.raises(Refusal, match="next level"):
            game.do(Study("ada", handle(game)))
    put(game, evolve(ADA, level=5))
    assert click(game, "ada", "20")[0].check.outcome.succeeded


def test_l11_a_split_token_is_a_monster_of_its_own():
    game = rare()
    click(game, "ada", "1")
    game.send("show-token", {"monster": "wight"})
    (token,) = game.campaign.watch.in_view
    assert not isinstance(game.do(RecallLore("ada", token)).cards[0], CheckCard)
    game.send("split-token", {"token": token})
    assert isinstance(game.do(RecallLore("ada", token)).cards[0], CheckCard)


@pytest.mark.parametrize(
    ("outcome", "questions"),
    [("Success", (0, 1)), ("Critical Success", (2, 1)), ("Legendary Success", (0, 5))],
)
def test_l14_monster_lore_ii_adds_parts_and_an_open_question(outcome, questions):
    game = rare(SAGE)
    click(game, "ada", outcome)
    assert notes(game)[-1].text == WIGHT.parts
    assert (own(game).yes_no_questions, own(game).open_questions) == questions


def test_l14_gives_nothing_on_a_failure():
    game = rare(SAGE)
    click(game, "ada", "Failure")
    game.do(AskAnyway("ada", handle(game)))
    assert "Parts" not in pieces(notes(game))
    assert own(game).open_questions == 0


def test_l15_every_holder_may_roll_in_one_turn():
    game = rare(evolve(ADA, id="cole", name="Cole"))
    assert [attempt.who.id for attempt in click(game, "")[0].attempts] == ["ada", "cole"]
    assert game.campaign.watch.turn == 1


def test_l21_a_success_strikes_out_hearsay_whether_true_or_false():
    game = rare()
    click(game, "ada", "Failure")
    heard = game.do(AskAnyway("ada", handle(game)), dice=Typed(*["1", "100"] * 3)).cards[0].notes
    put(game, evolve(ADA, level=5))
    click(game, "ada", "Success")
    assert notes_of(game.campaign, "ada", "wight").struck == heard[:5]


def test_l21_a_retry_adds_an_untold_fact_and_keeps_unspent_questions():
    game = rare()
    click(game, "ada", "Critical Success")
    for level in (5, 6):
        put(game, evolve(ADA, level=level))
        game.do(Study("ada", handle(game)), dice=Typed("Critical Success"))
    assert {note.text for note in notes(game) if note.piece == "Fact"} == set(WIGHT.facts)
    assert own(game).yes_no_questions == 2 + 2 + 3


def test_a_player_acts_only_as_their_own_character_on_a_token_in_view():
    game = rare()
    game.send("show-token", {"monster": "wight"})
    with pytest.raises(Refusal, match="not your character"):
        game.do(RecallLore("ada", game.campaign.watch.in_view[0]), sender=player("bram"))
    with pytest.raises(Refusal, match="not in view"):
        game.do(RecallLore("ada", monster="moth"), sender=player("ada"))
