"""A row's monster and number, and finding that monster by name."""

import pytest

from pyrules.importers.old_cells import span, threat
from pyrules.importers.old_rows import read_entry, read_numbers
from pyrules.text.names import Names


@pytest.mark.parametrize(
    ("text", "monster", "number"),
    [
        ("2d4 goblins", "goblins", "2d4"),
        ("Goblin (2d4)", "Goblin", "2d4"),
        ("Goblin, 2d4", "Goblin", "2d4"),
        ("Goblins 2d4", "Goblins", "2d4"),
        ("Goblins x3", "Goblins", "3"),
        ("3x Goblin", "Goblin", "3"),
        ("d6 giant rats", "giant rats", "d6"),
        ("1d4 + 1 dire wolves", "dire wolves", "1d4 + 1"),
        ("2-8 orcs", "orcs", "2d4"),
        ("Orcs (3–8)", "Orcs", "1d6+2"),
        ("Two ogres", "ogres", "2"),
        ("An owlbear", "owlbear", "1"),
        ("A pack of 2d6 wolves", "wolves", "2d6"),
        ("A pack of wolves", "wolves", ""),
        ("Beetle, Fire (1d8)", "Beetle, Fire", "1d8"),
        ("Beetle, giant fire (1d8)", "Beetle, giant fire", "1d8"),
        ("Elemental (Fire) (1)", "Elemental (Fire)", "1"),
        ("Will-o'-wisp", "Will-o'-wisp", ""),
        ("**2d4 goblins**", "goblins", "2d4"),
        ("A sleepy <b>troll</b> and [its](x.md) cub", "troll", ""),
        ("Wight*", "Wight", ""),
        ("Hydra 1d4+4HD (1)", "Hydra 1d4+4HD", "1"),
        ("1d6 lizard men", "lizard men", "1d6"),
        ("1d4 swarms of bats", "swarms of bats", "1d4"),
        ("1d6 bandits hiding in the reeds", "bandits", "1d6"),
        ("1d6 goblins argue over a boot", "goblins", "1d6"),
        ("1 ogre with 2d4 goblins", "ogre", "1"),
        ("Wolves (2d6), hungry and bold", "Wolves", "2d6"),
        ("Wolves: hungry, but wary of fire", "Wolves", ""),
        ("Elf [[1d4]]", "Elf", "1d4"),
        ("Weasel, Giant {{1d4]]", "Weasel, Giant", "1d4"),
        ("[[/r 1d6]] @UUID[Actor.abc]{Goblins}", "Goblins", "1d6"),
        ("[[/r 1d6]]{1d6} @Compendium[world.beasts.abc]{Goblins} asleep", "Goblins", "1d6"),
        ("{@dice 1d4} {@creature wolf|MM|wolves}", "wolf", "1d4"),
        ("1d6 [[Wolf|wolves]]", "Wolf", "1d6"),
        ("Rival Party (Lvl 2) (1d4+1)", "Rival Party", "1d4+1"),
        ("2d6 eel catchers (commoners) gather", "eel catchers (commoners)", "2d6"),
        ("Black pudding (1)", "Black pudding", "1"),
        ("1d4 chaos hounds", "chaos hounds", "1d4"),
        ("Rug of smothering", "Rug of smothering", ""),
        ("Spider, giant marsh widow (1d3)", "Spider, giant marsh widow", "1d3"),
        ("Ogre (1) asleep", "Ogre", "1"),
        ("Roadside ambush (2d4 cutthroats)", "cutthroats", "2d4"),
        ("Skeletons (1d6 archers)", "Skeletons", "1d6"),
        ("Goblin (2d4 in a punt)", "Goblin", "2d4"),
        ("Hydra (1d4+4 HD)", "Hydra", ""),
        ("The party comes across 1d4 marsh goats. They bite.", "marsh goats", "1d4"),
        ("Wading Bird, Great (grey heron)", "Wading Bird, Great (grey heron)", ""),
    ],
)
def test_monster_and_number(text, monster, number):
    entry = read_entry(text)
    assert (entry.monster, entry.number, entry.event) == (monster, number, "")


@pytest.mark.parametrize(
    "text",
    [
        "No encounter",
        "Roll twice",
        "Sudden storm",
        "A cold wind blows out the torches.",
        "The ceiling groans",
        "1d4 hours of heavy rain",
        "A dead mule with 3d6 gp in its saddlebags",
        "Distant drums echo through the halls.",
        "You lose 1d4 rations",
        "Deadfall trap (2d6 crushing damage)",
        "Ein kalter Nebel, der 1d4 Stunden bleibt",
        "2d6 old, lame, and hungry pilgrims rest by the road",
        "Dichter Rauch, der 1d4 Stunden über dem ganzen Moor hängt",
        "Next column, roll again",
        "https://example.org/marsh",
    ],
)
def test_events_keep_their_words(text):
    entry = read_entry(text)
    assert (entry.monster, entry.event) == ("", text)


@pytest.mark.parametrize("opening", ["[[", "{@a ", "@UUID[", "**", "("])
def test_unclosed_markup_is_only_text(opening):
    assert not read_entry(opening * 5000).number


def test_the_rest_of_a_row_is_kept_as_a_note():
    assert read_entry("1 ogre with 2d4 goblins").note == "1 ogre with 2d4 goblins"
    assert read_entry("2d4 goblins").note == ""


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2d4 (6d10)", ("2d4", "6d10")),
        ("0 (1d6)", ("1d6", "1d6")),
        ("1d6, Wild 2d6, Lair 3d6", ("1d6", "3d6")),
        ("Gang (4-9), band (10-100)", ("1d6+3", "")),
        ("Solitary, pair, or pack (3-8)", ("1", "")),
        ("6-Jan", ("1d6", "")),
        ("special", ("", "")),
    ],
)
def test_numbers_appearing(text, numbers):
    assert read_numbers(text) == numbers


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("01-05", (1, 5)),
        ("96-00", (96, 100)),
        ("2 – 4", (2, 4)),
        ("3.0", (3, 3)),
        ("２－４", (2, 4)),
        ("5-Jan", (1, 5)),
        ("Jan-50", (1, 50)),
        ("02. Apr", (2, 4)),
        ("2026-02-04 00:00:00", (2, 4)),
        ("04/02/2026", (2, 4)),
        ("Marsh", None),
    ],
)
def test_rolls(text, rolls):
    assert span(text) == rolls


@pytest.mark.parametrize(
    ("text", "value"), [("1/4", 0.25), ("3+1*", 3), ("1.25E-01", 0.125), ("4-Jan", 0.25), ("2026-02-01", 0.5)]
)
def test_threats(text, value):
    assert threat(text) == value


BESTIARY = [
    "Beetle, Fire",
    "Wolf, Normal",
    "Wolf, Dire",
    "Owl Bear",
    "Lizard Man",
    "Harpy",
    "Zombie",
    "Cyclops",
    "Octopus, Giant",
    "Lycanthrope, Werewolf",
    "Lizard (Giant), Gecko",
    "Snake, Spitting Cobra",
    "Hellhound (3HD)",
    "Grey Ooze",
    "Ant, Giant",
    "Dragon, Shadow",
    "Doppelgänger",
    "Swarm of Bats",
]


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("fire beetles", "Beetle, Fire"),
        ("wolves", "Wolf, Normal"),
        ("Dire wolves", "Wolf, Dire"),
        ("owlbears", "Owl Bear"),
        ("lizardmen", "Lizard Man"),
        ("harpies", "Harpy"),
        ("zombies", "Zombie"),
        ("cyclopes", "Cyclops"),
        ("giant octopi", "Octopus, Giant"),
        ("werewolves", "Lycanthrope, Werewolf"),
        ("Lizard, Gecko", "Lizard (Giant), Gecko"),
        ("Snake, Cobra", "Snake, Spitting Cobra"),
        ("hell hounds", "Hellhound (3HD)"),
        ("gray oozes", "Grey Ooze"),
        ("doppelgangers", "Doppelgänger"),
        ("swarms of bats", "Swarm of Bats"),
        ("giant", None),
        ("shadow", None),
        ("winter wolf", None),
        ("bats", None),
    ],
)
def test_names(name, found):
    assert Names((known, known) for known in BESTIARY).find(name) == found
