"""A fact is never more than the stat block says."""

import pytest

from pyrules.systems.facts import StatBlock, facts_of

BLOWS = "slashing, bludgeoning, and piercing"


def facts(**block):
    return {fact.removeprefix("It ").removesuffix(".") for fact in facts_of(StatBlock(**block), "Grub")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Immunity to poison / petrification", {"is immune to poison", "cannot be turned to stone"}),
        (
            "Scent, immunity to acid, poison, petrification, and charm, telepathy",
            {"has a keen nose", "is immune to acid", "is immune to poison", "cannot be turned to stone"}
            | {"cannot be charmed", "speaks mind to mind"},
        ),
        ("immunity to gaze attacks, energy drain, and disease", {"is immune to disease"}),
        ("immune to cold, poison, paralysis", {"is immune to cold"}),
        (
            "immune to cold and acid, poison",
            {"is immune to cold", "is immune to acid", "poisons its victims"},
        ),
        ("Immunities: fire, petrification", {"is immune to fire"}),
        ("Poison immunity", set()),
        ("Gaze immunity", set()),
        ("+3 turn resistance, sunlight madness", set()),
        ("resistance to acid 5, damage reduction 3/silver", {"resists acid"}),
        ("spell resistance 11 vulnerability to silver", {"resists magic", "is badly hurt by silver"}),
        ("Magic Resistance", {"resists magic"}),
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
    assert facts(immunities=lines) == {f"is immune to {harm}" for harm in harms}
    assert facts(resistances=lines) == {f"resists {harm}" for harm in harms}
    assert facts(weaknesses=lines) == {f"is badly hurt by {harm}" for harm in harms}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("For example, a marsh grub is immune to fire.", set()),
        ("Allies nearby are immune to fear.", set()),
        ("Its song makes friends immune to fear.", set()),
        ("Immune to most diseases.", set()),
        ("Only harmed by acid.", set()),
        ("Only harmed by magic. Acid immune.", {"is immune to ordinary weapons", "is immune to acid"}),
        ("It takes half damage from cold-based attacks.", {"resists cold"}),
    ],
)
def test_prose_counts_only_where_it_is_plainly_about_the_monster(text, expected):
    assert facts(prose=[text]) == expected


def test_an_attacks_description_is_no_attack():
    assert facts(attacks=["Bite", "Each egg has a horn, and immunity to acid"]) == {"attacks with its teeth"}


def test_a_tentacle_that_rakes_is_no_claw():
    assert facts(attacks=["Tentacle rake"]) == {"attacks with its tentacles"}
