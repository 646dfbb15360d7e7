"""The region, the guard and the Turn counter."""

from attrs import frozen

from pyrules.campaign.command import Command, Play
from pyrules.encounters.check import change_watch, roll_check, survey_of
from pyrules.encounters.commands import RollEncounter
from pyrules.encounters.grid import range_faults
from pyrules.errors import Refusal
from pyrules.model.regions import Region
from pyrules.model.watch import Waiting
from pyrules.words import _

LAST_TURN = 10**9


def _enter(play: Play, region: Region) -> None:
    """Leaving a region drops all that waited there (W15)."""
    watch = play.campaign.watch
    if watch.region != region.id:
        change_watch(
            play,
            region=region.id,
            waiting=Waiting(),
            trail=None,
            lair=None,
            called="",
            checked_turn=watch.turn,
        )
        play.campaign.surveys[region.id] = survey_of(play, region.id)
        play.summary = _("The party enters {region}", region=region.name)


@frozen
class EnterRegion(Command):
    region: str

    def run(self, play: Play) -> None:
        _enter(play, play.campaign.regions.need(self.region))
        play.go = {"screen": "play"}


@frozen
class EnterScene(Command):
    """Enter the region that a Foundry scene is bound to, if there is one."""

    scene: str

    def run(self, play: Play) -> None:
        regions = play.campaign.regions
        bound = [id for id in regions.mentioning(self.scene) if self.scene in regions[id].scenes]
        if bound and play.campaign.watch.region not in bound:
            _enter(play, regions[min(bound)])


@frozen
class SetGuard(Command):
    character: str

    def run(self, play: Play) -> None:
        guard = play.own_character(self.character)
        if guard.id != play.campaign.watch.guard:
            change_watch(play, guard=guard.id, called="")
            play.summary = _("{who} takes the guard", who=guard.name)


def _set_turn(play: Play, turn: int) -> None:
    if not 0 <= turn <= LAST_TURN:
        raise Refusal(_("The Turn must be from 0 to {last}.", last=LAST_TURN))
    change_watch(play, turn=turn, checked_turn=min(turn, play.campaign.watch.checked_turn))
    play.summary = _("Turn {turn}", turn=turn)


@frozen
class SetTurn(Command):
    turn: int

    def run(self, play: Play) -> None:
        _set_turn(play, self.turn)


@frozen
class PassTurn(Command):
    """Let Turns pass. However many do, at most one check falls due, and none while `quiet`, as in combat."""

    turns: int = 1
    quiet: bool = False

    def run(self, play: Play) -> None:
        _set_turn(play, max(0, play.campaign.watch.turn + self.turns))
        watch = play.campaign.watch
        region = play.campaign.regions.get(watch.region)
        if (
            self.quiet
            or self.turns < 1
            or not region
            or not 0 < region.every_turns <= watch.turn - watch.checked_turn
        ):
            return
        if watch.lair:
            play.notice = _("A check is due, once the party has decided about the lair.")
        elif faults := range_faults(region):
            play.notice = _("A check is due, but the table isn't ready. {faults}", faults=" ".join(faults))
        elif play.campaign.settings.physical_dice:
            play.again = RollEncounter()  # the Turns are saved even if the GM puts off the roll
        else:
            roll_check(play, region)


@frozen
class PassTime(Command):
    """Foundry's world time has moved from `before` to `after`, in seconds."""

    before: float
    after: float
    quiet: bool = False

    def run(self, play: Play) -> None:
        seconds = max(1, play.campaign.settings.turn_seconds)
        turns = int(self.after // seconds - self.before // seconds)
        if turns > 0:
            PassTurn(turns, self.quiet).run(play)
