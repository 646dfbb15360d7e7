"""Splitting one token off from its kind (L11)."""

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.i18n import _
from pyrules.lore.tokens import token_meant
from pyrules.prep import forms
from pyrules.prep.merge import claim


@frozen
class SplitToken(Command):
    """Make a token a monster of its own, with its own lore and attempts."""

    token: str = ""
    name: str = ""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        token = token_meant(context, self.token)
        kind = campaign.monsters.need(token.monster)
        name = forms.name(self.name.strip() or kind.name)
        own = claim(evolve(kind, id=campaign.monsters.free_id(name), name=name), "name")
        campaign.monsters[own.id] = own
        campaign.tokens[token.id] = evolve(token, monster=own.id)
        context.summary = _("A token of {monster} becomes a monster of its own", monster=kind.name)
