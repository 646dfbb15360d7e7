"""The region, the guard and the Turn counter."""

from attrs import frozen

from pyrules.encounters.check import change_watch, roll_check, survey_of
from pyrules.encounters.commands import RollEncounter
from pyrules.encounters.grid import range_faults
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.regions import Region
from pyrules.model.watch import Waiting

LAST_TURN = 10**9


def _enter(context: Context, region: Region) -> None:
    """Leaving a region drops all that waited there (W15)."""
    watch = context.campaign.watch
    if watch.region != region.id:
        change_watch(
            context,
            region=region.id,
            waiting=Waiting(),
            trail=None,
            lair=None,
            called="",
            checked_turn=watch.turn,
        )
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


def _set_turn(context: Context, turn: int) -> None:
    if not 0 <= turn <= LAST_TURN:
        raise Refusal(_("The Turn must be from 0 to {last}.", last=LAST_TURN))
    change_watch(context, turn=turn, checked_turn=min(turn, context.campaign.watch.checked_turn))
    context.summary = _("Turn {turn}", turn=turn)


@frozen
class SetTurn(Command):
    turn: int

    def run(self, context: Context) -> None:
        _set_turn(context, self.turn)


@frozen
class PassTurn(Command):
    """Let Turns pass. However many do, at most one check falls due, and none while `quiet`, as in combat."""

    turns: int = 1
    quiet: bool = False

    def run(self, context: Context) -> None:
        _set_turn(context, max(0, context.campaign.watch.turn + self.turns))
        watch = context.campaign.watch
        region = context.campaign.regions.get(watch.region)
        if (
            self.quiet
            or self.turns < 1
            or not region
            or not 0 < region.every_turns <= watch.turn - watch.checked_turn
        ):
            return
        if watch.lair:
            context.notice = _("A check is due, once the party has decided about the lair.")
        elif faults := range_faults(region):
            context.notice = _("A check is due, but the table isn't ready. {faults}", faults=" ".join(faults))
        elif context.campaign.settings.physical_dice:
            context.again = RollEncounter()  # the Turns are saved even if the GM puts off the roll
        else:
            roll_check(context, region)


@frozen
class PassTime(Command):
    """Foundry's world time has moved from `before` to `after`, in seconds."""

    before: float
    after: float
    quiet: bool = False

    def run(self, context: Context) -> None:
        seconds = max(1, context.campaign.settings.turn_seconds)
        turns = int(self.after // seconds - self.before // seconds)
        if turns > 0:
            PassTurn(turns, self.quiet).run(context)
