"""Adding and removing a grid's rows."""

from attrs import evolve, frozen

from pyrules.campaign.command import Command, Confirm, Play
from pyrules.dice import parse
from pyrules.encounters.grid import span
from pyrules.errors import Refusal
from pyrules.prep.grid import remove_rows, save_grid, spread, with_monster, with_new_row, with_rows
from pyrules.prep.links import linked
from pyrules.prep.merge import edit
from pyrules.words import _


@frozen
class AddRow(Command):
    """A blank row, or one for a monster, given by id or by the `kind` of a dropped actor."""

    region: str
    monster: str = ""
    kind: str = ""
    uuid: str = ""

    def run(self, play: Play) -> None:
        region = play.campaign.regions.need(self.region)
        id = linked(play, self.kind) if self.kind else self.monster
        row = next((row for row in region.rows if id and not row.monster and not row.event), None)
        if row is None:
            region, row = with_new_row(play, region)
        if row.low > parse(region.dice).totals[-1]:
            play.notice = _("{dice} can't roll the new row. Choose dice with more totals.", dice=region.dice)
        if id:
            row = with_monster(play, region, row, play.campaign.monsters.need(id))
        save_grid(play, with_rows(region, [row]))


@frozen
class RemoveRow(Command):
    region: str
    row: str
    sure: bool = False

    def run(self, play: Play) -> None:
        region = play.campaign.regions.need(self.region)
        row = region.need_row(self.row)
        survey = play.campaign.surveys.get(region.id)
        if survey and any(mark.row == row.id for mark in survey.marks) and not self.sure:
            raise Confirm(
                _("The guard has filled in cells of row {span}. They go with it.", span=span(row)),
                (_("Remove the row"), evolve(self, sure=True)),
            )
        remove_rows(play, region, [row.id])
        play.summary = _("Removed row {span} of {region}", span=span(row), region=region.name)


@frozen
class SpreadRows(Command):
    """Settle gaps and overlaps by sharing out the totals afresh."""

    region: str

    def run(self, play: Play) -> None:
        region = play.campaign.regions.need(self.region)
        if not region.rows:
            raise Refusal(_("{region} has no rows yet.", region=region.name))
        save_grid(play, spread(with_rows(region, ())))


@frozen
class SetClearable(Command):
    """Whether destroying the lair blanks the row (W14)."""

    region: str
    row: str
    clearable: bool

    def run(self, play: Play) -> None:
        region = play.campaign.regions.need(self.region)
        save_grid(play, with_rows(region, [edit(region.need_row(self.row), clearable=self.clearable)]))
