"""What a secret check tells. A false set has the shape of a true one, and takes the same work (C8)."""

from collections import Counter
from functools import lru_cache
from itertools import product

from pyrules.dice import Dice, parse
from pyrules.lore.checks import Terms
from pyrules.lore.hearsay import pool
from pyrules.lore.knowledge import certain, knowledge, update
from pyrules.lore.pieces import truths
from pyrules.lore.report import Report
from pyrules.lore.rulesets.base import Reward
from pyrules.model.bestiary import ONE_TRUTH, Monster, Piece, Sets
from pyrules.model.cards.lore import Source, Why
from pyrules.model.checks import Outcome
from pyrules.model.notes import Hearsay, Note
from pyrules.model.party import PARTY, Character


@lru_cache(8)
def _ways(dice: str) -> Counter[int]:
    """How many ways each total comes up. Counted plainly, so that a click doesn't wait for icepool."""
    notation = parse(dice)
    return Counter(map(notation.total, product(*(range(1, faces + 1) for faces in notation.faces))))


def some_success(terms: Terms, dice: Dice) -> Outcome:
    """The success for a lie to pass as, each as often as the dice would give it."""
    outcomes = ((terms.outcome(total), ways) for total, ways in _ways(terms.dice).items())
    return dice.pick(
        [one for one, ways in outcomes if one.succeeded for _way in range(ways)] or [Outcome.SUCCESS]
    )


def _lie(versions: Hearsay, heard: set[str], dice: Dice) -> str:
    """A truth recalled twice is the same, so a lie must be too."""
    return dice.pick([lie for lie in versions.lies if lie in heard] or versions.lies)


def recall_unsurely(
    report: Report, character: Character, monster: Monster, terms: Terms, reward: Reward, first: bool
) -> bool:
    """The `first` try gives the basics, and each later one the next fact. Returns whether any was told."""
    if reward.truth is None:
        return False
    context, true = report.context, reward.truth
    campaign, dice = context.campaign, context.dice
    holder = PARTY if monster.sets is Sets.PARTY else character.id
    posing_as = terms.rules.reward(some_success(terms, dice), character.level, terms.skill.rank)
    more = reward.more if true else posing_as.more
    sure = certain(campaign, character.id, monster.id)
    sure_pieces, sure_texts = {note.piece for note in sure}, {note.text for note in sure}
    pieces = [*(piece for piece in ONE_TRUTH if first and piece not in sure_pieces), *[Piece.RUMOR] * more]
    pools = [(piece, pool(context, monster, piece)) for piece in pieces if truths(monster, piece)]
    facts: list[Hearsay] = []
    nth = knowledge(campaign, character.id, monster.id).facts_recalled
    while len(facts) < 1 + more and nth < len(monster.facts):
        fact, nth = pool(context, monster, Piece.FACT, nth), nth + 1
        if fact.lies and fact.truth not in sure_texts:
            facts.append(fact)
    heard = {note.text for note in knowledge(campaign, holder, monster.id).notes}
    notes = [
        Note(piece, (_lie(versions, heard, dice), versions.truth)[true], true, certain=False)
        for piece, versions in (*pools, *((Piece.FACT, fact) for fact in facts))
        if versions.lies
    ]
    if not notes:
        report.miss(character, Why.NOTHING_LEFT)
        return False
    update(campaign, character.id, monster.id, facts_recalled=nth)
    report.tell(holder, Source.REMEMBERED, notes)
    return True
