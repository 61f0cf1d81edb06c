"""How much the coach searches."""

from dataclasses import dataclass, replace

from zashiki.search.coaching import ReviewPolicy

_FEWEST_GAMES = 4


@dataclass(frozen=True)
class Effort:
    hint: int
    quick: int
    """Both in search steps: for a hint, and for the short search with which a review begins."""
    games: int
    """Simulated for each estimate of a chance."""
    endings: int
    """The trial games that are kept whole, to find a reason in."""
    standard: ReviewPolicy
    planning: int = 0
    """Solo: the steps that choose a plan for those games."""
    exact: int = 0
    """Solo: the most steps for working out an ending exactly."""

    def slowed(self, slowdown: int) -> "Effort":
        """For a costly pack. The strategy scales `hint` and `quick` itself."""
        return replace(
            self,
            games=max(self.games // slowdown, _FEWEST_GAMES),
            endings=max(self.endings // slowdown, _FEWEST_GAMES),
            planning=max(self.planning // slowdown, 1),
            exact=max(self.exact // slowdown, 1),
        )


_SOLO = Effort(800_000, 100_000, 256, 60, ReviewPolicy(4, 2, 10, 0.1, 0.15), planning=60_000, exact=300_000)
_TABLE = Effort(800_000, 200_000, 384, 100, ReviewPolicy(4, 2, 6, 0.08, 0.2))
_LIGHT_SOLO = Effort(20_000, 3_000, 16, 8, ReviewPolicy(2, 1, 6, 0.2, 0.3), planning=1_500, exact=3_000)
_LIGHT_TABLE = Effort(20_000, 4_000, 24, 20, ReviewPolicy(2, 1, 6, 0.2, 0.3))


def effort_for(players: int, thorough: bool) -> Effort:
    if players == 1:
        return _SOLO if thorough else _LIGHT_SOLO
    return _TABLE if thorough else _LIGHT_TABLE
