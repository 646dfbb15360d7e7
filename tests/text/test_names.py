"""Names, ids and plurals."""

import pytest

from pyrules.text.names import Names, slug
from pyrules.text.plurals import plural, singular, stem

PAIRS = """
Wolf/Wolves, Dire Wolf/Dire Wolves, Elf/Elves, Thief/Thieves, Harpy/Harpies, Zombie/Zombies,
Pixie/Pixies,
Monkey/Monkeys, Lich/Liches, Sphinx/Sphinxes, Ooze/Oozes, Horse/Horses, Succubus/Succubi, Ox/Oxen, Fox/Foxes,
Violet Fungus/Violet Fungi, Octopus/Octopuses, Cyclops/Cyclopes, Lizardman/Lizardmen, Human/Humans, Oni/Onis,
Shaman/Shamans, Mouse/Mice, Mongoose/Mongooses, Cockatrice/Cockatrices, Swarm of Bats/Swarms of Bats,
Man-at-Arms/Men-at-Arms, Merfolk/Merfolk, Deer/Deer, Erinyes/Erinyes, Mantis/Mantises, Tortoise/Tortoises,
Rhinoceros/Rhinoceroses, Priestess/Priestesses, Glabrezu/Glabrezus, Porpoise/Porpoises, Larva/Larvae,
Triceratops/Triceratopses, Cockroach/Cockroaches, Dove/Doves, ORC/ORCS, Yeti/Yetis, Fly/Flies"""


@pytest.mark.parametrize(("one", "many"), [pair.strip().split("/") for pair in PAIRS.split(",")])
def test_singular_and_plural_undo_each_other(one, many):
    assert (plural(one), singular(many), singular(one), plural(many)) == (many, one, one, many)
    assert Names([(one, "id")]).same(many) == "id"


@pytest.mark.parametrize(
    ("one", "many"), [("grottie", "grotties"), ("gloxe", "gloxes"), ("borfu", "borfus"), ("snarf", "snarves")]
)
def test_a_made_up_word_shares_a_stem_with_its_plural(one, many):
    assert stem(one) == stem(many)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Bär", "Bar"),
        ("バット", "ハット"),
        ("भालू", "भाला"),
        ("Мой", "Мои"),
        ("Moss", "Moose"),
        ("Bass", "Bas"),
    ],
)
def test_different_words_are_different_monsters(one, other):
    assert slug(one) != slug(other)
    assert Names([(one, "id")]).same(other) is None


def test_one_name_has_one_id_however_it_is_encoded():
    assert slug("Ba\u0308r") == slug("BÄR") == "bär"
    assert slug("Will-o'-Wisp (2)") == "will-o-wisp-2"


@pytest.mark.parametrize(
    ("known", "said", "found"),
    [
        ("Vampire, Vampire Form", "Vampire", True),
        ("Animated Armor", "animated armour", True),
        ("Wolf", "Wölfe", True),
        ("Bär", "Bären", True),
        ("Гоблин", "Гоблины", True),
        ("Araignée géante", "araignees geantes", True),
        ("Bär", "Bar", False),
        ("Giant Wolf Spider", "Wolf Spider", False),
        ("Hill Giant Zombie", "Hill Giant", False),
    ],
)
def test_find(known, said, found):
    assert (Names([(known, "id")]).find(said) == "id") is found
