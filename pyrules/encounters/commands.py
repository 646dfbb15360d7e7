"""Rolling for wandering monsters, and the party's choices at tracks (W2, W7, W15)."""

from typing import ClassVar

from attrs import evolve, field, frozen

from pyrules.campaign.command import Command, Confirm, Play
from pyrules.encounters import signs
from pyrules.encounters.check import change_watch, current_region, hunt, roll_check
from pyrules.encounters.grid import require_whole
from pyrules.encounters.lairs import Choice, decide
from pyrules.errors import Refusal
from pyrules.lore.knowledge import who
from pyrules.model.cards import CallCard, NewsCard
from pyrules.model.watch import Trail
from pyrules.words import _


@frozen
class _Check(Command):
    lair: Choice | None = field(default=None, kw_only=True)

    def settle_lair(self, play: Play) -> None:
        """An undecided lair prompts the GM first (W15)."""
        if play.campaign.watch.lair is None:
            return
        if not play.sender.gm:
            raise Refusal(_("Decide what to do about the lair first."))
        if self.lair is None:
            choices = ((_(choice), evolve(self, lair=choice)) for choice in Choice)
            raise Confirm(_("The party is still at a lair. What did they do?"), *choices)
        decide(play, self.lair)


@frozen
class RollEncounter(_Check):
    """The GM rolls at any time, and the guard's player when called."""

    for_players: ClassVar[bool] = True
    card: str = ""  # the call that this answers

    def run(self, play: Play) -> None:
        watch = play.campaign.watch
        if (self.card or not play.sender.gm) and (not watch.called or self.card != watch.called):
            raise Refusal(_("The GM isn't asking for a roll now."))
        if not play.sender.owns(watch.guard):
            raise Refusal(_("Only the guard rolls for wandering monsters."))
        region = current_region(play.campaign)
        self.settle_lair(play)
        roll_check(play, region)


@frozen
class CallGuard(_Check):
    """Ask the guard's player to roll."""

    def run(self, play: Play) -> None:
        campaign = play.campaign
        require_whole(current_region(campaign))
        guard = campaign.living(campaign.watch.guard)
        if guard is None:
            raise Refusal(_("Choose a guard first."))
        self.settle_lair(play)
        card = CallCard(play.new_id(), who(guard))
        play.cards.append(card)
        change_watch(play, called=card.id)
        play.summary = _("{who} is asked to roll", who=guard.name)


@frozen
class _AtTracks(Command):
    for_players: ClassVar[bool] = True
    card: str = ""  # the Tracks card; the latest, if none is given

    def leave_trail(self, play: Play) -> Trail:
        play.require_party_member()
        trail = play.campaign.watch.trail
        if trail is None or self.card not in ("", trail.card):
            raise Refusal(_("The party has already moved on from those tracks."))
        change_watch(play, trail=None)
        return trail


@frozen
class FollowTracks(_AtTracks):
    def run(self, play: Play) -> None:
        trail, region = self.leave_trail(play), current_region(play.campaign)
        trackers = [character for character in play.campaign.party if character.can_track]
        if not trackers:
            raise Refusal(_("Nobody in the party can track."))
        if not any(play.sender.owns(character.id) for character in trackers):
            names = ", ".join(character.name for character in trackers)
            raise Refusal(_("Only a character who can track may follow: {names}.", names=names))
        row = region.row(trail.row)
        if row is None:
            raise Refusal(_("The GM has removed that row from the table."))
        hunt(play, region, row, trail.misread)


@frozen
class TurnAway(_AtTracks):
    def run(self, play: Play) -> None:
        trail = self.leave_trail(play)
        waiting = signs.turning_away(trail.row, trail.misread)
        change_watch(play, waiting=waiting)
        play.summary = _("The party turns away from the tracks.")
        play.cards.append(NewsCard(play.new_id(), play.summary, waiting.modifier))


@frozen
class IgnoreTracks(_AtTracks):
    def run(self, play: Play) -> None:
        self.leave_trail(play)
        play.summary = _("The party ignores the tracks.")
        play.cards.append(NewsCard(play.new_id(), play.summary))
