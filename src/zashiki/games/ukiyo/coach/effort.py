"""How much the coach searches."""

from dataclasses import dataclass, replace

from zashiki.search.coaching import ReviewPolicy

_FEWEST_GAMES = 4


@dataclass(frozen=True)
class Effort:
    hint: int
    estimate: int
    """Both in search steps: for a hint, and for one estimate of a chance."""
    endings: int
    """The trial games that are kept whole, to find a reason in."""
    standard: ReviewPolicy
    exact: int = 0
    """Solo: the most steps for working out an ending exactly."""

    def slowed(self, slowdown: int) -> "Effort":
        """For a costly pack. The strategy scales `hint` itself."""
        return replace(
            self,
            estimate=max(self.estimate // slowdown, 1),
            endings=max(self.endings // slowdown, _FEWEST_GAMES),
            exact=max(self.exact // slowdown, 1),
        )


_SOLO = Effort(400_000, 30_000, 60, ReviewPolicy(4, 2, 6, 0.1, 0.15), exact=300_000)
_TABLE = Effort(400_000, 50_000, 50, ReviewPolicy(4, 2, 6, 0.08, 0.2))
_LIGHT_SOLO = Effort(8_000, 1_000, 8, ReviewPolicy(2, 1, 6, 0.2, 0.3), exact=3_000)
_LIGHT_TABLE = Effort(8_000, 2_000, 8, ReviewPolicy(2, 1, 6, 0.2, 0.3))


def effort_for(players: int, thorough: bool) -> Effort:
    if players == 1:
        return _SOLO if thorough else _LIGHT_SOLO
    return _TABLE if thorough else _LIGHT_TABLE
