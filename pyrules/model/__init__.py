"""Immutable values. Their fields are the save format."""
