"""Whom and what a card is about."""

from attrs import frozen


@frozen
class Subject:
    """The monster that a card is about."""

    label: str  # what the party called it then: a certain name, or else its looks
    named: bool  # whether the label is a name
    handle: str
    monster: str  # secret
    name: str  # secret


@frozen
class Who:
    id: str
    name: str
