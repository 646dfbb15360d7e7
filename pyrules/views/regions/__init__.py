"""The parts of screens and sheets that show a region."""
