"""Commands, their context, the campaign's state, the journal and undo."""
