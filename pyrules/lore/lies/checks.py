"""Whether a fact or a rumor is really false: nothing written about the monster may speak of it."""

import re
from functools import lru_cache

from attrs import frozen

from pyrules.content.phrases.facts import TERMS, Power, power_of
from pyrules.content.phrases.shapes import shape_of, shapes, type_of
from pyrules.content.phrases.traits import implied, marked, traits_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import names_another
from pyrules.lore.lies.wording import unnamed
from pyrules.model.bestiary import Monster
from pyrules.text.plurals import stem

_BLOWS = ("blunt blows", "stabs", "cuts")
_WARDS = re.compile(r"^.*(?:immun|resist|vulnerab|weakness|half|double|reduction|unharmed|only).*$", re.M)
_DEFENCES = ("immune", "resists", "weak")
_LIFELESS = ("undead", "construct", "ooze", "elemental", "plant")


@frozen
class MonsterText:
    """All that is written about one monster."""

    truths: tuple[str, ...]  # its facts and true rumors, as they are told
    text: str  # in lower case, with its stat block and description
    traits: frozenset[str]  # what that text speaks of
    own_traits: frozenset[str]  # the same, less what its classic says
    likely: frozenset[str]  # what its body and its other traits may well bring with them
    denied: tuple[str, ...]  # its classic's false facts


@lru_cache(64)
def written(monster: Monster) -> MonsterText:
    sentences = (*monster.facts, *(rumor.text for rumor in monster.rumors if rumor.true))
    classic, denied = classic_facts(monster)
    own = [text for text in sentences if text not in classic]
    own_text = "\n".join((*own, monster.stat_block, monster.description, *monster.tags))
    signs = monster.signs
    shown = (
        (*signs.lair, *signs.spoor, *signs.tracks, *signs.traces) if "traces" not in monster.guessed else ()
    )
    more = "\n".join((monster.name, monster.type, *classic, *(() if classic else (monster.parts, *shown))))
    own_traits = frozenset((*monster.traits, *traits_in(own_text)))
    traits = own_traits | {*traits_in(more), *traits_in(monster.looks)}
    shape = shape_of(monster)
    return MonsterText(
        tuple(unnamed(text, monster) for text in sentences),
        f"{own_text}\n{more}".lower(),
        traits,
        own_traits,
        frozenset(implied(traits) | shape.likely | shapes()[shape.type].likely | type_of(monster).likely),
        denied,
    )


def classic_facts(monster: Monster) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What its classic says is true of it, and what false."""
    if monster.classic:
        from pyrules.content.classics import entry

        if classic := entry(monster.classic):
            return (*classic.facts, *classic.habits, *classic.true_rumors), classic.false_facts
    return (), ()


def powers_in(text: str) -> set[str]:
    return {*traits_in(text)} & (marked("power") | marked("movement"))


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    known = written(monster)
    if any(_echoes(text, truth) for truth in known.truths) or names_another(campaign, monster, text):
        return False
    if text in known.denied:
        return not powers_in(text) & known.own_traits
    power = power_of(text)
    if power and monster.stat_block:
        return not _is_mentioned(power, text, known) and not _goes_without_saying(power, text, monster)
    traits = {*traits_in(text)}
    return not (traits - marked("body")) & known.traits and not powers_in(text) & known.likely


def _is_mentioned(power: Power, sentence: str, known: MonsterText) -> bool:
    """A mention under any condition counts: "unless", "while" and "some" included."""
    for word in power.words_in(sentence) if power.listed != "stoppers" else ():
        text = "\n".join(_WARDS.findall(known.text)) if word in _BLOWS else known.text
        if word in text or re.search(rf"\b(?:{TERMS[word]})", text):
            return True
    return any(cue in known.text for cue in power.cues)


def _goes_without_saying(power: Power, sentence: str, monster: Monster) -> bool:
    """What a stat block leaves to its rulebook: an undead's immunities, or a shark's senses."""
    traits = powers_in(sentence)
    if power.listed in _DEFENCES and type_of(monster).name in _LIFELESS and traits & type_of(monster).likely:
        return True
    shape = shape_of(monster)
    named = {*traits_in(monster.name), *(shape.likely if shape.name != shape.type else ())}
    return bool(traits & (named | implied({*monster.traits} & {"spells", "breathes"})))


def _echoes(text: str, truth: str) -> bool:
    """Whether the two share most of their longer words."""
    if power_of(text) and power_of(truth):
        return text == truth
    mine, theirs = long_words(text), long_words(truth)
    return bool(mine) and len(mine & theirs) > max(len(mine) > 1, len(mine) // 2)


@lru_cache(2048)
def long_words(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.findall(r"[^\W\d_]{5,}", text.casefold()))
