"""L19: false pieces are really false, plausible, and worded like the true ones."""

import re

import pytest
from attrs import evolve

from pyrules.content.phrases.data import book, read, texts
from pyrules.content.phrases.facts import power_of
from pyrules.content.phrases.shapes import shapes
from pyrules.content.phrases.traits import marked, traits_in
from pyrules.content.phrases.voice import Voice, spoken
from pyrules.dice import Dice
from pyrules.lore.lies import is_false, make_lies
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import BASICS, Falsehood, Frequency, Piece, Rumor
from pyrules.prep.drafting import draft_monster
from tests.content.monsters import DRAGON, IMP, MAGE, OOZE, PUBLISHED, SHARK, TROLL, WOLF, bestiary, monster

PIECES = (*BASICS, Piece.RUMOR)
HAG = monster(
    "Mill Hag",
    4,
    "Fey",
    "Mill ponds and weirs",
    facts=(
        "The mill hag drags children under the wheel, and keeps their shoes.",
        "Salt burns the mill hag's skin, so it never goes near the sea.",
        "It can put a whole household to sleep by humming down the chimney.",
    ),
    rumors=(
        Rumor("It was the miller's first wife, and still has a key.", True),
        Rumor("It hates cats.", False),
    ),
)


def lies(subject, piece, *others, count=3, seeds=12):
    """Every lie from several draws, each of which must be full and without repeats."""
    campaign = bestiary(subject, *others).campaign
    draws = [make_lies(campaign, subject, piece, count, Dice(seed)) for seed in range(seeds)]
    assert all(len(set(draw)) == count for draw in draws)
    return {lie for draw in draws for lie in draw}


def mentioning(pattern, told):
    return [text for text in told if re.search(pattern, text, re.IGNORECASE)]


@pytest.mark.parametrize("subject", [HAG, *PUBLISHED], ids=lambda subject: subject.id)
@pytest.mark.parametrize("others", [(), PUBLISHED], ids=["alone", "in company"])
def test_l19_every_piece_has_three_lies_that_name_no_monster(subject, others):
    subject = draft_monster(subject, Dice(1))
    others = [other for other in others if other.id != subject.id]
    campaign = bestiary(subject, *others).campaign
    for piece in PIECES:
        told = lies(subject, piece, *others, seeds=4)
        assert told.isdisjoint(truths(subject, piece))
        assert all(is_false(campaign, subject, piece, lie) for lie in told)
        assert not mentioning(r"[~{}|+]", told)
        if piece is not Piece.TYPE and not (piece is Piece.NAME and subject.classic):
            assert not mentioning(r"\b(hag|troll|wolf|shark|dragon|mage|ooze|imp)\b", told)


@pytest.mark.parametrize("shape", shapes().values(), ids=lambda shape: shape.name)
def test_l19_a_bestiary_of_one_has_lies_for_any_body(shape):
    word = next(iter(shapes_words(shape.name)), "Thing")
    subject = draft_monster(monster(word, 3, facts=("It sees in the dark.",)), Dice(1))
    for piece in (Piece.NAME, Piece.RUMOR):
        assert not mentioning(rf"\b{word}\b", lies(subject, piece, seeds=1))
    assert all(map(power_of, lies(subject, Piece.FACT, seeds=2)))


def shapes_words(name):
    return [word.replace("_", " ").strip("*").title() for word in read("shapes")[name]["words"].split()]


def test_l19_the_gms_own_lies_come_first_then_a_similar_monsters_then_the_stock():
    subject = evolve(HAG, falsehoods=(Falsehood(Piece.FACT, "The mill hag fears bells"),))
    similar = monster(
        "Bog Hag", 3, "Fey", facts=("A bog hag spits acid at anyone who comes within ten paces.",)
    )
    campaign = bestiary(subject, similar, TROLL).campaign
    own, borrowed, last = make_lies(campaign, subject, Piece.FACT, 3, Dice(1))
    assert (own, borrowed) == ("It fears bells.", "It spits acid at anyone who comes within ten paces.")
    assert last in map(spoken, texts("lies", *book("lies")))


@pytest.mark.parametrize("secret", [{"npc": True}, {"frequency": Frequency.UNIQUE}])
def test_l19_nothing_is_borrowed_from_a_monster_of_the_plot(secret):
    fact = "It spits acid at anyone who comes within ten paces."
    assert fact not in lies(HAG, Piece.FACT, monster("Bog Hag", 3, "Fey", facts=(fact,), **secret))


def test_l19_nothing_is_borrowed_from_another_sort_of_body():
    spider = monster("Giant Spider", 1, "Beast", facts=("It spins webs.",))
    assert "It spins webs." not in lies(WOLF, Piece.FACT, spider)


def test_l19_a_falsehood_that_equals_a_truth_is_not_told():
    subject = evolve(HAG, falsehoods=(Falsehood(Piece.TERRITORY, "mill ponds and weirs."),))
    assert not mentioning("weirs", lies(subject, Piece.TERRITORY))


@pytest.mark.parametrize(
    ("subject", "true_enough"),
    [
        (HAG, "salt|sleep|drowsy|iron|charm"),
        (TROLL, "heal|fire|comes back"),
        (DRAGON, "fire|cold|acid|lightning|poison|sleep|stone"),
        (MAGE, "magic|spell|charm|unseen|invisible|vanish"),
        (OOZE, "acid|cold(?! iron)|metal|eye|charmed|to poison"),
        (SHARK, "blood|swim|without sight"),
        (monster("Giant Centipede", 1, "Beast", facts=("It climbs with ease.",)), "poison"),
        (monster("Vampire", facts=("It can fly.",)), "blood|sunlight|shape|charm|holy|heal"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_l19_no_fact_is_true_by_accident(subject, true_enough):
    assert not mentioning(true_enough, lies(subject, Piece.FACT, seeds=40))


def test_l19_a_lie_that_the_gm_makes_true_is_no_longer_false():
    campaign, lie = bestiary(WOLF).campaign, "It is immune to fire."
    assert is_false(campaign, WOLF, Piece.FACT, lie)
    assert not is_false(campaign, evolve(WOLF, facts=("Flames do it no harm.",)), Piece.FACT, lie)


def test_l19_every_stock_fact_turns_on_something_that_can_be_checked():
    checkable = marked("power") | marked("movement") | marked("body")
    facts = [spoken(text) for text in texts("lies", *book("lies"))]
    assert [fact for fact in facts if checkable.isdisjoint(traits_in(fact))] == []


def test_l19_lies_are_about_as_long_as_the_gms_facts():
    lengths = [len(fact) for fact in truths(HAG, Piece.FACT)]
    assert all(0.85 * min(lengths) <= len(lie) <= 1.15 * max(lengths) for lie in lies(HAG, Piece.FACT))


@pytest.mark.parametrize(
    ("facts", "wrong"),
    [
        (("Gnolls laugh as they fight.", "They eat their wounded."), r"\bits?\b"),
        (("Laughs in a fight.", "Eats the wounded."), r"\b(its?|they|their)\b"),
    ],
)
def test_l19_lies_take_the_gms_voice(facts, wrong):
    assert not mentioning(wrong, lies(monster("Gnoll", 1, facts=facts), Piece.FACT))


def test_a_stock_line_in_each_voice():
    line = "It carr~ies a fever, and i~s proud of its teeth."
    assert spoken(line) == "It carries a fever, and is proud of its teeth."
    assert spoken(line, Voice.THEY) == "They carry a fever, and are proud of their teeth."
    assert (spoken(line, Voice.CLIPPED), spoken("It hate~s salt.", Voice.CLIPPED)) == ("", "Hates salt.")


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("Goblin", r"[A-Z][a-z]+"),
        ("giant wolf spider", r"giant [a-z]+ [a-z]+"),
        ("Hill Giant", r"[A-Z][a-z]+ (?!Giant)[A-Z][a-z]+"),
        ("Shark, Great White", r"[A-Z][a-z]+, Great [A-Z][a-z]+"),
        ("Swarm of Bats", r"Swarm of [A-Z][a-z]+s"),
        ("Orc, 1st-Level Warrior", r"[A-Z][a-z]+, 1st-Level Warrior"),
        ("Hydra 1d4+8HD", r"[A-Z][a-z]+ 1d4\+8HD"),
        ("Vampire (7HD)", r"[A-Z][a-z]+ \(7HD\)"),
        ("Bone Devil (Osyluth)", r"[A-Z][a-z]+ ([A-Z][a-z]+) \((?!\1)[A-Z][a-z]+\)"),
        ("???", r"[A-Z][a-z]+ [A-Z][a-z]+"),
    ],
)
def test_l19_a_false_name_is_built_like_the_true_one(name, build):
    assert [lie for lie in lies(monster(name), Piece.NAME) if not re.fullmatch(build, lie)] == []


def test_l19_a_false_name_is_not_in_the_bestiary():
    taken = [monster(noun.title()) for noun in texts("names", "hound")[1:]]
    assert lies(WOLF, Piece.NAME, *taken).isdisjoint(other.name for other in taken)


def test_l19_the_true_threat_is_not_always_in_the_middle_of_the_false_ones():
    campaign = bestiary(TROLL).campaign
    draws = [make_lies(campaign, TROLL, Piece.THREAT, 3, Dice(seed)) for seed in range(40)]
    assert {sum(int(lie) < TROLL.threat for lie in draw) for draw in draws} == {0, 1, 2, 3}


def test_l19_a_false_type_is_no_other_word_for_the_true_one():
    assert not mentioning(
        "animal|beast|vermin|monstrosity", lies(WOLF, Piece.TYPE, monster("Elk", 1, "Animal"))
    )
    assert not mentioning("fiend|outsider", lies(IMP, Piece.TYPE))
    assert all(lie.islower() for lie in lies(evolve(WOLF, type="beast"), Piece.TYPE))


@pytest.mark.parametrize(
    ("subject", "build"),
    [
        (WOLF, r"(Cold|Temperate|Warm) (?!forest|ocean|river)[a-z]+"),
        (SHARK, r"(Temperate|Warm) (oceans|rivers|marshes|coasts)"),
        (IMP, r"An? (?!.*(lawful|evil)).*-aligned plane"),
        (MAGE, r"(?!Any)[A-Z][a-z]+"),
        (HAG, r"(?!.*(pond|river|marsh|swamp))[A-Z][a-z ]+ and [a-z ]+"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_l19_a_false_territory_is_elsewhere_and_worded_alike(subject, build):
    assert [lie for lie in lies(subject, Piece.TERRITORY) if not re.fullmatch(build, lie)] == []


def test_l19_a_borrowed_territory_leaves_its_owners_kin_behind():
    gnome = monster("Gnome", territory="Warm hills (Rock gnomes: Cold mountains)")
    assert not mentioning(
        "gnome", lies(evolve(WOLF, territory="Temperate marshes (or bogs)"), Piece.TERRITORY, gnome)
    )


def test_l19_a_swarm_is_mistaken_for_another_swarm():
    told = lies(monster("Swarm of Rats", 1, "swarm of Tiny beasts"), Piece.TYPE)
    assert {"swarm of Tiny fiends", "swarm of Tiny fey"} <= told
    assert all(lie.startswith("swarm of Tiny ") for lie in told)
