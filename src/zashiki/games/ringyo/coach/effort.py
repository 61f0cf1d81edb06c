"""How hard the coach thinks."""

from dataclasses import dataclass
from functools import cache

from zashiki.games.ringyo.strategy.levels import fitted_weights
from zashiki.games.ringyo.strategy.planner import Skill
from zashiki.search.coaching import Standard


@dataclass(frozen=True)
class Effort:
    hint: int
    """In search steps."""
    glance: int
    """The width of the beam that looks for suspects."""
    playing: int
    """The width of the beam that plays the seat's imagined rounds."""
    endings: int
    """Games played out for each point of the curve."""
    standard: Standard


THOROUGH = Effort(120_000, 6, 2, 12, Standard(mistakes=5, lucks=2, trials=20, least_mistake=3, least_luck=4))
LIGHT = Effort(5_000, 1, 1, 2, Standard(mistakes=2, lucks=1, trials=6, least_mistake=5, least_luck=6))


@cache
def narrow(players: int, width: int) -> Skill:
    """The expert's judgement, with a beam no wider than this."""
    return Skill(fitted_weights(players), widest=width, samples=24, foresees=False)
