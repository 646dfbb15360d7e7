"""Everyday English nouns, by whether a row that names one is about a creature."""

import re

from pyrules.text.plurals import singular


def _nouns(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.split()), re.I)


_PEOPLE = _nouns(
    r"""acolyte adventurer apprentice archer assassin bandit barbarian bard beggar berserker brigand
    buccaneer captain champion chief chieftain child cleric commoner courier cultist cutpurse
    cutthroat dervish deserter druid drunk explorer farmer fighter footpad fugitive gladiator guard herder
    hermit hunter knight leader lord mage magic-user mercenary merchant messenger miner minstrel monk noble
    nomad npc outlaw paladin patrol peasant pedlar peddler people pickpocket pilgrim pirate poacher priest
    priestess prospector raider ranger refugee rider robber rogue sailor scholar scout sergeant shaman
    shepherd slaver smuggler soldier sorcerer spy thief thug tinker trader trapper travell?er urchin
    veteran villager warden warlock warrior witch wizard woodcutter (?!omen)\w*man \w*folk"""
)
_CREATURES = _nouns(
    r"""animal ant antelope ape baboon badger bat bear beast beaver bee beetle \w*bird bison boar buffalo bug
    bull camel cat cattle centipede cow crab crawler creature crocodile crow deer demon devil dog dragon
    drake duck eagle eel elemental elephant elk falcon fiend \w*fish \w*fly fox frog ghost giant goat
    golem goose grub gull hag hare hawk heron horror horse hound hyena imp insect jackal leech lion lizard
    lynx mouse mold monkey monster moose moth mule newt ooze otter owl ox panther pig pike pudding rabbit
    rat raven scorpion seal serpent shark sheep slime slug snail snake spawn spider spirit squid squirrel stag
    stalker swan swarm tick tiger toad turtle undead vermin viper vulture wasp weasel whale wolf worm"""
)
_THINGS = _nouns(
    r"""accident altar ambush avalanche barrow battlefield bell blizzard blood body bone breeze bridge cache
    cairn camp campfire campsite carcass cart cave cave-in cavern change chasm chest choice circle clearing
    clue collapse corpse cottage cry darkness den discovery door downpour draft draught dropping drum dungeon
    earthquake echo egg encounter event exhaustion farm fatigue feature fire flood fog footprint footstep
    ford fort fountain gas grave graveyard grove gust hail hazard heat hole howl hut inn item lair landmark
    landslide laughter light location loot mist monolith monument mud mudslide music mystery nest noise
    obelisk obstacle omen passage path pit pond pool portal print quicksand rain rainbow ravine remain rest
    river road rock rockfall rockslide room rubble ruin rumou?r scream settlement shipwreck shrine sign
    silence sinkhole smell smoke snare snow sound special spoor spring statue stench stone \w*storm stream
    temple thunder tomb torch tornado tower trace track trail trap treasure tree tremor village voice wagon
    water waterfall weather web well whirlpool whisper wildfire wind wreck"""
)
MEASURES = re.compile(
    r"(?:[gscep]p|(?:gold|silver|copper)(?: pieces| coins|$)|coins|gems|hours?|days?|weeks?|minutes?|rounds?"
    r"|turns?|miles?|hexes|feet|foot|ft|yards|(?:\w+ )?damage|dmg|h[dp]|hit (?:dice|points)|points|levels?"
    r"|rations|times|chance|percent|xp|lbs?|pounds|in \d|of|https?|stunden?|tage?|heures?|jours?|horas?)\b",
    re.I,
)


def is_creature_noun(noun: str) -> bool:
    one = singular(noun)
    return bool(_CREATURES.fullmatch(one) or _PEOPLE.fullmatch(one))


def is_person_noun(noun: str) -> bool:
    return bool(_PEOPLE.fullmatch(singular(noun)))


def is_thing_noun(noun: str) -> bool:
    """Weather, a place, a sound, or what a monster leaves behind."""
    return bool(_THINGS.fullmatch(singular(noun)) or _THINGS.fullmatch(noun.removesuffix("s")))


def head_noun(name: str) -> str:
    """What a name is a kind of: "rats" in "giant rats", "Beetle" in "Beetle, Fire"."""
    return re.split(r",| of | ?\(", name, maxsplit=1)[0].strip(" .*").rpartition(" ")[2]
