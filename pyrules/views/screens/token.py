"""One monster's lore, for the GM: opened from a token, or from the ledger."""

from attrs import evolve

from pyrules.i18n import _
from pyrules.lore.tokens import shown_as
from pyrules.model.bestiary import Frequency, Token
from pyrules.model.cards.lore import CheckCard, LoreCard
from pyrules.views import stream
from pyrules.views.context import ViewContext
from pyrules.views.dossier import dossier
from pyrules.views.render import render
from pyrules.views.search import monster_name, monsters_named


def _just_rolled(view: ViewContext, monster: str) -> list[stream.CardGroup]:
    """The page has no chat in which a roll made here would show."""
    if view.host.has_chat or not view.records:
        return []
    last = view.records[-1]
    about = {
        card.subject.monster for card in last.cards if isinstance(card, CheckCard | LoreCard) and card.subject
    }
    return [stream.group_of(view, last)] if monster in about else []


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    token = campaign.tokens.get(view.text("token"))
    if token is None or token.monster not in campaign.monsters:
        # Foundry's tokens are kept only once they are split off or disguised.
        token = Token(view.text("token") if view.host.has_scenes else "", view.text("monster"))
    monster = campaign.monsters.get(shown_as(token)) or campaign.monsters.get(token.monster)
    if monster is None and view.place.get("if_monster"):
        return ""
    if monster and view.place.get("npc"):  # this one is, whatever the rest of its kind are
        monster = evolve(monster, npc=True)
    return render(
        "token.html",
        frequencies=[(frequency, _(frequency)) for frequency in Frequency],
        view=view,
        file=dossier(campaign, monster) if monster else None,
        token=token,
        true_name=monster_name(campaign, token.monster),
        matches=monsters_named(campaign, view.text("q")),
        rolled=_just_rolled(view, monster.id) if monster else [],
        alone=view.host.has_scenes and bool(token.id),
    )
