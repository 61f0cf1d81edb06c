"""Computer players, for any game."""

from zashiki.bots.player import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
