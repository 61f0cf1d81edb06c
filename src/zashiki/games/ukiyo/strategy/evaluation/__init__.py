"""How near each task is to holding, and what a position is worth."""
