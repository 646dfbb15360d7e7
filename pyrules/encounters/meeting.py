"""Surprise, distance, numbers, reaction and activity (W4, W5, W16, W17)."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from attrs import evolve

from pyrules.encounters.signs import D6
from pyrules.engine.command import Context
from pyrules.i18n import _
from pyrules.lore.basics import meet
from pyrules.lore.knowledge import come_across, subject
from pyrules.lore.tokens import bring_into_view
from pyrules.model.bestiary import Monster
from pyrules.model.cards.encounter import Appearing, Met
from pyrules.model.meetings import Activity, Meeting, Range, Reaction, ReactionScale
from pyrules.model.regions import Member

T = TypeVar("T")

# Each result, by the highest total that gives it.
REACTIONS = {
    ReactionScale.CLASSIC: {
        2: Reaction.ATTACKS,
        5: Reaction.HOSTILE,
        8: Reaction.UNCERTAIN,
        11: Reaction.INDIFFERENT,
        12: Reaction.FRIENDLY,
    },
    ReactionScale.SHADOWDARK: {
        6: Reaction.HOSTILE,
        8: Reaction.SUSPICIOUS,
        9: Reaction.NEUTRAL,
        11: Reaction.CURIOUS,
        12: Reaction.FRIENDLY,
    },
}
ACTIVITIES = {
    4: Activity.HUNTING,
    6: Activity.EATING,
    8: Activity.NESTING,
    10: Activity.SOCIALIZING,
    11: Activity.GUARDING,
    12: Activity.SLEEPING,
}
RANGES = {1: Range.CLOSE, 4: Range.NEAR, 6: Range.FAR}


def _result(results: Mapping[int, T], total: int) -> T:
    return next((result for highest, result in results.items() if total <= highest), results[max(results)])


def reaction(total: int, scale: ReactionScale = ReactionScale.CLASSIC) -> Reaction:
    return _result(REACTIONS[scale], total)


def _roll_approach(context: Context, meeting: Meeting) -> Met:
    """Surprise and distance."""
    roll, party, monsters = context.dice.roll, None, None
    if meeting.party_surprised or meeting.monsters_surprised:
        party, monsters = roll(D6, _("Is the party surprised?")), roll(D6, _("Are the monsters surprised?"))
    party_surprised = party is not None and party.total <= meeting.party_surprised
    monsters_surprised = monsters is not None and monsters.total <= meeting.monsters_surprised
    close = party_surprised or monsters_surprised
    distance = roll(meeting.surprised_distance if close else meeting.distance, _("Distance"))
    in_words = _result(RANGES, distance.total) if meeting.ranges else None
    return Met(party, monsters, party_surprised, monsters_surprised, distance, meeting.unit, in_words)


def _number(member: Member, monster: Monster, in_lair: bool) -> str:
    at_home = (member.number_in_lair or monster.number_in_lair) if in_lair else ""
    return at_home or member.number or monster.number or "1"


def roll_meeting(context: Context, meeting: Meeting, group: Sequence[Member], in_lair: bool) -> Met:
    """Roll the dice of a meeting, and bring its monsters into view. Their lore follows as cards."""
    campaign, roll = context.campaign, context.dice.roll
    met = _roll_approach(context, meeting)
    if in_lair and met.monsters_surprised and not met.party_surprised:
        return met
    monsters = [campaign.monsters[member.monster] for member in group]
    numbers = [
        roll(_number(member, monster, in_lair), _("Number appearing"))
        for member, monster in zip(group, monsters, strict=True)
    ]
    mood, modifier = roll(meeting.reaction, _("Reaction")), campaign.watch.reaction_modifier
    doing = roll("2d6", _("Activity")) if meeting.activity else None
    totals = dict.fromkeys(monsters, 0)  # one kind may be drawn twice
    for monster, number in zip(monsters, numbers, strict=True):
        totals[monster] += max(1, number.total)
    for monster, total in reversed(totals.items()):  # the newest token stands first
        come_across(context, monster, seen=True)
        bring_into_view(context, monster, total)
    for monster in totals:
        meet(context, monster).post()
    return evolve(
        met,
        group=tuple(
            Appearing(subject(campaign, monster.id), total, numbers[monsters.index(monster)])
            for monster, total in totals.items()
        ),
        reaction_roll=mood,
        reaction_modifier=modifier,
        reaction=reaction(mood.total + modifier, meeting.reaction_scale),
        activity_roll=doing,
        activity=_result(ACTIVITIES, doing.total) if doing else None,
    )
