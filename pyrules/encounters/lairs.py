"""The decision at a lair, and clearing one (W5, W14)."""

from enum import StrEnum
from typing import Any, ClassVar

from attrs import evolve, frozen

from pyrules.encounters.drawing import drawn_before, line_heading
from pyrules.encounters.tables import find_row, rows_of
from pyrules.encounters.watch import change_watch, survey_of
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.cards.encounter import NewsCard
from pyrules.model.regions import Region, Row


class Choice(StrEnum):
    TAKE_COVER = N_("Take cover")
    RUN = N_("Run")
    GO_IN = N_("Go in")


def decide(context: Context, choice: Choice) -> None:
    change_watch(context, lair=None)
    context.summary = {
        Choice.TAKE_COVER: _("The party takes cover near the lair."),
        Choice.RUN: _("The party runs from the lair."),
        Choice.GO_IN: _("The party goes into the lair."),
    }[choice]
    context.cards.append(NewsCard(context.new_id(), context.summary))


def settle_lair(context: Context, command: Any) -> None:
    """Before a new check, ask the GM about an occupied lair (W15). The answer is the command's `lair`."""
    lair = context.campaign.watch.lair
    if lair is None or lair.empty:
        return
    if not context.sender.gm:
        raise Refusal(_("Decide what to do about the lair first."))
    if command.lair is None:
        choices = ((_(choice), evolve(command, lair=choice)) for choice in Choice)
        raise Confirm(_("The party is still at a lair. What did they do?"), *choices)
    decide(context, command.lair)


@frozen
class DecideLair(Command):
    for_players: ClassVar[bool] = True
    choice: Choice
    card: str = ""  # the Lair card; the latest, if none is given

    def run(self, context: Context) -> None:
        context.require_party_member()
        lair = context.campaign.watch.lair
        if lair is None or self.card not in ("", lair.card):
            raise Refusal(_("The party has already decided about that lair."))
        decide(context, self.choice)


@frozen
class _OnRow(Command):
    region: str
    row: str  # its key in that region

    def find(self, context: Context) -> tuple[Region, Row, str]:
        """The region, the row, and its heading on the guard's grid."""
        campaign = context.campaign
        region = campaign.regions.need(self.region)
        row, drawn = find_row(campaign, region, self.row), drawn_before(campaign, region, self.row)
        if row is None or drawn is None:
            raise Refusal(_("{region} has no such row.", region=region.name))
        return region, row, line_heading(campaign, region, drawn)

    def with_copies(self, context: Context, region: Region, row: Row) -> list[str]:
        """The row's key, and its copy's in a night table that began as the day's."""
        rows = rows_of(context.campaign, region)
        copies = (key for key, other in rows if (other.id, other.contents) == (row.id, row.contents))
        return list(dict.fromkeys((self.row, *copies)))


@frozen
class ClearLair(_OnRow):
    """The lair is destroyed, and its row goes blank in this region."""

    confirmed: bool = False

    def run(self, context: Context) -> None:
        (region, row, heading), watch = self.find(context), context.campaign.watch
        survey = survey_of(context, region.id)
        if not row.clearable:
            raise Refusal(_("Destroying a lair doesn't clear this row. You can change that in the grid."))
        if self.row in survey.cleared:
            raise Refusal(_("That lair is cleared already."))
        if not self.confirmed:
            question = _(
                "Clear this lair? Rolls of {row} will give no encounter until you restock.", row=heading
            )
            raise Confirm(question, (_("Clear the lair"), evolve(self, confirmed=True)))
        keys = self.with_copies(context, region, row)
        cleared = tuple(dict.fromkeys((*survey.cleared, *keys)))
        context.campaign.surveys[region.id] = evolve(survey, cleared=cleared)
        if watch.region == region.id:
            lair = None if watch.lair and watch.lair.row in keys else watch.lair
            trail = None if watch.trail and watch.trail.row in keys else watch.trail
            change_watch(context, lair=lair, trail=trail)
        context.summary = _(
            "The lair on row {row} of {region} is destroyed.", row=heading, region=region.name
        )
        context.cards.append(NewsCard(context.new_id(), context.summary))


@frozen
class Restock(_OnRow):
    """Something moves back in. The players are not told."""

    def run(self, context: Context) -> None:
        region, row, heading = self.find(context)
        survey = survey_of(context, region.id)
        if self.row not in survey.cleared:
            raise Refusal(_("That row is not cleared."))
        keys = self.with_copies(context, region, row)
        cleared = tuple(key for key in survey.cleared if key not in keys)
        context.campaign.surveys[region.id] = evolve(survey, cleared=cleared)
        context.summary = _("Row {row} of {region} is restocked", row=heading, region=region.name)
