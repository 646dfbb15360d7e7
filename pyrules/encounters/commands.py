"""Rolling for wandering monsters, and the party's choices at tracks (W2, W7, W15)."""

from typing import ClassVar

from attrs import field, frozen

from pyrules.encounters import signs
from pyrules.encounters.check import hunt, roll_check
from pyrules.encounters.drawing import drawn_before
from pyrules.encounters.lairs import Choice, settle_lair
from pyrules.encounters.tables import require_playable
from pyrules.encounters.watch import change_watch, current_region, current_table
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import who
from pyrules.model.cards.encounter import CallCard, NewsCard
from pyrules.model.watch import Trail


@frozen
class _Check(Command):
    lair: Choice | None = field(default=None, kw_only=True)


@frozen
class RollEncounter(_Check):
    """The GM rolls at any time, and the guard's player when called."""

    for_players: ClassVar[bool] = True
    card: str = ""  # the call that this answers; the latest, if none is given

    def run(self, context: Context) -> None:
        watch = context.campaign.watch
        if (self.card or not context.sender.gm) and (not watch.called or self.card not in ("", watch.called)):
            raise Refusal(_("The GM isn't asking for a roll now."))
        if not context.sender.owns(watch.guard):
            raise Refusal(_("Only the guard rolls for wandering monsters."))
        region = current_region(context.campaign)
        settle_lair(context, self)
        roll_check(context, region)


@frozen
class CallGuard(_Check):
    """Ask the guard's player to roll."""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        require_playable(campaign, current_table(campaign, current_region(campaign)))
        guard = campaign.living(campaign.watch.guard)
        if guard is None:
            raise Refusal(_("Choose a guard first."))
        settle_lair(context, self)
        card = CallCard(context.new_id(), who(guard))
        context.cards.append(card)
        change_watch(context, called=card.id)
        context.summary = _("{who} is asked to roll", who=guard.name)


@frozen
class _AtTracks(Command):
    for_players: ClassVar[bool] = True
    card: str = ""  # the Tracks card; the latest, if none is given

    def leave_trail(self, context: Context) -> Trail:
        context.require_party_member()
        trail = context.campaign.watch.trail
        if trail is None or self.card not in ("", trail.card):
            raise Refusal(_("The party has already moved on from those tracks."))
        change_watch(context, trail=None)
        return trail


@frozen
class FollowTracks(_AtTracks):
    def run(self, context: Context) -> None:
        trail, region = self.leave_trail(context), current_region(context.campaign)
        trackers = [character for character in context.campaign.party if character.can_track]
        if not trackers:
            raise Refusal(_("Nobody in the party can track."))
        if not any(context.sender.owns(character.id) for character in trackers):
            names = ", ".join(character.name for character in trackers)
            raise Refusal(_("Only a character who can track may follow: {names}.", names=names))
        tracked = drawn_before(context.campaign, region, trail.row)
        if tracked is None:
            raise Refusal(_("The GM has removed that row from the table."))
        hunt(context, region, tracked, trail.misread)


@frozen
class TurnAway(_AtTracks):
    def run(self, context: Context) -> None:
        trail = self.leave_trail(context)
        waiting = signs.turning_away(trail.row, trail.misread)
        change_watch(context, waiting=waiting)
        context.summary = _("The party turns away from the tracks.")
        context.cards.append(NewsCard(context.new_id(), context.summary, waiting.modifier))


@frozen
class IgnoreTracks(_AtTracks):
    def run(self, context: Context) -> None:
        self.leave_trail(context)
        context.summary = _("The party ignores the tracks.")
        context.cards.append(NewsCard(context.new_id(), context.summary))
