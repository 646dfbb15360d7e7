"""Entering a region, and choosing its guards."""

from attrs import frozen

from pyrules.encounters.schedule import change_guard
from pyrules.encounters.watch import change_watch, leave_region, survey_of, trace_cards
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.regions import Region

LONGEST_ROTA = 100
MOST_REACTION_MODIFIER = 20


def _enter(context: Context, region: Region) -> None:
    if context.campaign.watch.region != region.id:
        leave_region(context, to=region.id)
        for card in trace_cards(context, region.id):
            context.redraw(card.id)
        context.campaign.surveys[region.id] = survey_of(context, region.id)
        context.summary = _("The party enters {region}", region=region.name)


@frozen
class EnterRegion(Command):
    region: str

    def run(self, context: Context) -> None:
        _enter(context, context.campaign.regions.need(self.region))
        context.go = {"screen": "play"}


@frozen
class EnterScene(Command):
    """Enter the region that a Foundry scene is bound to, if there is one."""

    scene: str

    def run(self, context: Context) -> None:
        regions = context.campaign.regions
        bound = [id for id in regions.mentioning(self.scene) if self.scene in regions[id].scenes]
        if bound and context.campaign.watch.region not in bound:
            _enter(context, regions[min(bound)])


@frozen
class SetGuard(Command):
    character: str

    def run(self, context: Context) -> None:
        guard = context.own_character(self.character)
        if guard.id != context.campaign.watch.guard:
            change_watch(context, guard=guard.id, called="")
            context.summary = _("{who} takes the guard", who=guard.name)


@frozen
class SetRota(Command):
    """Who guards each watch, from the first on, and then round again. A blank keeps the guard before."""

    guards: tuple[str, ...] = ()

    def run(self, context: Context) -> None:
        if len(self.guards) > LONGEST_ROTA:
            raise Refusal(_("A rota can have at most {most} watches.", most=LONGEST_ROTA))
        rota = tuple(id and context.own_character(id).id for id in self.guards)
        change_watch(context, rota=rota if any(rota) else ())
        change_guard(context)
        context.summary = _("Set the rota of guards")


@frozen
class SetReactionModifier(Command):
    """What the party adds to every reaction roll, such as its speaker's CHA."""

    modifier: int

    def run(self, context: Context) -> None:
        if abs(self.modifier) > MOST_REACTION_MODIFIER:
            raise Refusal(_("The reaction modifier must be within ±{most}.", most=MOST_REACTION_MODIFIER))
        change_watch(context, reaction_modifier=self.modifier)
        context.summary = _("Reaction rolls are at {modifier:+}", modifier=self.modifier)
