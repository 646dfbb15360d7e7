"""`foreboding odds`: how often a full table ends at a monster or a lair, or the odds of a lore check."""

import json
import re
from argparse import Namespace
from typing import Any


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser(
        "odds", help="print the exact odds of meeting a monster on a full table, or of a lore check"
    )
    parser.add_argument("--die", type=int, choices=(6, 8, 10), default=6, help="the distinct die")
    parser.add_argument(
        "--tracks",
        choices=("ignore", "follow", "divert"),
        default="ignore",
        help="what the party does at tracks",
    )
    parser.add_argument("--spoor-age", action="store_true", help="roll spoor's age in place of the -3")
    parser.add_argument(
        "--rules", help="give a lore check's odds: sorrow, dnd5e, pf2e, shadowdark or roll-under"
    )
    parser.add_argument(
        "--modifier", type=int, default=0, help="the character's modifier, or the score to roll under"
    )
    parser.add_argument("--threat", default="0", help="the monster's Threat, such as 3 or 1/4")
    parser.add_argument("--frequency", default="common", help="the monster's Frequency, such as very-rare")
    parser.add_argument("--famous", action="store_true", help="the monster is Famous, which gives Advantage")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    (_print_check if options.rules else _print_table)(options)


def _print_check(options: Namespace) -> None:
    from pyrules.engine.codec import key_of
    from pyrules.lore.checks import terms_for
    from pyrules.lore.odds import lore_odds
    from pyrules.lore.rulesets import RULESETS
    from pyrules.model.bestiary import Frequency, Monster
    from pyrules.model.party import Skill
    from pyrules.model.settings import Settings
    from pyrules.prep import forms

    rules = forms.one_of(options.rules, RULESETS)(Settings())
    frequency = forms.one_of(
        re.sub("[ -]", "_", options.frequency.lower()), {key_of(one): one for one in Frequency}
    )
    threat = -1 if options.threat == "-1" else forms.threat(options.threat)
    terms = terms_for(rules, Skill("", options.modifier), Monster("", "", threat, frequency, options.famous))
    assert terms, "a first try is always allowed"
    odds = lore_odds(terms)
    if options.json:
        print(json.dumps({"target": terms.target, "outcomes": {key_of(one): str(odds[one]) for one in odds}}))
        return
    print(f"{rules.name}, against {terms.target}")
    for outcome, chance in odds.items():
        print(f"  {outcome + ':':<19}{chance} ({float(chance):.1%})")


def _print_table(options: Namespace) -> None:
    from pyrules.encounters.odds import full_table, region_odds

    odds = region_odds(full_table(options.die, options.spoor_age), options.tracks)
    if options.json:
        print(json.dumps({"first_roll": str(odds.first_roll), "long_run": str(odds.long_run)}))
        return
    print("Checks that end at a monster or a lair")
    print(f"  one unmodified roll: {odds.first_roll} ({float(odds.first_roll):.1%})")
    print(f"  in the long run:     {odds.long_run} ({float(odds.long_run):.1%})")
