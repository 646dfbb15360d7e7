"""The commands that pass Turns, watches and days, or set the clock (W20)."""

from typing import Any

from attrs import evolve, field, frozen

from pyrules.encounters.lairs import Choice, settle_lair
from pyrules.encounters.schedule import change_guard, pass_turns, set_turn
from pyrules.encounters.watch import change_watch
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.lore.tokens import leave_behind
from pyrules.model.clock import USUAL_CLOCK, Clock
from pyrules.model.watch import Watch

MOST_TURNS_PER_WATCH = 1000
MOST_WATCHES = 24


def _count(value: Any) -> int:
    text = str(value).strip().removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal(_("Give a whole number of Turns to pass, such as 3. Time only runs forwards."))
    return int(text)


@frozen
class PassTurn(Command):
    """Let Turns pass, and roll the checks that fall due. None is rolled while `quiet`, as in a fight."""

    turns: Any = 1  # a number, or whatever was typed for one
    quiet: bool = False

    def run(self, context: Context) -> None:
        context.in_fight |= self.quiet
        pass_turns(context, _count(self.turns))


@frozen
class _Travel(Command):
    """The monsters in view stay behind. Where no time is set between checks, each watch brings one."""

    lair: Choice | None = field(default=None, kw_only=True)

    def turns_from(self, watch: Watch) -> int:
        raise NotImplementedError

    def run(self, context: Context) -> None:
        if (turns := self.turns_from(context.campaign.watch)) > 0:
            settle_lair(context, self)
            leave_behind(context, context.campaign.watch.turn)
            pass_turns(context, turns, each_watch=True)


@frozen
class PassWatch(_Travel):
    """Travel on to the next watch."""

    def turns_from(self, watch: Watch) -> int:
        return watch.clock.turns_per_watch - watch.time.turn


@frozen
class PassDay(_Travel):
    """Travel on to the next dawn."""

    def turns_from(self, watch: Watch) -> int:
        return watch.clock.turns_per_day - watch.turn % watch.clock.turns_per_day


@frozen
class GoOn(_Travel):
    """Pass the rest of the time that something stopped."""

    def turns_from(self, watch: Watch) -> int:
        return watch.until - watch.turn


@frozen
class PassTime(Command):
    """Foundry's world time has moved from `before` to `after`, in seconds."""

    before: float
    after: float

    def run(self, context: Context) -> None:
        campaign = context.campaign
        seconds = max(1, campaign.settings.turn_seconds)
        if (turns := int(self.after // seconds - self.before // seconds)) > 0:
            if campaign.watch.until > campaign.watch.turn:  # the world runs on ahead of the party
                change_watch(context, until=campaign.watch.until + turns)
            pass_turns(context, turns)
        context.background = not context.cards


@frozen
class SetTurn(Command):
    """Set the count of Turns since the first dawn. Nothing is rolled."""

    turn: int

    def run(self, context: Context) -> None:
        change_watch(context, until=0)
        set_turn(context, self.turn)
        context.summary = _("Turn {turn}", turn=self.turn)


@frozen
class SetTime(Command):
    """Set the day, the watch or the Turn of that watch. Nothing is rolled."""

    day: int | None = None
    watch: int | None = None
    turn: int | None = None

    def run(self, context: Context) -> None:
        now = context.campaign.watch
        given: dict[str, Any] = {"day": self.day, "watch": self.watch, "turn": self.turn}
        time = evolve(now.time, **{name: value for name, value in given.items() if value is not None})
        if (turn := now.clock.turn(time)) < 0:
            raise Refusal(_("Time begins on day 1, at watch 1."))
        SetTurn(turn).run(context)
        context.summary = str(context.campaign.watch.time)


@frozen
class SetClock(Command):
    """How long a watch and a day are. The day and the watch stay as they were."""

    turns_per_watch: int = USUAL_CLOCK.turns_per_watch
    watches_per_day: int = USUAL_CLOCK.watches_per_day
    night_watches: int = USUAL_CLOCK.night_watches

    def run(self, context: Context) -> None:
        if not (
            1 <= self.turns_per_watch <= MOST_TURNS_PER_WATCH and 1 <= self.watches_per_day <= MOST_WATCHES
        ):
            raise Refusal(
                _(
                    "A watch has 1 to {turns} Turns, and a day 1 to {watches} watches.",
                    turns=MOST_TURNS_PER_WATCH,
                    watches=MOST_WATCHES,
                )
            )
        if not 0 <= self.night_watches <= self.watches_per_day:
            raise Refusal(
                ngettext(
                    "The night can have 0 to {count} watch.",
                    "The night can have 0 to {count} watches.",
                    self.watches_per_day,
                )
            )
        old, clock = (
            context.campaign.watch,
            Clock(self.turns_per_watch, self.watches_per_day, self.night_watches),
        )
        watch, turn = (
            min(old.time.watch, clock.watches_per_day),
            min(old.time.turn, clock.turns_per_watch - 1),
        )
        now = clock.turn(evolve(old.time, watch=watch, turn=turn))
        checked = max(0, now - (old.turn - old.checked_turn))
        change_watch(context, clock=clock, turn=now, checked_turn=checked, until=0)
        change_guard(context)
        context.summary = _("Set the length of a watch and a day")
