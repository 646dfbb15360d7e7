"""What real bestiaries get from the classics and the phrases. It needs no browser.

It reads the files in the folder that BESTIARIES names, or else in ../shared/samples.
"""

import re
from collections import defaultdict

from bench.figures import print_table
from bench.lore import imported
from pyrules.dice import Dice
from pyrules.model.bestiary import SIGN_KINDS
from pyrules.model.regions import COLUMNS, Member, Region, Row
from pyrules.prep.drafting import draft_region

HEADINGS = [
    "Bestiary",
    "Monsters",
    "With a classic",
    "Frequency",
    "Common",
    "Territory",
    "Signs shared",
    "Shared by unrelated monsters",
    "Monsters whose signs change",
    "True rumors that ward or hurt",
]
# Words of a way to hurt a monster, ward it off or escape it (L23).
WARDS = re.compile(
    r"\b(?:will not (?:cross|pass|go near|enter|touch|attack|follow)"
    r"|cannot (?:cross|pass|enter|find|bear|abide)"
    r"|loses interest|stands aside|keeps away|flees|bolts|falters"
    r"|is (?:afraid of|harmless|hurt by|killed by|slow)"
    r"|bare patch|spares anyone|leaves alone|must (?:answer|obey|stop))\b"
)


def _signs_in_regions(campaign, seed, die):
    """Each monster's drafted cells, once the bestiary is dealt into regions of twenty."""
    dice, signs = Dice(seed), {}
    ids = dice.sample(sorted(campaign.monsters), len(campaign.monsters))
    for start in range(0, len(ids), 20):
        rows = tuple(Row(id, n, n, (Member(id),)) for n, id in enumerate(ids[start : start + 20], 1))
        region = Region("region", "Region", dice="1d20", columns=COLUMNS[die], rows=rows)
        for row in draft_region(campaign, region, dice).rows:
            signs[row.monster] = [cell.text for kind in SIGN_KINDS for cell in getattr(row, kind)]
    return signs


def _shared(signs, kind_of):
    """For each sign, whether another kind of monster has it too."""
    kinds = defaultdict(set)
    for id, texts in signs.items():
        for text in texts:
            kinds[text].add(kind_of(id))
    return [len(kinds[text]) > 1 for texts in signs.values() for text in texts if text != "None"]


def _share(flags):
    flags = list(flags)
    return f"{sum(map(bool, flags)) / len(flags):.0%}"


def _figures(campaign):
    monsters = list(campaign.monsters.values())
    here, there = _signs_in_regions(campaign, 1, 6), _signs_in_regions(campaign, 2, 10)
    drafted = [rumor for monster in monsters if "rumors" in monster.drafted for rumor in monster.rumors]
    return [
        str(len(monsters)),
        _share(monster.classic for monster in monsters),
        _share(
            "frequency" in m.drafted or "frequency" not in m.guessed or m.frequency != "Common"
            for m in monsters
        ),
        _share(monster.frequency == "Common" for monster in monsters),
        _share(monster.territory for monster in monsters),
        _share(_shared(here, lambda id: id)),
        _share(_shared(here, lambda id: campaign.monsters[id].classic or id)),
        str(sum(here[id] != there[id] for id in here)),
        str(sum(rumor.true and bool(WARDS.search(rumor.text)) for rumor in drafted)),
    ]


def bestiaries(_rig=None):
    for name, campaign in imported():
        yield [name, *_figures(campaign)]


if __name__ == "__main__":
    print_table(HEADINGS, bestiaries())
