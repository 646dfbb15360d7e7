"""The GM's edits to the party."""
