"""The GM's edits to regions and their grids."""
