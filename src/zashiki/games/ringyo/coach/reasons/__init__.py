"""The coach's words: why a move is advised, what a mistake cost, and what the weather did."""
