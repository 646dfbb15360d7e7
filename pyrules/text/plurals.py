"""English singulars and plurals, of a word or of a monster's name."""

import re
from collections.abc import Callable
from functools import lru_cache

# Endings, so that "werewolf" and "lizardman" follow "wolf" and "man".
_IRREGULAR = dict(
    pair.split(":")
    for pair in """man:men mouse:mice louse:lice goose:geese child:children person:people
    tooth:teeth foot:feet
    wolf:wolves elf:elves dwarf:dwarves thief:thieves calf:calves half:halves leaf:leaves hoof:hooves
    wife:wives knife:knives cyclops:cyclopes erinys:erinyes larva:larvae amoeba:amoebae fungus:fungi
    cubus:cubi culus:culi cactus:cacti magus:magi pegasus:pegasi seraph:seraphim cherub:cherubim
    simulacrum:simulacra hero:heroes mosquito:mosquitoes tornado:tornadoes volcano:volcanoes""".split()  # noqa: SIM905
)
# Plurals that are read but never written.
_READ_TOO = dict(
    pair.split(":")
    for pair in """oxen:ox octopi:octopus octopodes:octopus sauri:saurus potami:potamus colossi:colossus
    medusae:medusa hydrae:hydra chimerae:chimera lamiae:lamia sphinges:sphinx automata:automaton
    buffaloes:buffalo dingoes:dingo""".split()  # noqa: SIM905
)
_SINGULARS = {many: one for one, many in _IRREGULAR.items()} | _READ_TOO | {"erinyes": "erinyes"}
_IRREGULAR_ONE = re.compile(rf"(?:{'|'.join(_IRREGULAR)})$")
_IRREGULAR_MANY = re.compile(rf"(?:{'|'.join(_SINGULARS)})$")
_REGULAR = re.compile(
    r"(?:hu|sha|cai|cay|talis|ger|ro)man$|(?:\bo|speci|abdo|\bsta)men$|(?:mongoose|s[lp]ice|olice)$"
)
_UNCHANGED = re.compile(
    r"(?:folk|kin|fish|deer|sheep|moose|elk|bison|swine|cattle|spawn|undead|vermin|fey|drow|duergar|derro"
    r"|sahuagin|aurochs|erinyes|species|djinn|people)$"
)
_ONE_IN_S = re.compile(r"(?:ss|us|is|ceros|chaos|[a-z]{3}ops|catoblepas|\bgas|atlas|thos|kos|\blens)$")
_MANY_IN_S = re.compile(
    r"(?:\boni|yeti|efreeti|[dj]inni|janni|\bemu|\bgnu|zu|tengu|bou|shedu|lammasu|troop)s$"
)
_ONE_IN_IE = re.compile(
    r"(?:zomb|pix|nix|brown|gen|faer|kelp|selk|valkyr|magp|powr|bog|coll|kopp|\b[dlpt])ies$"
)
_ONE_IN_E = re.compile(r"(?:axe|[aeo]use|cluse|[^aeiou]oise|mousse|\bmuse|[^aeo]ache|lanche|anche)s$")
_HEAD = re.compile(r"[^\W\d_]+(?=[*†]*(?:$|,| ?\(|[ -](?:of|at)[ -]))")
# The ends of a singular that its plural leaves in doubt: "zombies" and "harpies", "axes" and "foxes".
_DOUBTFUL = re.compile(r"(?<=...)(?:ie|y|[iu]s?e?|[fv]e?)$|(?<=[sxzoh])e$|(?<=[iu])s$")


@lru_cache(20_000)
def _one(word: str) -> str:
    if not _REGULAR.search(word) and (many := _IRREGULAR_MANY.search(word)):
        return word[: many.start()] + _SINGULARS[many[0]]
    if _MANY_IN_S.search(word) or _ONE_IN_IE.search(word) or _ONE_IN_E.search(word):
        return word[:-1]
    if len(word) < 3 or not word.endswith("s") or _ONE_IN_S.search(word) or _UNCHANGED.search(word):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    hisses = re.search(r"(?:ch|sh|x|zz)es$", word) or (word.endswith("es") and _ONE_IN_S.search(word[:-2]))
    return word[:-2] if hisses else word[:-1]


def _many(word: str) -> str:
    if _one(word) != word or _UNCHANGED.search(word):
        return word
    if not _REGULAR.search(word) and (one := _IRREGULAR_ONE.search(word)):
        return word[: one.start()] + _IRREGULAR[one[0]]
    if word == "ox":
        return "oxen"
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(?:[sxz]|(?<!ar)ch|sh)$", word) else "s")


def _with_head(name: str, change: Callable[[str], str]) -> str:
    """Change the noun that the name turns on, in the case that it was written in."""
    head = _HEAD.search(name)
    if not head or not head[0].isascii():
        return name
    old, new = head[0], change(head[0].lower())
    new = new.upper() if old.isupper() else old[:1] + new[1:]
    return name[: head.start()] + new + name[head.end() :]


def singular(name: str) -> str:
    """ "Dire Wolves" as "Dire Wolf", and "Swarms of Bats" as "Swarm of Bats". A singular stays as it is."""
    return _with_head(name, _one)


def plural(name: str) -> str:
    """ "Succubus" as "Succubi", and "Man-at-Arms" as "Men-at-Arms". A plural stays as it is."""
    return _with_head(name, _many)


@lru_cache(50_000)
def stem(word: str) -> str:
    """What a lower-case word's singular and plural have in common. It need not be a word."""
    return _DOUBTFUL.sub(lambda end: {"ie": "y", "y": "y"}.get(end[0], "f" * (end[0][0] in "fv")), _one(word))
