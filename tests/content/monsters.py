"""Monsters as GMs write them, and as stat blocks give them."""

from pyrules import Game
from pyrules.model.bestiary import Monster
from pyrules.systems.stat_blocks import read_stat_block
from pyrules.text.names import slug
from tests.table import put


def monster(name, threat=None, type="", territory="", **more):
    return Monster(slug(name), name, threat, type=type, territory=territory, **more)


def published(name, threat, type, territory, **block):
    fields = {heading: "\n".join(lines) for heading, lines in block.items()}
    return read_stat_block(monster(name, threat, type, territory), fields)


def bestiary(*monsters, seed=1):
    return put(Game.new(starter=False, seed=seed), *monsters)


TROLL = published(
    "Troll",
    5,
    "Giant",
    "Cold mountains",
    attacks=["Bite", "Claw"],
    abilities=["Regeneration"],
    weaknesses=["fire"],
)
WOLF = published(
    "Wolf", 0.25, "Beast", "Temperate forests", attacks=["Bite"], abilities=["Pack Tactics", "Keen Smell"]
)
SHARK = published(
    "Shark, Great White", 4, "Beast", "Cold aquatic", attacks=["Bite"], abilities=["swim", "Blood Frenzy"]
)
DRAGON = published("Young Brass Dragon", 6, "Dragon", "Warm deserts", abilities=["Breath Weapon", "fly"])
MAGE = published("Mage", 6, "Humanoid", "Any", attacks=["Dagger"], abilities=["Spellcasting"])
OOZE = published("Gray Ooze", 0.5, "Ooze", "Underground", attacks=["Pseudopod"], immunities=["acid", "cold"])
IMP = published("Imp", 1, "Outsider", "A lawful evil-aligned plane", attacks=["Sting"], immunities=["fire"])
PUBLISHED = (TROLL, WOLF, SHARK, DRAGON, MAGE, OOZE, IMP)
