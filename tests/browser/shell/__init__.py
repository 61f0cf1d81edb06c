"""The shell, which is the same for any game."""
