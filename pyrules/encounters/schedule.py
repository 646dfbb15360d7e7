"""Passing time, and rolling each check as it falls due (W20)."""

from attrs import frozen

from pyrules.encounters.check import roll_check
from pyrules.encounters.tables import table_at, table_faults
from pyrules.encounters.watch import change_watch, current_region
from pyrules.engine.codec import decode
from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.lore.tokens import leave_behind
from pyrules.model.cards.encounter import EncounterCard, Found, NewsCard
from pyrules.model.regions import Region
from pyrules.model.watch import Watch

LAST_TURN = 10**9
MOST_CHECKS = 200  # at one click
MOST_QUIET_CARDS = 12  # more than these are summed up in one


def set_turn(context: Context, turn: int) -> None:
    """Move the clock, and roll nothing."""
    watch = context.campaign.watch
    if not 0 <= turn <= LAST_TURN:
        raise Refusal(_("The Turn must be from 0 to {last}.", last=LAST_TURN))
    until = watch.until if watch.until > turn else 0
    change_watch(context, turn=turn, checked_turn=min(turn, watch.checked_turn), until=until)
    if watch.watches_passed != context.campaign.watch.watches_passed:
        change_guard(context)


def change_guard(context: Context) -> None:
    """Give the guard to whom the rota names for this watch."""
    watch = context.campaign.watch
    guard = watch.rota[watch.watches_passed % len(watch.rota)] if watch.rota else ""
    if guard != watch.guard and context.campaign.living(guard):
        change_watch(context, guard=guard, called="")


def next_check(watch: Watch, region: Region, each_watch: bool = False) -> int | None:
    """The Turn at which a check falls due. `each_watch` serves a region that sets no time between checks."""
    if region.every_turns:
        return watch.checked_turn + region.every_turns
    return (watch.watches_passed + 1) * watch.clock.turns_per_watch if each_watch else None


def pass_turns(context: Context, turns: int, each_watch: bool = False) -> None:
    """Roll the checks that fall due, in order. Time stops at the first that needs the party.

    Monsters that were met over a watch ago go out of view.
    """
    campaign = context.campaign
    watch, region = campaign.watch, campaign.regions.get(campaign.watch.region)
    target, rolled = watch.turn + turns, []
    if target > LAST_TURN:
        raise Refusal(_("The Turn must be from 0 to {last}.", last=LAST_TURN))
    change_watch(context, until=max(watch.until, target))
    if context.in_fight and region and (next_check(watch, region, each_watch) or LAST_TURN + 1) <= target:
        context.notice = _("A check is due, but a fight on this scene holds it. End the combat to go on.")
    while (
        region
        and not context.in_fight
        and (due := next_check(campaign.watch, region, each_watch)) is not None
    ):
        if (due := max(due, campaign.watch.turn + 1)) > target:
            break
        set_turn(context, due)
        if hindrance := _hindrance(campaign, region):
            context.notice, target = hindrance, due
        elif campaign.settings.physical_dice:  # the Turns are saved even if the GM puts off the roll
            context.again, target = RollDueCheck(target), due
        else:
            rolled.append(roll_check(context, region))
            target = due if needs_party(rolled[-1]) or len(rolled) == MOST_CHECKS else target
    set_turn(context, target)
    leave_behind(context, target - watch.clock.turns_per_watch - 1)
    _sum_up(context, rolled)


def needs_party(card: EncounterCard) -> bool:
    """A monster, a lair that isn't empty, or tracks."""
    return card.found is Found.TRACKS or bool(card.met and card.met.group)


def _hindrance(campaign: Campaign, region: Region) -> str:
    """Why the check that is due can't be rolled."""
    watch = campaign.watch
    if watch.lair and not watch.lair.empty:
        return _("A check is due, once the party has decided about the lair.")
    if faults := table_faults(campaign, table_at(campaign, region, watch.time.night)):
        return _("A check is due, but the table isn't ready. {faults}", faults=" ".join(faults[:5]))
    return ""


def _sum_up(context: Context, rolled: list[EncounterCard]) -> None:
    """The log's line and, after many quiet checks, one card for them all."""
    time = str(context.campaign.watch.time)
    context.summary = f"{time}. {context.summary}" if rolled else time
    quiet = {card.id for card in rolled if card.found is Found.NOTHING}
    if len(quiet) > MOST_QUIET_CARDS:
        text = ngettext("{count} check finds all quiet.", "{count} checks find all quiet.", len(quiet))
        context.cards[:] = [
            NewsCard(context.new_id(), text),
            *(c for c in context.cards if c.id not in quiet),
        ]


@frozen
class RollDueCheck(Command):
    """With physical dice: roll the check that fell due, and pass on towards the Turn `until`."""

    until: int = 0

    def run(self, context: Context) -> None:
        campaign = context.campaign
        region = current_region(campaign)
        if hindrance := _hindrance(campaign, region):
            raise Refusal(hindrance)
        if not needs_party(roll_check(context, region)) and self.until > campaign.watch.turn:
            pass_turns(context, self.until - campaign.watch.turn, each_watch=True)


def after_command(context: Context) -> None:
    """A Turn spent studying counts: the guard may change, and a check may fall due."""
    campaign = context.campaign
    if "watch/now" not in campaign.before or context.undoes or context.redoes:
        return
    text, watch = campaign.before["watch/now"], campaign.watch
    before = decode(text, Watch) if text else Watch()
    from_lore = context.cards and not any(
        isinstance(card, EncounterCard | NewsCard) for card in context.cards
    )
    if watch.turn <= before.turn or not from_lore:
        return
    if watch.watches_passed != before.watches_passed:
        change_guard(context)
    region = campaign.regions.get(watch.region)
    due = next_check(watch, region) if region else None
    if region is None or due is None or due > watch.turn or context.in_fight or _hindrance(campaign, region):
        return
    if not campaign.settings.physical_dice:
        studied = context.summary
        roll_check(context, region)
        context.summary = f"{studied}. {context.summary}"
    elif context.sender.gm:
        context.again = RollDueCheck()
