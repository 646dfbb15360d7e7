"""The small game table under one ruleset, and what its players see."""

from pyrules import GM
from pyrules.model.settings import Settings
from pyrules.protocol.session import view_context
from pyrules.views.cards import audience, card_html
from pyrules.views.host import PAGE
from tests.table import player, rare
from tests.views.markup import Markup


def playing(rules, *values, **wight):
    return rare(Settings(lore_rules=rules), *values, **wight)


def view_of(game, viewer=GM, host=PAGE, **place):
    return view_context(game, viewer, place, host)


def drawn(game, card, viewer=None):
    return Markup(card_html(game.campaign, card, viewer or player(*(audience(card) or ())), PAGE))


def token_click(game, character="", *, dice=None):
    game.send("show-token", {"monster": "wight"})
    return game.send(
        "recall-lore", {"character": character, "token": game.campaign.watch.in_view[0]}, dice=dice
    ).cards
