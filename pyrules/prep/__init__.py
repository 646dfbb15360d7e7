"""The GM's edits, and drafting."""
