"""Making, copying and removing regions and their sub-tables."""

from attrs import evolve, fields, frozen

from pyrules.encounters.tables import need_table, row_key, tables_leading_to
from pyrules.encounters.watch import leave_region
from pyrules.engine.command import Command, Confirm, Context
from pyrules.i18n import _
from pyrules.model.regions import Region, Table
from pyrules.prep import forms
from pyrules.prep.drafting.grids import store_table
from pyrules.prep.regions.grid import forget_rows, replace_grid
from pyrules.prep.regions.layout import blank_rows, with_contents, with_rows


def _add(context: Context, table: Table) -> None:
    store_table(context.campaign, table)
    context.summary = _("Added {name}", name=table.name)
    context.go = {"screen": "region", "id": table.id}


@frozen
class AddRegion(Command):
    """Eleven blank rows on 2d6 (W1)."""

    name: str

    def run(self, context: Context) -> None:
        name = forms.name(self.name)
        _add(context, Region(context.campaign.regions.free_id(name), name, rows=blank_rows(context, "2d6")))


@frozen
class AddNightTable(Command):
    """Give a region a table for the night, which starts as a copy of its own (W20)."""

    region: str

    def run(self, context: Context) -> None:
        campaign = context.campaign
        day = campaign.regions.need(self.region)
        if day.night:
            context.go = {"screen": "region", "id": day.night}
            return
        name = _("{name} by night", name=day.name)
        night = Table(
            context.new_id(), name, dice=day.dice, columns=day.columns, rows=day.rows, folder=day.folder
        )
        campaign.regions[day.id] = evolve(day, night=night.id)
        if cleared := campaign.cleared(day.id):
            copies = (row_key(day.id, night.id, key) for key in cleared if day.row(key))
            campaign.surveys[day.id] = evolve(campaign.surveys[day.id], cleared=(*cleared, *copies))
        _add(context, night)


@frozen
class CopyRegion(Command):
    """A new region like this one, or with the rows of this sub-table."""

    id: str

    def run(self, context: Context) -> None:
        original = need_table(context.campaign, self.id)
        if not isinstance(original, Region):
            original = Region(**{field.name: getattr(original, field.name) for field in fields(Table)})
        name = _("{name} (copy)", name=original.name)
        _add(
            context,
            evolve(original, id=context.campaign.regions.free_id(name), name=name, scenes=(), source=""),
        )


@frozen
class RemoveRegion(Command):
    """Remove a region or a sub-table. The rows that led to it become blank."""

    id: str
    sure: bool = False

    def run(self, context: Context) -> None:
        campaign = context.campaign
        table, users = need_table(campaign, self.id), tables_leading_to(campaign, self.id)
        if not self.sure:
            raise Confirm(self._question(context, table, users), (_("Remove"), evolve(self, sure=True)))
        for user in users:
            user = with_rows(
                user, (with_contents(row, event="") for row in user.rows if row.table == table.id)
            )
            if isinstance(user, Region) and user.night == table.id:
                user = evolve(user, night="")
            replace_grid(context, user)
        forget_rows(context, table.id, {row.id for row in table.rows})
        del (campaign.regions if isinstance(table, Region) else campaign.tables)[table.id]
        campaign.surveys.pop(table.id, None)
        if campaign.watch.region == table.id:
            leave_region(context)
        context.summary = _("Removed {name}", name=table.name)
        context.go = {"screen": "regions"}

    def _question(self, context: Context, table: Table, users: list[Table]) -> str:
        surveys = context.campaign.surveys
        question = [_("Remove {name} and its grid? Its monsters stay in the bestiary.", name=table.name)]
        if users:
            names = ", ".join(user.name for user in users[:10]) + ("…" if len(users) > 10 else "")
            question.append(_("It is used by {names}. Rows that lead to it will give nothing.", names=names))
        if any(
            mark
            for id in surveys
            for mark in surveys[id].marks
            if table.id in (id, mark.row.partition("/")[0], mark.lead.partition("/")[0])
        ):
            question.append(_("What the guard has filled in there goes with it."))
        return " ".join(question)
