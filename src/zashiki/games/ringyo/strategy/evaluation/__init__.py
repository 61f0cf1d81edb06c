"""What a position is worth to one seat."""
