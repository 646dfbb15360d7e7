"""Who knows what about monsters, truly or falsely (L1-L21)."""
