"""Time: Turns, watches and days (W20)."""

from attrs import field, frozen
from attrs.validators import ge

from pyrules.i18n import _


@frozen
class Time:
    """A Turn, as people tell it. Days and watches count from 1."""

    day: int
    watch: int
    turn: int  # how many of this watch's Turns have passed
    night: bool = False

    def __str__(self) -> str:
        when = {"day": self.day, "watch": self.watch, "turn": self.turn}
        if self.night:
            return _("Night {day}, watch {watch}, Turn {turn}", **when)
        return _("Day {day}, watch {watch}, Turn {turn}", **when)


@frozen
class Clock:
    """A day begins at dawn, and its last watches are the night."""

    turns_per_watch: int = field(default=24, validator=ge(1))
    watches_per_day: int = field(default=6, validator=ge(1))
    night_watches: int = 3

    @property
    def turns_per_day(self) -> int:
        return self.turns_per_watch * self.watches_per_day

    def time(self, turn: int) -> Time:
        watches, turns = divmod(turn, self.turns_per_watch)
        day, watch = divmod(watches, self.watches_per_day)
        return Time(day + 1, watch + 1, turns, watch >= self.watches_per_day - self.night_watches)

    def turn(self, time: Time) -> int:
        return (time.day - 1) * self.turns_per_day + (time.watch - 1) * self.turns_per_watch + time.turn


USUAL_CLOCK = Clock()
