"""The GM's edits to monsters."""
