"""Foreboding's rules: monster lore and wandering monsters."""
