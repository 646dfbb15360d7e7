"""The monsters in view, as the party sees them."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import known_name, label
from pyrules.lore.tokens import shown_as
from pyrules.model.bestiary import Token
from pyrules.views.notes import portrait


@frozen
class ShownToken:
    id: str
    label: str
    named: bool
    drawing: str
    number: int


def seen(campaign: Campaign, token: Token) -> ShownToken:
    monster = shown_as(token)
    named = bool(known_name(campaign, monster))
    return ShownToken(token.id, label(campaign, monster), named, portrait(campaign, monster), token.number)
