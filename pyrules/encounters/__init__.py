"""Wandering monsters and their signs (W1-W18)."""
