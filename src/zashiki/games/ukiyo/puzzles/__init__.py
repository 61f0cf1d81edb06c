"""What the solver offers to players."""

from zashiki.games.ukiyo.puzzles.daily_deal import daily
from zashiki.games.ukiyo.puzzles.hindsight import how_to_win

__all__ = ["daily", "how_to_win"]
