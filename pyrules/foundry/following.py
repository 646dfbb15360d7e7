"""World time and the active scene. The campaign remembers both, so a new referee catches up."""

from attrs import evolve, frozen

from pyrules.encounters.time import PassTime
from pyrules.encounters.travel import EnterScene
from pyrules.engine.command import Command, Context
from pyrules.i18n import _

LONGEST_STEP = 366 * 24 * 60 * 60  # in seconds. A longer one is a calendar being set to its date.


@frozen
class FollowTime(Command):
    """Pass the Turns that world time has passed since it was last given. With none, stop following it."""

    time: float | None = None
    passes: bool = True  # or else it only counts from here, as a restored campaign does

    def run(self, context: Context) -> None:
        campaign = context.campaign
        before, seconds = campaign.world.time, max(1, campaign.settings.turn_seconds)
        context.summary, context.background = _("World time"), True
        if before is not None and self.time is not None:
            if before // seconds == self.time // seconds:
                return
            if self.passes and self.time - before <= LONGEST_STEP:
                PassTime(before, self.time).run(context)
        if before != self.time:
            campaign.world = evolve(campaign.world, time=self.time)


@frozen
class FollowScene(Command):
    """Enter the active scene's region, if the scene has changed. With none given, stop following scenes."""

    scene: str | None = None  # blank if no scene is active

    def run(self, context: Context) -> None:
        campaign = context.campaign
        before, region = campaign.world.scene, campaign.watch.region
        if before == self.scene:
            return
        campaign.world = evolve(campaign.world, scene=self.scene)
        context.summary = _("The active scene")
        if before is not None and self.scene:
            EnterScene(self.scene).run(context)
        context.background = campaign.watch.region == region
