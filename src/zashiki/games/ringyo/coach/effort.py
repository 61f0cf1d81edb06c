"""How hard the coach thinks."""

from dataclasses import dataclass, replace
from functools import cache

from zashiki.games.ringyo.rules.components import Components
from zashiki.games.ringyo.rules.conditions import Condition
from zashiki.games.ringyo.strategy.levels import fitted_weights
from zashiki.games.ringyo.strategy.planner import Skill
from zashiki.search.coaching import ReviewPolicy

_USUAL_BULK = 40
_FAVORS_DRAWN = 6
"""In a game, beyond those that a seat starts with."""


@dataclass(frozen=True)
class Steps:
    """The search steps for each part of the work. Those of a review together bound its time."""

    hint: int
    point: int
    """For each point of the curve."""
    round: int
    """For a first look at each round's decisions, as `weather` is at its weather."""
    weather: int
    mistakes: int
    """For testing all the suspected mistakes, as `lucks` is for all the turns of luck."""
    lucks: int
    trial: int
    """A mistake's trial that takes fewer is repeated."""


@dataclass(frozen=True)
class Effort:
    steps: Steps
    glance: int
    """The width of the beam that looks for suspects."""
    playing: int
    """The width of the beam that plays the seat's imagined rounds."""
    endings: int
    """The most games played out for each point of the curve."""
    repeats: int
    """The most redeals in one trial of a mistake."""
    standard: ReviewPolicy

    @property
    def most_trials(self) -> int:
        """A question that is still open gets twice the standard's."""
        return 2 * self.standard.trials

    def for_pack(self, parts: Components) -> "Effort":
        """Fewer steps where each takes longer."""
        slowness = max(_bulk(parts) // _USUAL_BULK, 1)
        return replace(self, steps=Steps(**{name: steps // slowness for name, steps in vars(self.steps).items()}))


THOROUGH = Effort(
    Steps(
        hint=120_000, point=100_000, round=200_000, weather=80_000, mistakes=3_400_000, lucks=1_000_000, trial=16_000
    ),
    glance=6,
    playing=2,
    endings=12,
    repeats=4,
    standard=ReviewPolicy(mistakes=10, lucks=2, trials=20, least_mistake=3, least_luck=4),
)
LIGHT = Effort(
    Steps(hint=5_000, point=25_000, round=60_000, weather=20_000, mistakes=400_000, lucks=150_000, trial=0),
    glance=1,
    playing=1,
    endings=2,
    repeats=1,
    standard=ReviewPolicy(mistakes=2, lucks=1, trials=6, least_mistake=5, least_luck=6),
)


def _bulk(parts: Components) -> int:
    """Roughly how many things one evaluation looks at."""
    held = min(parts.start.favor + _FAVORS_DRAWN, len(parts.favors))
    favors = sum(_size(need) for favor in parts.favors for need in favor.needs) * held // max(len(parts.favors), 1)
    goal = sum(_size(need) for goal in parts.goals for need in goal.needs) // len(parts.goals)
    return parts.provinces[0].slope.size + len(parts.structures) + favors + 2 * goal


def _size(condition: Condition) -> int:
    return 1 + sum(_size(part) for part in condition.parts)


@cache
def narrow(players: int, width: int) -> Skill:
    """The expert's judgement, with a beam no wider than this."""
    return Skill(fitted_weights(players), widest=width, samples=24, foresees=False)
