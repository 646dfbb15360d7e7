"""A running Foundry world: who is in the party, what its tokens stand for, and its time and scenes."""
