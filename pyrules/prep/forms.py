"""What the GM typed, tidied and checked. Each refusal names its field by `label`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pyrules.dice import parse
from pyrules.encounters.grid import MOST_TOTALS
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT, MOST_LINES
from pyrules.text.threat import MOST_THREAT, read_threat

T = TypeVar("T")
Readers = Mapping[str, Callable[[Any], Any]]


def given(command: object, readers: Readers) -> dict[str, Any]:
    """The command's fields that were sent, each through its reader. One that is None stays as it was."""
    sent = {name: getattr(command, name) for name in readers}
    return {name: readers[name](value) for name, value in sent.items() if value is not None}


def line(text: str, label: str, longest: int = LONGEST_TEXT) -> str:
    if len(text) > longest:
        raise Refusal(_("{label} is too long. The limit is {most} characters.", label=label, most=longest))
    return " ".join(text.split())


def short(text: str, label: str) -> str:
    return line(text, label, LONGEST_NAME)


def name(text: str) -> str:
    if tidy := short(text, _("The name")):
        return tidy
    raise Refusal(_("A name can't be blank."))


def lines(text: str, label: str) -> tuple[str, ...]:
    """One item a line, without blanks or repeats."""
    written = [part for part in text.splitlines() if part.strip()]
    if len(written) > MOST_LINES:
        raise Refusal(_("{label} has too many lines. The limit is {most}.", label=label, most=MOST_LINES))
    return tuple(dict.fromkeys(line(part, _("A line of {label}", label=label)) for part in written))


def between(number: int, label: str, low: int, high: int) -> int:
    if not low <= number <= high:
        raise Refusal(_("{label} must be from {low} to {high}.", label=label, low=low, high=high))
    return number


def dice(text: str) -> str:
    return str(parse(text))


def rolled_dice(text: str) -> str:
    """Dice that are not merely a number."""
    if not parse(text).terms:
        raise Refusal(_("“{text}” rolls no dice. Write something like 2d6 or 1d20.", text=text))
    return dice(text)


def row_dice(text: str) -> str:
    if len(parse(text).totals) > MOST_TOTALS:
        raise Refusal(_("{dice} has more than {most} totals.", dice=text, most=MOST_TOTALS))
    return rolled_dice(text)


def number(text: str) -> str:
    """How many monsters: dice, a number, or blank."""
    if text.strip() and parse(text).totals[-1] < 1:
        raise Refusal(_("“{text}” never gives a monster.", text=text))
    return dice(text) if text.strip() else ""


def threat(text: str) -> float | None:
    read = read_threat(text)
    if read is None and text.strip():
        raise Refusal(
            _(
                "“{text}” is not a Threat. Write something like 3, 1/4 or 2+1, up to {most}.",
                text=text[:60],
                most=MOST_THREAT,
            )
        )
    return read


def one_of(text: str, options: Mapping[str, T]) -> T:
    if text not in options:
        raise Refusal(_("“{text}” is none of: {options}.", text=text[:60], options=", ".join(options)))
    return options[text]
