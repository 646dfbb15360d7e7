"""Who knows what about monsters, truly or falsely (C6-C8, L1-L25)."""
