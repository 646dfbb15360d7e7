"""The classics' data keeps its own rules, and names find the right entry (L24)."""

import re
from collections import Counter

import pytest

from bench.bestiaries import WARDS
from pyrules.content.classics import entry, find, known_names
from pyrules.content.phrases.data import book, texts
from pyrules.content.phrases.places import PLACES
from pyrules.content.ready_regions import ready_regions
from pyrules.dice import parse
from pyrules.model.bestiary import SIGN_KINDS
from pyrules.text.names import name_keys, name_words, word_key
from pyrules.views.icons import MONSTER_ICONS

CLASSICS = [entry(name) for name in known_names()]
TYPES = "Aberration Beast Celestial Construct Dragon Elemental Fey Fiend Giant Humanoid "
TYPES += "Monstrosity Ooze Plant Undead"
CLOSED = r"beholder|mind flayer|illithid|displacer|carrion crawler|umber hulk|\bgith"
CLOSED += "|kuo-toa|slaad|yuan-ti|tanar|baatezu"


def signs(classic):
    return [text for kind in SIGN_KINDS for text in getattr(classic.signs, kind)]


def sentences(classic):
    return [
        *classic.facts,
        *classic.habits,
        *classic.true_rumors,
        *classic.false_rumors,
        *classic.false_facts,
    ]


def faults(classic):
    checks = {
        "type": classic.type in TYPES.split(),
        "territory": 1 <= len(classic.territory) <= 3 and PLACES.keys() >= {*classic.territory},
        "icon": classic.icon in MONSTER_ICONS,
        "numbers": all(parse(number).totals[0] >= 1 for number in (classic.number, classic.number_in_lair)),
        "glimpse": 2 <= len(classic.glimpse.split()) <= 5,
        "lore": len(classic.facts) >= 2 and classic.habits and len(classic.false_facts) >= 3,
        "rumors": len(classic.true_rumors) == len(classic.false_rumors) > 0,
        "sentences": all(re.fullmatch(r"Its? .*\.", text) for text in sentences(classic)),
        "true and false": len({*sentences(classic)}) == len(sentences(classic)),
        "signs": classic.signs.lair and classic.signs.spoor and len({*classic.signs.traces}) == 2,
        "tracks": bool(classic.signs.tracks) != classic.untrackable,
        "famous": not (classic.famous and classic.frequency == "Common"),
        "closed names": not re.search(CLOSED, repr(classic), re.I),
    }
    return [name for name, holds in checks.items() if not holds]


def test_l24_every_entry_is_whole():
    assert len(CLASSICS) > 500
    assert {classic.name: faults(classic) for classic in CLASSICS if faults(classic)} == {}


def test_l19_lookalikes_are_other_classics():
    wrong = [(c.name, name) for c in CLASSICS for name in c.lookalikes if not entry(name) or name == c.name]
    assert wrong == []


def test_every_name_finds_its_own_entry_and_no_other():
    called = [(name, classic.name) for classic in CLASSICS for name in (classic.name, *classic.aka)]
    assert [(name, own) for name, own in called if find(name).name != own] == []
    owners = {(key, own) for name, own in called for key in name_keys(name_words(name))}
    assert [key for key, count in Counter(key for key, _own in owners).items() if count > 1] == []


def test_no_text_tells_the_name():
    def tells(classic):
        noun = word_key(name_words(classic.name)[0 if " of " in classic.name else -1])
        told = (classic.looks, classic.glimpse, classic.parts, *sentences(classic), *signs(classic))
        return [text for text in told if noun in map(word_key, re.findall(r"[a-z]+", text.lower()))]

    assert {classic.name: tells(classic) for classic in CLASSICS if tells(classic)} == {}


def test_w10_no_two_classics_share_a_sign():
    counts = Counter(text for classic in CLASSICS for text in signs(classic))
    assert [text for text, count in counts.items() if count > 1] == []


def test_l23_no_rumor_that_may_be_true_wards_a_monster_off():
    rumors = [*texts("rumors", *book("rumors")), *(text for c in CLASSICS for text in c.true_rumors)]
    assert [text for text in rumors if WARDS.search(text)] == []


def test_a_family_member_can_be_trackable_though_its_base_is_not():
    assert any(classic.untrackable for classic in CLASSICS)
    assert entry("Poltergeist").signs.tracks == ()
    assert entry("Golem Base") is None


@pytest.mark.parametrize(
    ("name", "classic"),
    [
        ("trolls", "Troll"),
        ("Vampire, Mist Form", "Vampire"),
        ("Lycanthrope, Werewolf*", "Werewolf"),
        ("Elemental, Air*, Staff", "Air Elemental"),
        ("Elder Fire Elemental", "Fire Elemental"),
        ("Hydra (7 Heads)", "Hydra"),
        ("Nine-Headed Hydra", "Hydra"),
        ("Goblin, 1st-Level Warrior", "Goblin"),
        ("Orc Chieftain", "Orc"),
        ("Ogre Mage", "Oni"),
        ("Demon, Vrock", "Vrock"),
        ("Rat, Giant", "Giant Rat"),
        ("Rats", "Rat"),
        ("Red Dragon (Adult)", "Red Dragon"),
        ("Monstrous Spider, Tiny", "Spider"),
        ("Monstrous Spider, Colossal", "Giant Spider"),
        ("Huge Spider", "Giant Spider"),
        ("Kobold Zombie", "Zombie"),
        ("Skeletal Warhorse", "Giant Skeleton"),
        ("Wolf (Zombie)", "Giant Zombie"),
        ("Dragon Priest", None),
        ("Vampire Hunter", None),
        ("Shadow Dragon", None),
        ("Demon Wolf", None),
        ("Rat Snake", None),
        ("Frost Troll", None),
        ("Spider Queen", None),
        ("Giant", None),
        ("", None),
    ],
)
def test_l24_a_name_finds_its_classic_or_none(name, classic):
    assert getattr(find(name), "name", None) == classic


def test_a_dragons_age_sets_its_threat_and_size():
    wyrmling, adult, ancient = map(find, ("Red Dragon Wyrmling", "Adult Red Dragon", "Dragon, Ancient Red"))
    assert wyrmling.threat < adult.threat < ancient.threat
    assert "pony" in wyrmling.looks


def test_ready_regions_hold_eleven_different_classics():
    assert len(ready_regions()) >= 12
    assert {len({find(name).name for name in ready.monsters}) for ready in ready_regions().values()} == {11}


def test_l24_a_name_that_two_games_give_to_different_monsters_has_no_classic():
    assert find("Adult Forest Dragon") is None
