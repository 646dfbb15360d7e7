"""The decision at a lair, and clearing one (W5, W14)."""

from enum import StrEnum
from typing import ClassVar

from attrs import evolve, frozen

from pyrules.campaign.command import Command, Confirm, Play
from pyrules.encounters.check import change_watch, survey_of
from pyrules.encounters.grid import span
from pyrules.errors import Refusal
from pyrules.model.cards import NewsCard
from pyrules.model.regions import Region, Row
from pyrules.words import N_, _


class Choice(StrEnum):
    TAKE_COVER = N_("Take cover")
    RUN = N_("Run")
    GO_IN = N_("Go in")


def decide(play: Play, choice: Choice) -> None:
    change_watch(play, lair=None)
    play.summary = {
        Choice.TAKE_COVER: _("The party takes cover near the lair."),
        Choice.RUN: _("The party runs from the lair."),
        Choice.GO_IN: _("The party goes into the lair."),
    }[choice]
    play.cards.append(NewsCard(play.new_id(), play.summary))


@frozen
class DecideLair(Command):
    for_players: ClassVar[bool] = True
    choice: Choice
    card: str = ""  # the Lair card; the latest, if none is given

    def run(self, play: Play) -> None:
        play.require_party_member()
        lair = play.campaign.watch.lair
        if lair is None or self.card not in ("", lair.card):
            raise Refusal(_("The party has already decided about that lair."))
        decide(play, self.choice)


@frozen
class _OnRow(Command):
    region: str
    row: str

    def find(self, play: Play) -> tuple[Region, Row]:
        region = play.campaign.regions.need(self.region)
        return region, region.need_row(self.row)


@frozen
class ClearLair(_OnRow):
    """The lair is destroyed, and its row goes blank."""

    confirmed: bool = False

    def run(self, play: Play) -> None:
        (region, row), watch = self.find(play), play.campaign.watch
        survey = survey_of(play, region.id)
        if not row.clearable:
            raise Refusal(_("Destroying a lair doesn't clear this row. You can change that in the grid."))
        if row.id in survey.cleared:
            raise Refusal(_("That lair is cleared already."))
        if not self.confirmed:
            question = _(
                "Clear this lair? Rolls of {row} will give no encounter until you restock.", row=span(row)
            )
            raise Confirm(question, (_("Clear the lair"), evolve(self, confirmed=True)))
        play.campaign.surveys[region.id] = evolve(survey, cleared=(*survey.cleared, row.id))
        if watch.region == region.id:
            lair = None if watch.lair and watch.lair.row == row.id else watch.lair
            change_watch(
                play, lair=lair, trail=None if watch.trail and watch.trail.row == row.id else watch.trail
            )
        play.summary = _("The lair on row {row} of {region} is destroyed.", row=span(row), region=region.name)
        play.cards.append(NewsCard(play.new_id(), play.summary))


@frozen
class Restock(_OnRow):
    """Something moves back in. The players are not told."""

    def run(self, play: Play) -> None:
        region, row = self.find(play)
        survey = survey_of(play, region.id)
        if row.id not in survey.cleared:
            raise Refusal(_("That row is not cleared."))
        cleared = tuple(id for id in survey.cleared if id != row.id)
        play.campaign.surveys[region.id] = evolve(survey, cleared=cleared)
        play.summary = _("Row {row} of {region} is restocked", row=span(row), region=region.name)
