"""Monster tokens: which are in view, and what each stands for (L10, L11)."""

from typing import ClassVar

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.knowledge import come_across
from pyrules.model.bestiary import Monster, Token

MOST_IN_VIEW = 12


def shown_as(token: Token) -> str:
    return token.disguise or token.monster


def in_view(campaign: Campaign) -> list[Token]:
    return [campaign.tokens[id] for id in campaign.watch.in_view if id in campaign.tokens]


def token_meant(context: Context, id: str) -> Token:
    """The Foundry token that came with the command, or else one in view on the page."""
    campaign, clicked = context.campaign, context.clicked
    if clicked and (context.sender.gm or not clicked.hidden):
        token = campaign.tokens.get(clicked.id)
        return token if token and token.monster in campaign.monsters else Token(clicked.id, clicked.monster)
    if clicked or id not in campaign.watch.in_view:
        raise Refusal(_("That token is not in view."))
    return campaign.tokens.need(id)


def bring_into_view(context: Context, monster: Monster, number: int) -> None:
    """The newest token comes first, and the oldest leaves when there are too many."""
    campaign = context.campaign
    tokens = in_view(campaign)
    same = next((token for token in tokens if token.monster == monster.id and not token.disguise), None)
    token = Token(same.id if same else context.new_id(), monster.id, number=number, since=campaign.watch.turn)
    campaign.tokens[token.id] = token
    _keep_in_view(context, [token.id, *(other.id for other in tokens if other is not same)][:MOST_IN_VIEW])


def leave_behind(context: Context, up_to_turn: int) -> None:
    """Tokens that came into view at that Turn or before go out of it."""
    tokens = in_view(context.campaign)
    if any(token.since <= up_to_turn for token in tokens):
        _keep_in_view(context, [token.id for token in tokens if token.since > up_to_turn])


def _keep_in_view(context: Context, ids: list[str]) -> None:
    campaign = context.campaign
    for id in campaign.watch.in_view:
        if id not in ids:
            campaign.tokens.pop(id, None)
    campaign.watch = evolve(campaign.watch, in_view=tuple(ids))


@frozen
class ShowToken(Command):
    """Put a monster in view on the page."""

    monster: str
    number: int = 1

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(self.monster)
        if not 1 <= self.number <= 9999:
            raise Refusal(_("The number of monsters must be from 1 to 9999."))
        bring_into_view(context, monster, self.number)
        if monster.id in context.campaign.acquaintances:
            come_across(context, monster, seen=True)
        context.summary = _("{monster} comes into view", monster=monster.name)


@frozen
class HideToken(Command):
    """Take one token out of view, or with none given, all of them."""

    removes: ClassVar[bool] = True
    token: str = ""

    def run(self, context: Context) -> None:
        _keep_in_view(
            context, [id for id in context.campaign.watch.in_view if self.token and id != self.token]
        )
        context.summary = _("A token leaves view") if self.token else _("All tokens leave view")


@frozen
class DisguiseToken(Command):
    """Have a token answer as another monster, or with none given, as itself."""

    token: str = ""
    monster: str = ""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        token = token_meant(context, self.token)
        name = campaign.monsters.need(token.monster).name
        campaign.tokens[token.id] = evolve(token, disguise=self.monster)
        if self.monster:
            disguise = campaign.monsters.need(self.monster).name
            context.summary = _("{monster} is disguised as {disguise}", monster=name, disguise=disguise)
        else:
            context.summary = _("{monster} drops its disguise", monster=name)
