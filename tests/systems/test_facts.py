"""Facts are read from a stat block's own text, most telling first, and never say more than it does."""

import pytest

from pyrules.content.phrases.facts import is_plain, power_of, powers
from pyrules.content.phrases.terms import HARMS
from pyrules.model.bestiary import Frequency, Monster, Stats
from pyrules.systems.defences import harms_in
from pyrules.systems.stat_blocks import read_stat_block

BLOWS = "slashing, bludgeoning, and piercing"


def read(name="Grub", **raw):
    lines = {heading: text if isinstance(text, str) else "\n".join(text) for heading, text in raw.items()}
    return read_stat_block(Monster("grub", name, guessed=("frequency",)), lines)


def facts(**raw):
    return {fact.removeprefix("It ").removesuffix(".") for fact in read(**raw).facts}


@pytest.mark.parametrize(
    ("raw", "first"),
    [
        (
            {"actions": "Claws. Hit: 7 (2d4) slashing damage. It must save or be paralyzed for 1 minute."},
            "It can paralyse its prey.",
        ),
        (
            {"actions": "Claws. If the target is other than an elf, it must save or be paralyzed."},
            "It can paralyse its prey, though not an elf.",
        ),
        ({"attacks": "2 claws", "damage": "1d4 + paralysis"}, "It can paralyse its prey."),
        (
            {"traits": "Regeneration. It regains 10 hit points. Acid or fire stops this for a turn."},
            "Its wounds close as it fights, unless it is hurt by fire or acid.",
        ),
        (
            {"abilities": "regeneration 20 (deactivated by electricity or fire)"},
            "Its wounds close as it fights, unless it is hurt by fire or lightning.",
        ),
        (
            {"traits": "Regeneration. It regains 5 hit points at the start of its turn if it is in water."},
            "Its wounds close as it fights, but only while it is in water.",
        ),
        (
            {"attacks": "1 touch", "description": "Any metal that it touches falls to rust."},
            "It rusts or eats away the metal that touches it.",
        ),
        ({"special_attacks": "Improved grab, petrifying gaze"}, "Its gaze turns flesh to stone."),
        ({"attacks": "1 bite", "AC": "15 (s)"}, "Only silver or magic can wound it."),
        ({"special": "Damage reduction 5/bludgeoning"}, "Weapons do it little harm, unless they are blunt."),
        (
            {"abilities": "Oily. Unharmed by all attacks except cold or fire."},
            "Nothing can hurt it but fire or cold.",
        ),
        (
            {"traits": "Necks. At the end of its turn, it grows two heads for each that it lost."},
            "It grows new heads when one is cut off.",
        ),
        ({"special": "Darkvision 60 ft., immunity to magic"}, "Most spells have no effect on it."),
        ({"attacks": "Bite", "weaknesses": "fire 10"}, "It is badly hurt by fire."),
    ],
)
def test_l22_the_signature_power_comes_first_with_its_conditions(raw, first):
    assert read(speed="fly 30 ft.", senses="darkvision 60 ft.", **raw).facts[0] == first


def test_l22_ordinary_attacks_senses_and_speeds_come_last():
    told = read(actions="Bite", speed="fly 30", senses="darkvision", traits="Pack Tactics").facts
    assert [is_plain(fact) for fact in told] == [False, True, True, True]


@pytest.mark.parametrize(
    "text",
    [
        "Brave. It has advantage on saving throws against being frightened or paralyzed.",
        "Free. It can't be paralyzed.",
        "Cruel. It hits harder against a creature that is paralyzed.",
        "Mercy. Its touch cures anyone who is poisoned or paralyzed.",
        "Antics. Some of them can turn flesh to stone.",
        "Odd Weaknesses. If it is tickled, it is paralyzed.",
        "Cocoon. The cocoon can be cut (AC 10; hp 5; vulnerability to fire).",
    ],
)
def test_l23_a_power_that_is_only_mentioned_is_no_fact(text):
    assert facts(traits=text) == set()


def test_l23_a_description_gives_no_power_where_the_abilities_are_spelled_out():
    tale = "Its bite causes paralysis."
    assert "can paralyse its prey" in facts(attacks="1 bite", description=tale)
    assert facts(actions="Bite. Hit: 3 (1d6) piercing damage.", description=tale) == {
        "attacks with its teeth"
    }


def test_l24_armour_and_hit_dice_alone_are_no_stat_block():
    monster = read(AC="6", HD="2+1", Morale="8")
    assert (monster.stats, monster.stat_block) == (Stats("6", "2+1 HD", morale="8"), "")
    assert read(Treasure="").stats == Stats()


def test_the_stats_stat_block_and_description_are_kept_as_plain_text():
    monster = read(
        **{
            "armor_class": "13",
            "hit_points": "22",
            "hit_dice": "5d8",
            "speed › fly": "40 ft.",
            "url": "/grub",
        },
        actions=["***Bite.*** +4 to hit. Hit: 5 (1d6 + 2) piercing damage.", "Wail. All who hear it weep."],
        desc="<p>Pale &amp; fat.</p><p>See @UUID[Actor.x]{Moth}.</p>",
        tags="Mindless, swarm",
    )
    assert monster.stats == Stats("13", "22 (5d8)", "Bite +4 (1d6 + 2), Wail", "fly 40 ft.")
    assert monster.stat_block.splitlines()[3:6] == [
        "Speed: fly 40 ft.",
        "Actions:",
        "Bite. +4 to hit. Hit: 5 (1d6 + 2) piercing damage.",
    ]
    assert (monster.description, monster.tags) == ("Pale & fat.\nSee Moth.", ("mindless", "swarm"))
    assert "/grub" not in monster.stat_block
    assert "flies" in monster.traits


@pytest.mark.parametrize(
    ("text", "territory", "frequency"),
    [
        ("They dwell in marshes, hills and caverns, where they hunt.", "Swamps, hills and caves", "Common"),
        ("Cave-dwelling hunters. They raid towns.", "Caves", "Common"),
        ("They are never found in forests.", "", "Common"),
        ("Grubs are very rare, and live in tombs to avoid the sea.", "Tombs", "Very Rare"),
        ("Its eggs are rare.", "", "Common"),
    ],
)
def test_l20_territory_and_frequency_come_from_the_description(text, territory, frequency):
    monster = read(description=text)
    assert (monster.territory, monster.frequency) == (territory, Frequency(frequency))
    assert ("territory" in monster.guessed) == bool(territory)


def test_a_stat_block_in_another_language_gives_facts_in_its_own_words():
    abilities = ["Versteinern. Das Ziel wird zu Stein.", "Nachtsicht (18 m). Sie sieht auch bei Nacht."]
    monster = read(Merkmale=abilities, Schwächen="Feuer", speed="fly 9 m")
    assert monster.facts == ("Schwächen: Feuer", "Versteinern", "Nachtsicht")


def test_no_fact_names_the_monster():
    assert read("Sword, Flying", attacks="Longsword", speed="fly 50").facts == ("It can fly.",)


def test_every_sentence_leads_back_to_its_own_power():
    for power in powers():
        assert power_of(power.says(power.only[:2] or ["fire"])) is power


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Immunity to poison / petrification", {"is immune to poison"}),
        (
            "Scent, immunity to acid, poison, petrification, and charm, telepathy",
            {"can follow its prey by scent", "is immune to acid", "is immune to poison"}
            | {"cannot be charmed", "speaks mind to mind"},
        ),
        ("immunity to gaze attacks, energy drain, and disease", {"is immune to disease"}),
        ("immune to cold, poison, paralysis", {"is immune to cold"}),
        (
            "immune to cold and acid, poison",
            {"is immune to cold and acid", "poisons those it wounds"},
        ),
        ("Immunities: fire, petrification", {"is immune to fire"}),
        ("Poison immunity", {"is immune to poison"}),
        ("Gaze immunity", set()),
        ("+3 turn resistance, sunlight madness", set()),
        (
            "resistance to acid 5, damage reduction 3/silver",
            {"resists acid", "Ordinary weapons do it little harm, unless they are silver"},
        ),
        (
            "spell resistance 11 vulnerability to silver",
            {"Spells often fail against it", "is badly hurt by silver"},
        ),
        ("Magic Resistance", {"Spells often fail against it"}),
        ("immune to fire, while submerged", set()),
        ("Impervious", set()),
        ("Summon Fog", set()),
        ("Rustling Leaves", set()),
    ],
)
def test_a_defence_is_not_a_power(text, expected):
    assert facts(abilities=[text]) == expected


@pytest.mark.parametrize(
    ("lines", "harms"),
    [
        ([f"{BLOWS} from nonmagical weapons"], {"ordinary weapons"}),
        (
            [f"acid; {BLOWS} damage from non-magical attacks that aren’t silvered"],
            {"acid", "ordinary weapons"},
        ),
        (
            ["slashing", "bludgeoning", "and piercing from nonmagical attacks", "acid"],
            {"acid", "ordinary weapons"},
        ),
        ([f"nonmagical {BLOWS}"], {"ordinary weapons"}),
        ([f"{BLOWS} (nonmagical)"], {"ordinary weapons"}),
        (["acid, nonmagical, nonsilvered"], {"acid", "ordinary weapons"}),
        (
            ["acid", "resist slashing", "bludgeoning", "piercing, note from nonmagical attacks, cond True"],
            {"acid", "ordinary weapons"},
        ),
        (["acid", "resist fire", "cold, note in its lair, cond True"], {"acid"}),
        (["slashing and bludgeoning from nonmagical weapons"], set()),
        ([f"{BLOWS} from nonmagical attacks (from its amulet)"], set()),
        ([f"cold; {BLOWS} from wooden weapons"], {"cold"}),
        (["acid; fire, cold while in shadow"], {"acid"}),
        (["all damage except fire, silver"], set()),
        (["nonmagical fire", "cold iron"], {"cold iron"}),
        (["slashing, fire 10"], {"cuts", "fire"}),
    ],
)
def test_a_harm_with_a_condition_is_not_flat(lines, harms):
    assert set(harms_in(lines, HARMS)) == harms


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("For example, a marsh grub is immune to fire.", set()),
        ("Allies nearby are immune to fear.", set()),
        ("Its song makes friends immune to fear.", set()),
        ("Immune to most diseases.", set()),
        ("It is not immune to fire.", set()),
        ("Immune to its own poison.", set()),
        ("Unharmed by non-magical fire.", set()),
        ("Its victims become immune to fear.", set()),
        ("Unharmed by killer bees’ poison.", set()),
        ("Only harmed by acid.", {"Nothing can hurt it but acid"}),
        ("Only harmed by magic. Acid immune.", {"Ordinary weapons cannot wound it", "is immune to acid"}),
        ("It takes half damage from cold-based attacks.", {"resists cold"}),
    ],
)
def test_prose_counts_only_where_it_is_plainly_about_the_monster(text, expected):
    assert facts(description=text) == expected


def test_an_attacks_description_is_no_attack():
    assert facts(attacks=["Bite", "Each egg has a horn, and immunity to acid"]) == {"attacks with its teeth"}


def test_a_tentacle_that_rakes_is_no_claw():
    assert facts(attacks=["Tentacle rake"]) == {"attacks with its tentacles"}


@pytest.mark.parametrize(
    ("harm", "fact"),
    [
        ({"immunities": f"{BLOWS} from nonmagical attacks"}, "Ordinary weapons cannot wound it"),
        ({"resistances": "cold; nonmagic B/P/S attacks"}, "Ordinary weapons do it little harm"),
        (
            {"immunities": f"{BLOWS} from nonmagical attacks that aren't silvered"},
            "Only silver or magic can wound it",
        ),
    ],
)
def test_l22_what_gets_through_a_defence_is_told_with_it(harm, fact):
    assert fact in facts(**harm)


def test_a_field_far_longer_than_any_real_one_is_cut_short():
    monster = read(immunities="immune nonmagical " * 5000, traits="Odd. " + "(" * 50_000)
    assert len(monster.stat_block) < 41_000


@pytest.mark.parametrize(
    ("ability", "fact"),
    [
        ("Forge Born. Fire immune.", "is immune to fire"),
        ("Cold Immunity. Unharmed by cold. It sleeps on ice.", "is immune to cold"),
        ("Hunger. Any metal it touches is destroyed.", "rusts or eats away the metal that touches it"),
        ("Song. All who hear must save or be drawn to it.", "Its song lures listeners to it"),
        ("Tar. Blades must save or adhere to it.", "Whatever touches it sticks fast"),
        ("Heads. A lost head sprouts into two heads.", "grows new heads when one is cut off"),
    ],
)
def test_l22_a_tersely_written_power_is_a_fact(ability, fact):
    assert fact in facts(abilities=ability)


def test_l23_a_title_says_no_more_than_its_text():
    assert "is immune to fire" not in facts(abilities="Fire Immunity. Unharmed by non-magical fire.")
