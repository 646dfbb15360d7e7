"""Adding and removing a grid's rows."""

from attrs import evolve, frozen

from pyrules.dice import parse
from pyrules.encounters.grid import span
from pyrules.encounters.tables import need_table, row_key
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.prep.bestiary.links import linked
from pyrules.prep.merge import edit
from pyrules.prep.regions.grid import save_edit
from pyrules.prep.regions.layout import spread, with_monster, with_new_row, with_rows, without_rows


@frozen
class AddRow(Command):
    """A blank row, or one for a monster, given by id or by the `kind` of a dropped actor."""

    region: str
    monster: str = ""
    kind: str = ""
    uuid: str = ""

    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        id = linked(context, self.kind) if self.kind else self.monster
        row = next((row for row in region.rows if id and row.blank), None)
        if row is None:
            region, row = with_new_row(context, region)
        if row.low > parse(region.dice).totals[-1]:
            context.notice = _(
                "{dice} can't roll the new row. Choose dice with more totals.", dice=region.dice
            )
        if id:
            row = with_monster(row, context.campaign.monsters.need(id))
        save_edit(context, with_rows(region, [row]))


@frozen
class RemoveRow(Command):
    region: str
    row: str
    sure: bool = False

    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        row = region.need_row(self.row)
        surveys = context.campaign.surveys.items()
        marked = (
            row_key(id, region.id, row.id) in (mark.row, mark.lead)
            for id, one in surveys
            for mark in one.marks
        )
        if not self.sure and any(marked):
            raise Confirm(
                _("The guard has filled in cells of row {span}. They go with it.", span=span(row)),
                (_("Remove the row"), evolve(self, sure=True)),
            )
        save_edit(context, without_rows(region, [row.id]))
        context.summary = _("Removed row {span} of {region}", span=span(row), region=region.name)


@frozen
class SpreadRows(Command):
    """Settle gaps and overlaps by sharing out the totals afresh."""

    region: str

    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        if not region.rows:
            raise Refusal(_("{region} has no rows yet.", region=region.name))
        save_edit(context, spread(with_rows(region, ())))


@frozen
class SetClearable(Command):
    """Whether destroying the lair blanks the row (W14)."""

    region: str
    row: str
    clearable: bool

    def run(self, context: Context) -> None:
        region = need_table(context.campaign, self.region)
        save_edit(context, with_rows(region, [edit(region.need_row(self.row), clearable=self.clearable)]))
