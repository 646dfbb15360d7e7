"""A row written back as words, which `text.rows` reads again."""

from pyrules.encounters.tables import find_table
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.regions import SAME_TABLE, Row


def group_text(campaign: Campaign, row: Row, first_number: bool = True) -> str:
    """Such as "1 Ogre + 2d4 Goblin"."""
    return " + ".join(
        f"{member.number if at or first_number else ''} {monster.name}".strip()
        for at, member in enumerate(row.group)
        if (monster := campaign.monsters.get(member.monster))
    )


def lead_text(campaign: Campaign, row: Row) -> str:
    """Such as "→ Animals" or "Roll twice". It is not translated, so that it can be read back."""
    often = {1: "again", 2: "twice"}.get(row.draws, f"{row.draws} times")
    if row.table == SAME_TABLE:
        return f"Roll {often}"
    table = find_table(campaign, row.table)
    name = table.name if table else _("a table that is gone")
    return f"→ {name}" if row.draws == 1 else f"Roll {often} on {name}"


def row_text(campaign: Campaign, row: Row, first_number: bool = True) -> str:
    """Its group, its lead or its event. A row of nothing is blank."""
    if row.table:
        return lead_text(campaign, row)
    return group_text(campaign, row, first_number) if row.group else row.event
