"""Ratings on Elo's scale, by OpenSkill's Bradley-Terry model. The bots' are measured in the arena, and never move."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zashiki.games import registry

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

STARTING_LEVEL = "casual"
STARTING_ERROR = 350
DRIFT = 10
"""Added to the error at each game, so that a rating can follow a player who improves."""
_ELO = 400 / math.log(10)


class Rating(NamedTuple):
    value: float
    error: float

    def to_data(self) -> dict[str, int]:
        """With 95% confidence, the true rating is within `margin` of `value`."""
        return {"value": round(self.value), "margin": round(1.96 * self.error)}

    def chance_against(self, rival: "Rating") -> float:
        """Of winning a game for two, if both ratings are right."""
        return 1 / (1 + math.exp((rival.value - self.value) / _ELO))


@cache
def of_levels(game: str) -> Mapping[str, Rating]:
    """Weakest first, as `benchmarks.bot_ratings` measured them. It is empty for a game that has not been measured."""
    measured = json.loads(Path(registry.__file__).with_name("bot_ratings.json").read_bytes())
    levels = measured[game]["levels"] if game in measured else {}
    return {level: Rating(found["rating"], found["error"]) for level, found in levels.items()}


def of_newcomer(game: str) -> Rating:
    return Rating(of_levels(game)[STARTING_LEVEL].value, STARTING_ERROR)


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull

    # This `beta` gives the arena's scale. The default `gamma` holds the error back, and would overstate it.
    return BradleyTerryFull(beta=_ELO / math.sqrt(2), tau=DRIFT, gamma=lambda *_: 1.0)


def after(player: Rating, bot: Rating, score: float) -> Rating:
    """The player's rating after a `score` against one bot: 1 for a win, 0.5 for a draw and 0 for a loss."""
    model = _model()
    [[rated], _] = model.rate([[model.rating(*player)], [model.rating(*bot)]], ranks=[1 - score, score])
    return Rating(rated.mu, rated.sigma)
