"""Work done once, before the memory snapshot, so that no user waits for it."""

from pyrules import starter, stock
from pyrules.campaign.codec import converter, forget_decoded
from pyrules.campaign.command import GM, Command
from pyrules.campaign.record import CARDS, Head
from pyrules.campaign.state import Campaign
from pyrules.door.by_hand import ByHand
from pyrules.door.door import look
from pyrules.door.requests import Send, View
from pyrules.game import Game
from pyrules.views.screens import show


def warm_up() -> None:
    """Load the data, build every converter, and play a little so that the first click finds all it needs."""
    starter.warm()
    stock.warm()
    entries = (entries.of for entries in Campaign().kinds.values())
    for kind in (*entries, *Command.by_name.values(), CARDS, Head, Send, View, ByHand):
        converter.get_structure_hook(kind)
        converter.get_unstructure_hook(kind)
    _rehearse()
    forget_decoded()


def _rehearse() -> None:
    game = Game.new(seed=0)
    for token in game.campaign.watch.in_view:
        game.send("recall-lore", {"token": token})
    for _check in range(30):
        game.send("roll-encounter", {"lair": "Run"})
    show(look(game, GM, {"screen": "play"}))
