"""What the GM is asked before a command can finish, or offered after it."""

from collections.abc import Mapping
from typing import Any

from pyrules.dice import DiceWanted, parse
from pyrules.engine.codec import converter
from pyrules.engine.command import Confirm
from pyrules.views.render import render


def confirm_html(confirm: Confirm, hand: Mapping[str, Any]) -> str:
    """`hand` asks for physical dice, and goes with each choice."""
    choices = [
        (label, command.command_name, converter.unstructure(command) | hand)
        for label, command in confirm.choices
    ]
    return render("dialogs/confirm.html", question=str(confirm), choices=choices)


def dice_html(wanted: DiceWanted, command_name: str, args: Mapping[str, Any], error: str = "") -> str:
    """The prompt for physical dice (C4). It sends the same command again, with one more answer."""
    return render(
        "dialogs/dice.html",
        wanted=wanted,
        faces=parse(wanted.dice).faces,
        command=command_name,
        args={**args, "typed": list(wanted.typed)},
        error=error,
    )


def undo_html(text: str, record: str) -> str:
    """What a removal says, with a button that undoes that record and no other."""
    return render("dialogs/undo.html", text=text, record=record)
