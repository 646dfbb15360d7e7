"""Surprise, distance, numbers and reaction (W4, W5, W16, W17)."""

from attrs import evolve

from pyrules.encounters.signs import D6
from pyrules.engine.command import Context
from pyrules.i18n import N_, _
from pyrules.model.bestiary import Monster
from pyrules.model.cards.encounter import Met
from pyrules.model.regions import Meeting, Row

# The highest total for each.
REACTIONS = {
    2: N_("Attacks"),
    5: N_("Hostile"),
    8: N_("Uncertain"),
    11: N_("Indifferent"),
    12: N_("Friendly"),
}


def reaction(total: int) -> str:
    return next(name for highest, name in REACTIONS.items() if min(total, 12) <= highest)


def roll_meeting(context: Context, meeting: Meeting, row: Row, monster: Monster, in_lair: bool) -> Met:
    """The dice of a meeting. Its number is 0 for an empty lair."""
    roll = context.dice.roll
    party = roll(D6, _("Is the party surprised?"))
    monsters = roll(D6, _("Are the monsters surprised?"))
    party_surprised = party.total <= meeting.party_surprised
    monsters_surprised = monsters.total <= meeting.monsters_surprised
    close = party_surprised or monsters_surprised
    distance = roll(meeting.surprised_distance if close else meeting.distance, _("Distance"))
    met = Met(party, monsters, party_surprised, monsters_surprised, distance, meeting.unit)
    if in_lair and monsters_surprised and not party_surprised:
        return met
    at_home = (row.number_in_lair or monster.number_in_lair) if in_lair else ""
    number = roll(at_home or row.number or monster.number or "1", _("Number appearing"))
    mood = roll(meeting.reaction, _("Reaction"))
    return evolve(
        met,
        number=max(1, number.total),
        number_roll=number,
        reaction_roll=mood,
        reaction=reaction(mood.total),
    )
