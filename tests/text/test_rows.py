"""A row's words: its group, event or lead."""

import pytest

from pyrules.text.amounts import read_numbers
from pyrules.text.names import Names
from pyrules.text.rows import read_row

KNOWN = Names(
    (name, name)
    for name in ("Goblin", "Orc", "Ogre", "Owlbear", "Wolf", "Troll", "Wight", "Hydra", "Rug of Smothering")
)


def read(text, expect_monster=None):
    return read_row(text, KNOWN.find, expect_monster)


def group(text):
    return [(named.name, named.number) for named in read(text).group]


@pytest.mark.parametrize(
    ("text", "monster", "number"),
    [
        ("2d4 goblins", "goblins", "2d4"),
        ("Goblin (2d4)", "Goblin", "2d4"),
        ("Goblin, 2d4", "Goblin", "2d4"),
        ("Goblins 2d4", "Goblins", "2d4"),
        ("Goblins x3", "Goblins", "3"),
        ("3x Goblin", "Goblin", "3"),
        ("d6 giant rats", "giant rats", "1d6"),
        ("1d4 + 1 dire wolves", "dire wolves", "1d4+1"),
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
        ("A sleepy <b>troll</b> and [its](x.md) cub", "troll", "1"),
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
    assert group(text)[0] == (monster, number)


@pytest.mark.parametrize(
    "text",
    [
        "Weather changes",
        "Strange noises",
        "Abandoned Campsite",
        "Goblin tracks",
        "The bones of an owlbear",
        "A dead troll",
        "Two shapes slip away as the party nears.",
        "A tinker being robbed. D4 (1-2 pots / 3-4 pans) is what they took.",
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
    assert (read(text).group, read(text).event) == ((), text)


@pytest.mark.parametrize("opening", ["[[", "{@a ", "@UUID[", "**", "("])
def test_unclosed_markup_is_only_text(opening):
    assert not read(opening * 5000).group


@pytest.mark.parametrize(
    ("text", "monsters"),
    [
        ("1 ogre with 2d4 goblins", [("ogre", "1"), ("goblins", "2d4")]),
        ("A troll fighting 2d4 orcs", [("troll", "1"), ("orcs", "2d4")]),
        ("Orcs (2d4), Wolves (1d4)", [("Orcs", "2d4"), ("Wolves", "1d4")]),
        ("2d6 goblins led by an ogre", [("goblins", "2d6"), ("ogre", "1")]),
        ("1d4 orcs, 1d6 goblins and a troll", [("orcs", "1d4"), ("goblins", "1d6"), ("troll", "1")]),
        ("1d6 goblins with 3d6 gp", [("goblins", "1d6")]),
        ("1d6 goblins or 1d4 orcs", [("goblins", "1d6")]),
        ("A hungry owlbear digs for grubs", [("hungry owlbear", "1")]),
        ("`encounter: 1d6: Reed Imp, 1: Crane`", [("Reed Imp", "1d6"), ("Crane", "1")]),
        (
            "1 @UUID[Actor.Sea Witch] and [[/r 1d6]] @UUID[Actor.a]{Imps}",
            [("Sea Witch", "1"), ("Imps", "1d6")],
        ),
        ("1W6 + 1 Kraniche", [("Kraniche", "1d6+1")]),
        ("2к4 Крысы", [("Крысы", "2d4")]),
        ("Szczury (k6)", [("Szczury", "1d6")]),
        ("1 Ogre + 2d4 Goblin", [("Ogre", "1"), ("Goblin", "2d4")]),
        ("2d6 rats swarm a crack bubbling with mercury", [("rats", "2d6")]),
        ("1d4 {@creature orc} or 1d6 + 2 {@creature ogre}", [("orc", "1d4")]),
        ("2d6 caribou ({@creature deer})", [("deer", "2d6")]),
        ("Giant snapping turtle", [("Giant snapping turtle", "")]),
        ("Wolf, Ogre, Troll", [("Wolf", "")]),
        ("Wolf pack (2d4)", [("Wolf", "2d4")]),
        ("An orc raiding party", [("orc", "1")]),
        ("Goblin ambush (2d4 goblins)", [("goblins", "2d4")]),
        ("Patrol: 1d6 guards", [("guards", "1d6")]),
        ("1 troll (sleeping)", [("troll", "1")]),
        ("50% 1d4 ogres, 50% 1 troll", [("ogres", "1d4")]),
        ("Chat, Lion des collines (1d6)", [("Chat, Lion des collines", "1d6")]),
        ("Ver des sables (1d3)", [("Ver des sables", "1d3")]),
        ("Kobolds 2-8", [("Kobolds", "2d4")]),
        ("ogre, asleep", [("ogre", "")]),
    ],
)
def test_w19_a_group_has_each_monster_with_its_number(text, monsters):
    assert group(text) == monsters


@pytest.mark.parametrize(
    ("text", "table", "draws"),
    [
        ("Roll twice", "", 2),
        ("Roll three times and combine", "", 3),
        ("Roll again", "", 1),
        ("Beast (roll on beast table).", "beast", 1),
        ("Undead (see below)", "Undead", 1),
        ("Folk - roll 1d6 on Table 2", "Table 2", 1),
        ("→ Beasts (old)", "Beasts (old)", 1),
        ("Roll 3 times on Beasts", "Beasts", 3),
        ("Roll twice on @UUID[RollTable.abc]{Birds}", "Birds", 2),
        ("Roll on Beasts", "Beasts", 1),
        ("Roll twice on the Marsh Folk table.", "Marsh Folk", 2),
        ("See Undead", "Undead", 1),
        ("Animal subtable", "Animal", 1),
        ("`dice: [[Marsh#^birds]]`", "^birds", 1),
        ("`dice: [](Salt%20Marsh.md#^birds)`", "^birds", 1),
        ("@UUID[RollTable.abc]{Birds}", "Birds", 1),
        ("{@table Birds|XYZ}", "Birds", 1),
    ],
)
def test_w19_a_lead_names_its_table_and_its_draws(text, table, draws):
    row = read(text)
    assert (row.table, row.draws, row.group, row.event) == (table, draws, (), "")
    assert row.again == (not table)


@pytest.mark.parametrize("text", ["No encounter", "Nothing happens.", "—", "", "Keine Begegnung"])
def test_w19_nothing(text):
    assert read(text).nothing


def test_words_beyond_the_group_are_its_note():
    assert read("A troll under a bridge").note == "A troll under a bridge"
    assert read("1 ogre with 2d4 goblins").note == read("2d4 goblins").note == ""


def test_only_a_real_guess_is_marked():
    assert not any(read(text).guessed for text in ("Wolves", "2d4 zorbs", "Sudden storm", "Marsh heron"))
    assert all(read(text).guessed for text in ("Zorb", "Odd feeling", "1d6 goblins or 1d4 orcs"))


def test_an_unknown_phrase_is_a_monster_only_where_one_is_expected():
    assert read("Odd feeling").event == read("Odd feeling", False).event == "Odd feeling"
    assert read("A gong sounds twice", True).event
    assert read("A gong clangs", True).event
    assert read("Zorb", False).event == "Zorb"
    assert read("Lesser zorb", True).group[0].name == "Lesser zorb"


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
