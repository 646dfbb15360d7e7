"""One monster's lore, for the GM: opened from a token, or from the ledger."""

from pyrules.lore.tokens import shown_as
from pyrules.model.bestiary import Token
from pyrules.model.cards import CheckCard, LoreCard
from pyrules.views import stream
from pyrules.views.dossier import dossier
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.views.search import monster_name, monsters_named


def _just_dealt(look: Look, monster: str) -> list[stream.Deal]:
    """The page has no chat in which a roll made here would show."""
    if look.host != "page" or not look.records:
        return []
    last = look.records[-1]
    about = {
        card.subject.monster for card in last.cards if isinstance(card, CheckCard | LoreCard) and card.subject
    }
    return [stream.deal_of(look, last)] if monster in about else []


def draw(look: Look) -> str:
    campaign = look.campaign
    token = campaign.tokens.get(look.text("token"))
    if token is None or token.monster not in campaign.monsters:
        # Foundry's tokens are kept only once they are split off or disguised.
        token = Token(look.text("token") if look.host == "foundry" else "", look.text("monster"))
    monster = campaign.monsters.get(shown_as(token)) or campaign.monsters.get(token.monster)
    return render(
        "token.html",
        look=look,
        file=dossier(campaign, monster) if monster else None,
        token=token,
        true_name=monster_name(campaign, token.monster),
        matches=monsters_named(campaign, look.text("q")),
        deals=_just_dealt(look, monster.id) if monster else [],
        alone=look.host == "foundry" and bool(token.id),
    )
