"""A word-count classifier (naive Bayes) that tries to tell truths from lies."""

import re
from collections import Counter
from math import log

FOLDS = 10


def words(text):
    return re.findall(r"[\w/]+|[,(]", text.casefold())


def trained(pools):
    """A function that scores a text: the higher, the likelier to be true."""
    true = Counter(word for truth, _lies in pools for word in words(truth))
    false = Counter(word for _truth, lies in pools for lie in lies for word in words(lie))
    known = true.keys() | false.keys()
    # Lies are three times as many, so their counts are scaled before both are smoothed.
    scale = true.total() / max(1, false.total())
    return lambda text: sum(log((true[w] + 1) / (false[w] * scale + 1)) for w in words(text) if w in known)


def rates(pools):
    """How often the truth is ranked first in its pool, and above one lie. Each monster is held out in turn.

    `pools` has a truth and its lies for each monster. Ties are broken evenly.
    """
    first = above = 0
    for fold in range(FOLDS):
        score = trained([pool for at, pool in enumerate(pools) if at % FOLDS != fold])
        for truth, lies in pools[fold::FOLDS]:
            mine, theirs = score(truth), [score(lie) for lie in lies]
            first += (mine >= max(theirs)) / (1 + theirs.count(mine))
            above += sum((mine > other) + (mine == other) / 2 for other in theirs) / len(theirs)
    return first / len(pools), above / len(pools)
