"""Mines the built-in puzzles from games between bots."""
