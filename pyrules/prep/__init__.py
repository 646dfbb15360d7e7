"""The GM's edits, and drafting. Importing this package registers their commands."""
