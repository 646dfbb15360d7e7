"""Rolling the row dice, through every lead, to the entries that come up (W19)."""

from attrs import Factory, define, evolve, frozen

from pyrules.dice import Roll
from pyrules.encounters.grid import row_at, span
from pyrules.encounters.tables import find_row, find_table, row_key
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.regions import SAME_TABLE, Region, Row, Table

THEN = " › "  # between the rolls that lead to an entry


@frozen
class Drawn:
    """A row that is no lead, and its line on the guard's grid."""

    key: str
    row: Row  # as it plays: blank if it is cleared
    lead: str = ""  # the key of the first row that led here
    rolls: str = ""  # the rolls that led on from that row


def as_played(campaign: Campaign, region: Region, key: str, row: Row) -> Row:
    """Without the monsters that are gone from the bestiary, and blank if it is cleared or none is left."""
    group = tuple(member for member in row.group if member.monster in campaign.monsters)
    if key in campaign.cleared(region.id) or row.table or (row.group and not group):
        return Row(row.id, row.low, row.high)
    return row if group == row.group else evolve(row, group=group)


def drawn_before(campaign: Campaign, region: Region, key: str) -> Drawn | None:
    """The entry whose tracks were found, unless the GM has removed it."""
    row, survey = find_row(campaign, region, key), campaign.surveys.get(region.id)
    if row is None:
        return None
    line = next(((mark.lead, mark.rolls) for mark in survey.marks if mark.row == key), ()) if survey else ()
    return Drawn(key, as_played(campaign, region, key, row), *line)


def line_heading(campaign: Campaign, region: Region, drawn: Drawn) -> str:
    """How the guard's grid heads an entry's line: its roll, after those of any leads."""
    lead = find_row(campaign, region, drawn.lead) if drawn.lead else None
    return f"{span(lead)}{THEN}{drawn.rolls}" if lead else span(drawn.row)


@define
class Draw:
    """One roll on a region's table, and all that it leads to."""

    context: Context
    region: Region
    entries: list[Drawn] = Factory(list)
    rolls: list[Roll] = Factory(list)  # after the first
    tables: list[str] = Factory(list)  # the names of those that were led to
    notes: list[str] = Factory(list)  # the leads' own words

    def follow(self, table: Table, row: Row, lead: str = "", rolls: tuple[str, ...] = ()) -> None:
        """Take a row that was rolled. `lead` and `rolls` say how its table was reached."""
        campaign = self.context.campaign
        key, on = row_key(self.region.id, table.id, row.id), (*rolls, span(row)) if lead else ()
        again = row.table == SAME_TABLE
        target = table if again else find_table(campaign, row.table)
        if target is None:
            self.entries.append(Drawn(key, as_played(campaign, self.region, key, row), lead, THEN.join(on)))
            return
        self.notes += filter(None, [row.event])
        self.tables += [] if again else [target.name]
        for _draw in range(row.draws):
            if again:
                self.follow(target, self._roll(target, again), lead, rolls)
            else:
                self.follow(target, self._roll(target, again), lead or key, on)

    def _roll(self, table: Table, again: bool) -> Row:
        """Rolling again passes over the rows that say to roll again."""
        while True:
            roll = self.context.dice.roll(table.dice, _("The row on {table}", table=table.name))
            row = row_at(table, roll.total)
            if not (again and row.table == SAME_TABLE):
                self.rolls.append(roll)
                return row
