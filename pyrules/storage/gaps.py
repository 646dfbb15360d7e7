"""What the GM is told of a gap in the sequence of commands."""

from pyrules.i18n import _, ngettext


def lost(first: int, last: int) -> str:
    return ngettext(
        "Command {first} is missing, and what it changed may be lost.",
        "Commands {first} to {last} are missing, and what they changed may be lost.",
        last - first + 1,
        first=first,
        last=last,
    )


def lost_from(first: int) -> str:
    return _("The commands from number {first} on are missing, with what they changed.", first=first)


def lost_from_log(first: int, last: int) -> str:
    return ngettext(
        "The log has lost command {first}. What it changed is still in the campaign.",
        "The log has lost commands {first} to {last}. What they changed is still in the campaign.",
        last - first + 1,
        first=first,
        last=last,
    )
