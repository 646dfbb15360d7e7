"""Naming candidates from a trace, by the campaign's ruleset (W9)."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from attrs import evolve

from pyrules.engine.command import Context
from pyrules.i18n import _
from pyrules.lore.checks import terms_for
from pyrules.lore.knowledge import who
from pyrules.lore.rulesets import rules_of
from pyrules.lore.rulesets.base import is_secret
from pyrules.lore.secret_check import some_success
from pyrules.model.bestiary import Monster
from pyrules.model.cards.lore import Attempt, CandidatesCard, CheckCard
from pyrules.model.checks import Outcome, Test
from pyrules.model.notes import TraceReading
from pyrules.model.party import Character

CANDIDATES = {Outcome.SUCCESS: 3, Outcome.CRITICAL_SUCCESS: 2, Outcome.LEGENDARY_SUCCESS: 1}


def _candidates(
    context: Context, monster: Monster, others: Iterable[str], count: int, true: bool
) -> tuple[str, ...]:
    """Never an NPC or a secret Unique monster (L10). A false list is as long as a true one would be."""
    if not rules_of(context.campaign).has_lore(monster):
        return ()
    names = {monster.name: None}
    for other in filter(None, map(context.campaign.monsters.get, others)):
        if len(names) > count:
            break
        if not is_secret(other):
            names[other.name] = None
    count = min(count, len(names) - 1) if rules_of(context.campaign).secret else count
    return tuple(sorted(islice(names, not true, count + (not true)), key=str.casefold))


def read_trace(
    context: Context,
    readers: Mapping[str, Character],
    trace: str,
    monster: Monster,
    others: Callable[[], Iterable[str]],
) -> None:
    """`readers` go by the keys of their readings. `others` gives other monsters' ids, likeliest first."""
    campaign, rules = context.campaign, rules_of(context.campaign)
    open_checks: list[Attempt] = []
    cards = []
    for key, reader in readers.items():
        terms = terms_for(rules, rules.skill(reader, monster), evolve(monster, famous=False))
        assert terms, "a first try is always allowed"
        check = terms.roll(context.dice, _("{name} reads the traces", name=reader.name))
        truth = rules.reward(check.outcome, reader.level, terms.skill.rank).truth
        posing_as = some_success(terms, context.dice) if rules.secret else check.outcome
        names = campaign.readings[key].candidates if key in campaign.readings else ()
        found: tuple[str, ...] = ()
        if truth is not None:
            found = _candidates(
                context, monster, others(), CANDIDATES[check.outcome if truth else posing_as], truth
            )
            found = names = min(found or names, names or found, key=len)
        campaign.readings[key] = TraceReading(trace, reader.level, names)
        attempts = () if rules.secret else (Attempt(Test.TRACES, who(reader), check),)
        unseen = check if rules.secret else None
        if truth or rules.secret:
            cards.append(
                CandidatesCard(context.new_id(), who(reader), trace, found, monster.name, attempts, unseen)
            )
        open_checks += attempts
    if open_checks:
        context.cards.append(
            CheckCard(context.new_id(), tuple(open_checks), repeated=len(cards) == len(readers))
        )
    context.cards += cards
