"""The lore check, and what follows from it (L5-L11, L13, L14)."""

from attrs import evolve

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.basics import has_set, is_for_party, is_talked_of
from pyrules.lore.checks import Terms, earlier_tries, next_check
from pyrules.lore.knowledge import knowledge, update, who
from pyrules.lore.pieces import extra_rumor, true_basics, untold_truth
from pyrules.lore.report import Report
from pyrules.lore.rulesets import LoreRules, rules_of
from pyrules.lore.rulesets.base import Reward
from pyrules.lore.secret_check import recall_unsurely
from pyrules.model.bestiary import Monster, Piece, Sets
from pyrules.model.cards.lore import Attempt, Source, Why
from pyrules.model.party import PARTY, Character


def require_lore(campaign: Campaign, monster: Monster) -> None:
    """One message for NPCs and secret Unique monsters, so that it gives neither away (L10)."""
    if not rules_of(campaign).has_lore(monster):
        raise Refusal(_("No lore tells of this one. You will have to find out for yourselves."))


def spend_turn(context: Context) -> None:
    """One Turn, however many study together, if the ruleset takes one."""
    watch = context.campaign.watch
    if rules_of(context.campaign).takes_turn:
        context.campaign.watch = evolve(watch, turn=watch.turn + 1)


def replaces_level_check(rules: LoreRules, monster: Monster) -> bool:
    """Whether the lore check stands where L4's would, and so earns a Common monster's set (C7)."""
    return not rules.level_check and not monster.rumored and is_talked_of(rules, monster)


def study(report: Report, character: Character, monster: Monster) -> None:
    """Spend the character's attempt."""
    context = report.context
    campaign = context.campaign
    rules, terms = rules_of(campaign), next_check(campaign, character, monster)
    tries = earlier_tries(campaign, character, monster.id)
    update(campaign, character.id, monster.id, studied_at=character.level, tries=0, may_ask=None)
    told = report.tell(character.id, Source.STUDIED if rules.takes_turn else Source.REMEMBERED, ())
    if terms is None:
        report.miss(character, Why.TOO_HARD)
        return
    check = terms.roll(context.dice, _("{check} for {name}", check=_(rules.test), name=character.name))
    reward = rules.reward(check.outcome, character.level, terms.skill.rank)
    if rules.secret:
        report.unseen[character.id] = check
        taught = recall_unsurely(report, character, monster, terms, reward, first=not tries)
    else:
        report.attempts.append(Attempt(rules.test, who(character), check))
        taught = _learn(report, character, monster, terms, reward)
    if reward.parts and not monster.parts:
        told.gm_hint = _("No parts are written for this monster. Say whether any are of use.")
    had = knowledge(campaign, character.id, monster.id)
    update(
        campaign,
        character.id,
        monster.id,
        learned=had.learned or taught,
        tries=tries + 1 if taught and rules.retries else 0,
        may_ask=check.outcome if reward.may_ask else None,
        yes_no_questions=had.yes_no_questions + reward.yes_no_questions,
        open_questions=had.open_questions + reward.open_questions,
    )


def _learn(report: Report, character: Character, monster: Monster, terms: Terms, reward: Reward) -> bool:
    """What an open check gives. Returns whether it gave the basics."""
    if not reward.truth:
        return False
    context, source = report.context, report.told[character.id].source
    campaign, notes = context.campaign, true_basics(context, character.id, monster)
    earns_set = replaces_level_check(terms.rules, monster) and not has_set(campaign, character.id, monster)
    for_party = is_for_party(monster) if earns_set else monster.sets is Sets.PARTY
    if for_party:
        report.tell(PARTY, source, notes)
    if earns_set:
        update(campaign, PARTY if for_party else character.id, monster.id, given_basics=True)
        update(campaign, character.id, monster.id, given_rumor=reward.rumor)
    report.tell(character.id, source, () if for_party else notes)
    extras = untold_truth(context, character.id, monster, Piece.FACT) if reward.more else []
    if reward.rumor or reward.more:
        extras += extra_rumor(context, monster, only_true=monster.rumored)
    if reward.parts:
        extras += untold_truth(context, character.id, monster, Piece.PARTS)
    report.tell(character.id, source, extras)
    return True
