"""The dice of a meeting, and what they can give (W16)."""

from enum import StrEnum

from attrs import frozen

from pyrules.i18n import N_, _

UNITS = {"feet": N_("feet"), "yards": N_("yards"), "metres": N_("metres")}  # labels, by key


def unit_label(unit: str) -> str:
    return _(UNITS[unit]) if unit in UNITS else unit


class Reaction(StrEnum):
    ATTACKS = N_("Attacks")
    HOSTILE = N_("Hostile")
    SUSPICIOUS = N_("Suspicious")
    UNCERTAIN = N_("Uncertain")
    NEUTRAL = N_("Neutral")
    INDIFFERENT = N_("Indifferent")
    CURIOUS = N_("Curious")
    FRIENDLY = N_("Friendly")


class Activity(StrEnum):
    HUNTING = N_("Hunting")
    EATING = N_("Eating")
    NESTING = N_("Building or nesting")
    SOCIALIZING = N_("Socializing or playing")
    GUARDING = N_("Guarding")
    SLEEPING = N_("Sleeping")


class Range(StrEnum):
    """A distance in words."""

    CLOSE = N_("Close")
    NEAR = N_("Near")
    FAR = N_("Far")


class ReactionScale(StrEnum):
    CLASSIC = N_("Classic")
    SHADOWDARK = N_("Shadowdark")


@frozen
class Meeting:
    """A region's dice for surprise (x-in-6), distance, reaction and activity."""

    party_surprised: int = 2
    monsters_surprised: int = 2
    distance: str = "2d6x10"
    surprised_distance: str = "2d6x10"
    unit: str = "feet"  # a key of UNITS, or the GM's own word
    reaction: str = "2d6"
    reaction_scale: ReactionScale = ReactionScale.CLASSIC
    ranges: bool = False  # the distance roll is read as a Range, on a d6
    activity: bool = False  # roll for what the monsters are doing

    @property
    def unit_label(self) -> str:
        return unit_label(self.unit)


DUNGEON = Meeting()
OUTDOORS = Meeting(distance="4d6x10", surprised_distance="1d4x10", unit="yards")
SHADOWDARK = Meeting(0, 0, "1d6", "1d6", reaction_scale=ReactionScale.SHADOWDARK, ranges=True, activity=True)
