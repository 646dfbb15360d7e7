"""Splitting one token off from its kind (L11)."""

from attrs import evolve, frozen

from pyrules.campaign.command import Command, Play
from pyrules.lore.tokens import token_meant
from pyrules.prep import forms
from pyrules.prep.merge import claim
from pyrules.words import _


@frozen
class SplitToken(Command):
    """Make a token a monster of its own, with its own lore and attempts."""

    token: str = ""
    name: str = ""

    def run(self, play: Play) -> None:
        campaign = play.campaign
        token = token_meant(play, self.token)
        kind = campaign.monsters.need(token.monster)
        name = forms.name(self.name.strip() or kind.name)
        own = claim(evolve(kind, id=campaign.monsters.free_id(name), name=name), "name")
        campaign.monsters[own.id] = own
        campaign.tokens[token.id] = evolve(token, monster=own.id)
        play.summary = _("A token of {monster} becomes a monster of its own", monster=kind.name)
