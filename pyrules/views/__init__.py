"""What one viewer may see, and its HTML."""
