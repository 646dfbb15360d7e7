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
    """Threats near the truth, and first those that other monsters have, each as often as they have it.

    The truth may lie anywhere among them, so averaging what was heard won't find it.
    """
    truth = teller.monster.threat or 0
    common = [other.threat for other in teller.others() if other.threat is not None]
    whole = range(max(1, int(truth) - RUNGS), int(truth) + RUNGS + 1)
    fractions = {0.25, 0.5} if truth < 1 else set()
    ladder = sorted({*fractions, *(threat for threat in common if threat < 1), *whole, truth})
    start = max(0, ladder.index(truth) - teller.dice.pick(range(RUNGS)))
    rungs = ladder[start : start + RUNGS]
    yield from map(threat_text, teller.shuffled([*rungs, *(threat for threat in common if threat in rungs)]))
    yield from map(str, count(whole.start))
