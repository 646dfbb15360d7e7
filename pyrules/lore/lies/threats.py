"""False Threats."""

from collections.abc import Iterator
from itertools import count

from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller
from pyrules.model.bestiary import Monster, threat_text

RUNGS = 6  # how many neighbouring Threats the truth hides among


def is_false(_campaign: Campaign, monster: Monster, text: str) -> bool:
    return monster.threat is None or text != threat_text(monster.threat)


def lies(teller: Teller) -> Iterator[str]:
    """Threats near the truth. It may lie anywhere among them, so averaging what was heard won't find it."""
    truth = teller.monster.threat or 0
    fractions = {t for other in teller.others() if (t := other.threat) is not None and t < 1}
    if truth < 1:
        fractions |= {0.25, 0.5}
    whole = range(max(1, int(truth) - RUNGS), int(truth) + RUNGS + 1)
    ladder = sorted({*fractions, *whole, truth})
    start = max(0, ladder.index(truth) - teller.dice.pick(range(RUNGS)))
    yield from map(threat_text, teller.shuffled(ladder[start : start + RUNGS]))
    yield from map(str, count(whole.start))
