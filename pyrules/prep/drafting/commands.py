"""The GM asks for drafts in a grid, or for different ones."""

from attrs import evolve, frozen

from pyrules.content import classics
from pyrules.encounters.tables import need_table
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import SIGN_KINDS, Monster
from pyrules.model.regions import Cell, Column
from pyrules.prep.drafting import from_phrases
from pyrules.prep.drafting.fields import filled, undrafted, value_of
from pyrules.prep.drafting.grids import (
    SIGNS,
    draft_region,
    kind_of,
    recorded,
    save_monster,
    store_table,
    with_cells,
    without_drafts,
)
from pyrules.prep.drafting.monsters import with_signs


@frozen
class DraftRegion(Command):
    """Draft the unwritten signs and, if `again`, the drafts that the guard has not recorded."""

    region: str
    again: bool = False

    def run(self, context: Context) -> None:
        campaign = context.campaign
        old = table = need_table(campaign, self.region)
        if self.again:
            for id in dict.fromkeys(row.monster for row in old.rows if row.monster in campaign.monsters):
                save_monster(campaign, with_signs(undrafted(campaign.monsters[id], SIGN_KINDS), context.dice))
            table, keeps = need_table(campaign, old.id), recorded(campaign)
            table = evolve(table, rows=tuple(without_drafts(row, keeps) for row in table.rows))
        table = draft_region(campaign, table, context.dice)
        store_table(campaign, table)
        if table == old:
            context.notice = _("Every sign is written already.")
        context.summary = _("Drafted signs for {region}", region=table.name)


@frozen
class RedrawCell(Command):
    """A different draft for one cell, and so for that sign of its monster in every region (W21).

    `index` counts from 0 among the columns of its kind.
    """

    region: str
    row: str
    column: Column
    index: int = 0

    def run(self, context: Context) -> None:
        campaign = context.campaign
        table = need_table(campaign, self.region)
        row = table.row(self.row)
        in_grid = self.column in SIGNS and 0 <= self.index < table.columns.count(self.column)
        if row is None or row.monster not in campaign.monsters or not in_grid:
            raise Refusal(_("Only a monster's signs can be drafted."))
        row = draft_region(campaign, evolve(table, rows=(row,)), context.dice).rows[0]
        monster, kind = campaign.monsters[row.monster], kind_of(self.column)
        cells = [*row.cells(self.column), *[Cell("")] * (self.index + 1 - len(row.cells(self.column)))]
        text = self._other_sign(context, monster, [cell.text for cell in cells])
        shared = kind in monster.drafted
        if shared:
            signs = list(value_of(monster, kind))
            at = signs.index(old) if (old := cells[self.index].text) in signs else self.index
            signs[at : at + 1] = [text]
            save_monster(
                campaign, filled(undrafted(monster, [kind]), {kind: tuple(signs)}), keep_recorded=False
            )
        cells[self.index] = Cell(text, draft=shared)  # otherwise it is this row's own
        table = need_table(campaign, table.id)
        rows = (
            with_cells(other, self.column, cells) if other.id == row.id else other for other in table.rows
        )
        store_table(campaign, evolve(table, rows=tuple(rows)))
        context.summary = _("Redrew a sign in {region}", region=table.name)

    def _other_sign(self, context: Context, monster: Monster, present: list[str]) -> str:
        """Its classic's, if that has been drawn away, or else one from the phrases."""
        classic, kind = classics.entry(monster.classic), kind_of(self.column)
        unused = [text for text in getattr(classic.signs, kind) if text not in present] if classic else []
        if unused and context.dice.pick(range(2)) == 0:
            return str(unused[0])
        return from_phrases.sign(monster, kind, self.index, context.dice, present)
