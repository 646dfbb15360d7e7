"""The one error that users see."""


class Refusal(Exception):
    """Nothing was changed, and the message says why."""
