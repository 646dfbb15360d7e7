"""`foreboding odds`: how often a full table ends at a monster or a lair."""

import json
from argparse import Namespace
from typing import Any


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("odds", help="print the exact odds of meeting a monster on a full table")
    parser.add_argument("--die", type=int, choices=(6, 8, 10), default=6, help="the distinct die")
    parser.add_argument(
        "--tracks",
        choices=("ignore", "follow", "divert"),
        default="ignore",
        help="what the party does at tracks",
    )
    parser.add_argument("--spoor-age", action="store_true", help="roll spoor's age in place of the -3")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from pyrules.encounters.odds import full_table, region_odds

    odds = region_odds(full_table(options.die, options.spoor_age), options.tracks)
    if options.json:
        print(json.dumps({"first_roll": str(odds.first_roll), "long_run": str(odds.long_run)}))
        return
    print("Checks that end at a monster or a lair")
    print(f"  one unmodified roll: {odds.first_roll} ({float(odds.first_roll):.1%})")
    print(f"  in the long run:     {odds.long_run} ({float(odds.long_run):.1%})")
