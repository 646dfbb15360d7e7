"""Work done once, before the memory snapshot, so that no user waits for it."""

from itertools import chain

from pyrules.content import phrases, starter_campaign
from pyrules.engine.codec import converter, forget_decoded
from pyrules.engine.command import GM, Command
from pyrules.engine.record import CARDS, Head
from pyrules.engine.state import KINDS
from pyrules.game import Game
from pyrules.protocol.messages import OPERATIONS
from pyrules.protocol.physical_dice import ByHand
from pyrules.protocol.session import view_context
from pyrules.storage.blobs import Inventory
from pyrules.views.screens import show


def warm_up() -> None:
    """Load the data, build every converter, and play a little so that the first click finds all it needs."""
    starter_campaign.warm()
    phrases.warm()
    messages = chain.from_iterable(OPERATIONS.values())
    for kind in (*KINDS.values(), *messages, *Command.by_name.values(), CARDS, Head, Inventory, ByHand):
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
    show(view_context(game, GM, {"screen": "play"}))
