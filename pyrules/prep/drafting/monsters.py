"""Fills a monster's blanks: from its classic (L24), and then from the phrases."""

from typing import Any

from attrs import evolve

from pyrules.content import classics
from pyrules.content.classics import Classic
from pyrules.content.phrases.facts import is_plain
from pyrules.content.phrases.glimpses import draft_glimpse
from pyrules.content.phrases.places import territory_of
from pyrules.content.phrases.shapes import shape_of, types_in
from pyrules.dice import Dice
from pyrules.engine.state import Campaign
from pyrules.lore.lies import language
from pyrules.model.bestiary import SIGN_KINDS, Monster, Rumor
from pyrules.prep.drafting import from_phrases, guesses
from pyrules.prep.drafting.fields import DERIVED, DRAWN, filled, is_open, predates_classics, undrafted
from pyrules.text.language import ENGLISH

# The games disagree on many Types, but no game gives a classic of the first Type one of the others.
_NEVER_ALSO = {
    "humanoid": ("beast", "vermin", "dragon", "fiend", "ooze", "plant"),
    "beast": ("humanoid", "fiend", "ooze", "plant", "elemental"),
    "elemental": ("beast", "vermin", "humanoid"),
    "undead": ("beast", "vermin", "humanoid", "plant"),
    "construct": ("beast", "humanoid"),
}
_TYPED_EVERY_WAY = ("Gargoyle", "Azer")


def new_monster(campaign: Campaign, name: str, dice: Dice) -> Monster:
    """Add a monster of which only the name is known."""
    monster = draft_monster(Monster(campaign.monsters.free_id(name), name, guessed=("frequency",)), dice)
    campaign.monsters[monster.id] = monster
    return monster


def draft_monster(monster: Monster, dice: Dice) -> Monster:
    """Fills only what is empty, and leaves empty what the GM emptied.

    A monster that was drafted before there were classics stays as it is, until the GM has it redrawn.
    """
    if predates_classics(monster):
        return monster
    before, monster = monster.classic, undrafted(monster, DERIVED)
    classic = _classic_of(monster, before)
    english = language(undrafted(monster)) == ENGLISH
    if (classic.name if classic else "") != before:
        monster = undrafted(monster, DRAWN)
    if classic:
        monster = _from_classic(monster, classic, english)
    monster = filled(monster, guesses.frequency(monster) | (guesses.territory(monster) if english else {}))
    if is_open(monster, "looks"):
        monster = filled(monster, {"looks": from_phrases.looks(monster, dice)})
    if is_open(monster, "rumors") and english:
        monster = filled(monster, {"rumors": from_phrases.rumors(monster, dice)})
    if is_open(monster, "icon") or is_open(monster, "glimpse"):
        monster = filled(monster, {"icon": shape_of(monster).icon, "glimpse": draft_glimpse(monster)})
    return with_signs(monster, dice)


def with_signs(monster: Monster, dice: Dice) -> Monster:
    """The monster with signs of every kind, or with no tracks if it can't be tracked (W21)."""
    if classic := classics.entry(monster.classic):
        monster = _with_classics_signs(monster, classic)
    elif is_open(monster, "tracks") and is_open(monster, "untrackable"):
        monster = filled(monster, {"untrackable": from_phrases.is_untrackable(monster, dice)})
    kinds = [kind for kind in _kinds_of_sign(monster) if is_open(monster, kind)]
    return filled(monster, from_phrases.signs(monster, kinds, dice)) if kinds else monster


def _kinds_of_sign(monster: Monster) -> list[str]:
    return [kind for kind in SIGN_KINDS if kind != "tracks" or not monster.untrackable]


def _with_classics_signs(monster: Monster, classic: Classic) -> Monster:
    if is_open(monster, "tracks"):
        monster = filled(monster, {"untrackable": classic.untrackable})
    return filled(monster, {kind: getattr(classic.signs, kind) for kind in _kinds_of_sign(monster)})


def _classic_of(monster: Monster, before: str) -> Classic | None:
    """The GM's choice, or else the one that its name means. One that the GM renames keeps its classic."""
    found = None if "classic" in monster.edited else classics.find(monster.name)
    if found and _could_be(monster, found):
        return found
    kept = classics.entry(before) if {"classic", "name"} & {*monster.edited} else None
    return kept and kept.as_called(monster.name)


def _could_be(monster: Monster, classic: Classic) -> bool:
    """A namesake of another nature is another monster: a construct called Hunter, or an undead Stag."""
    types, kind = types_in(monster.type), classic.type.lower()
    if not types or kind in types or classic.name in _TYPED_EVERY_WAY:
        return True
    if types & {"undead", "construct"}:
        return False
    return types.isdisjoint(_NEVER_ALSO.get(kind, ()))


def _from_classic(monster: Monster, classic: Classic, english: bool) -> Monster:
    """Where there is a stat block, it alone says what the monster can do (L24)."""
    drafts: dict[str, Any] = {
        name: getattr(classic, name)
        for name in ("threat", "type", "frequency", "number", "number_in_lair", "clearable", "icon", "looks")
    }
    drafts["classic"] = classic.name
    drafts["famous"] = classic.famous and (is_open(monster, "frequency") or "frequency" in monster.edited)
    if "looks" not in monster.edited:
        drafts["glimpse"] = classic.glimpse
    if english:
        drafts["territory"] = territory_of(classic.territory)
        drafts["parts"] = classic.parts
        drafts["facts"] = classic.habits if monster.stat_block else (*classic.facts, *classic.habits)
        told = ((classic.true_rumors, True), (classic.false_rumors, False))
        drafts["rumors"] = tuple(Rumor(text, true) for texts, true in told for text in texts)
    monster = filled(monster, drafts)
    if english and monster.stat_block and "facts" not in monster.edited:
        at = next((at for at, fact in enumerate(monster.facts) if is_plain(fact)), len(monster.facts))
        facts = (*monster.facts[:at], *classic.habits, *monster.facts[at:])
        monster = evolve(monster, facts=tuple(dict.fromkeys(facts)))
    return monster
