"""How telling a bestiary's facts are, and how well its lies hide.

python -m bench.lore                 the figures, for each file in $BESTIARIES or else in ../shared/samples
python -m bench.lore --fact-counts   prints content/phrases/fact-counts.toml from the same files

Under each piece is how often a word-count classifier ranks the truth first in its pool (the goal is at most
60%). In brackets is how often it ranks the truth above any one lie of that pool, and then above the only lie
of a Famous, Uncommon monster.
"""

import os
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from bench.classifier import FOLDS, rates
from bench.figures import print_table
from pyrules import Game
from pyrules.content import classics
from pyrules.content.phrases.facts import Rank, is_plain, power_of
from pyrules.dice import Dice
from pyrules.engine.command import Context
from pyrules.errors import Refusal
from pyrules.lore.hearsay import pool
from pyrules.lore.lies.teller import sort_of
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import BASICS, Monster, Piece
from pyrules.prep.drafting import draft_monster
from pyrules.text.names import slug

PIECES = (*BASICS, Piece.RUMOR)
HEADINGS = ["Bestiary", "Monsters", "No fact", "First fact plain", "Plain lies"]
HEADINGS += [f"{piece}: truth first (beats a lie, the only lie)" for piece in PIECES]
SAMPLES = Path(__file__).parents[2] / "shared" / "samples"


@cache
def imported():
    """Each file's name, and a campaign with nothing but its monsters."""
    return list(_imported())


def _imported():
    folder = Path(os.environ.get("BESTIARIES", SAMPLES))
    for path in sorted(path for path in folder.glob("*") if path.is_file()):
        game = Game.new(starter=False, seed=1)
        try:
            game.import_file(path)
        except Refusal:
            continue
        if len(game.campaign.monsters) >= 2 * FOLDS and not game.campaign.regions:
            yield path.name, game.campaign


def bestiaries():
    yield "Starter", Game.new(seed=1).campaign
    campaign, dice = Game.new(starter=False).campaign, Dice(1)
    for name in classics.known_names():
        campaign.monsters[slug(name)] = draft_monster(Monster(slug(name), name, guessed=("frequency",)), dice)
    yield "Classics, by name alone", campaign
    yield from imported()


def pools(campaign, piece):
    """Each monster with the truth and the lies that hearsay would give it."""
    context = Context(campaign, Dice(1))
    monsters = (monster for _id, monster in sorted(campaign.monsters.items()) if truths(monster, piece))
    told = ((monster, pool(context, monster, piece)) for monster in monsters)
    return [(monster, versions.truth, versions.lies) for monster, versions in told if versions.lies]


def _share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.0%}" if flags else ""


def against_one_lie(told):
    """A smaller pool holds the first lies of a larger one."""
    return rates([(truth, lies[:1]) for truth, lies in told])[0]


def _found(told):
    return "{:.0%} ({:.0%}, {:.0%})".format(*rates(told), against_one_lie(told))


def row(name, campaign):
    monsters = list(campaign.monsters.values())
    told = {piece: [(truth, lies) for _monster, truth, lies in pools(campaign, piece)] for piece in PIECES}
    return [
        name,
        str(len(monsters)),
        str(sum(not monster.facts for monster in monsters)),
        _share(is_plain(monster.facts[0]) for monster in monsters if monster.facts),
        _share(is_plain(lie) for _truth, lies in told[Piece.FACT] for lie in lies),
        *(_found(told[piece]) if len(told[piece]) >= FOLDS else "" for piece in PIECES),
    ]


def lore(_rig=None):
    return (row(name, campaign) for name, campaign in bestiaries())


def print_fact_counts():
    counts = {sort: Counter() for sort in ("animal", "person", "monster")}
    for monster in (monster for _name, campaign in imported() for monster in campaign.monsters.values()):
        firsts = {power.rank: fact for fact in reversed(monster.facts) if (power := power_of(fact))}
        counts[sort_of(monster)].update(firsts[rank] for rank in Rank if rank in firsts)
    print("# How often each sentence is the first of its rank in published bestiaries, halved.")
    print("# Written by `python -m bench.lore --fact-counts`.")
    for sort, counted in counts.items():
        print(
            f"\n[{sort}]", *(f'"{fact}" = {n // 2}' for fact, n in counted.most_common() if n > 2), sep="\n"
        )


if __name__ == "__main__":
    if "--fact-counts" in sys.argv:
        print_fact_counts()
    else:
        print_table(HEADINGS, lore())
