"""L19: the monster's name is taken out of a sentence, or pointed at, and the sentence is never garbled."""

import pytest

from pyrules.lore.lies import name_left_in, unnamed
from pyrules.model.bestiary import Monster


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("Goblin", "goblins hate the sun", "They hate the sun."),
        ("Goblin", "A goblin's bite festers.", "Its bite festers."),
        ("Goblin", "A chief rules 2d6 goblins.", "A chief rules 2d6 of them."),
        ("Goblin", "It eats other goblins.", "It eats others of its kind."),
        ("Goblin", "Dogs bark at goblins.", "Dogs bark at them."),
        ("Beetle, Fire", "The fire beetle glows. Miners keep the beetle.", "It glows. Miners keep it."),
        ("Succubus", "Succubi hate salt.", "They hate salt."),
        ("Owl Bear", "Owlbears hug.", "They hug."),
        ("Owlbear", "An owl bear hugs.", "It hugs."),
        ("Hydra, 5 Heads", "Fire stops the hydra.", "Fire stops it."),
        ("Kobold", "It sets traps.", "It sets traps."),
    ],
)
def test_l19_the_name_is_taken_out(name, text, told):
    monster = Monster("", name)
    assert (unnamed(text, monster), name_left_in(text, monster)) == (told, ())


@pytest.mark.parametrize(
    ("name", "text", "word"),
    [
        ("Mimic", "It can mimic any voice.", "mimic"),
        ("Shadow", "It casts no shadow.", "shadow"),
        ("Shadow", "It lurks in the shadows.", "shadows"),
        ("Sedge Dog", "It barks like any dog.", "dog"),
        ("Goblin", "A goblin king rules here.", "goblin"),
        ("Kobold", "Der Kobold fürchtet Feuer.", "Kobold"),
        ("Kobold", "Feuer ist die Angst des Kobolds.", "Kobolds"),
        ("Гоблин", "Гоблины боятся огня.", "Гоблины"),
        ("Ведьма", "Соль отгоняет ведьму.", "ведьму"),
        ("バット", "バットは火を恐れる。", "バットは火を恐れる"),
    ],
)
def test_l19_a_sentence_that_would_be_garbled_stays_whole_and_the_name_is_pointed_at(name, text, word):
    monster = Monster("", name)
    assert (unnamed(text, monster), name_left_in(text, monster)) == (text, (word,))


@pytest.mark.parametrize("name", ["???", "42", "(", "A"])
def test_any_name_leaves_other_words_alone(name):
    assert unnamed("It hates the cold.", Monster("", name)) == "It hates the cold."
