"""The coach's search budgets, and the thresholds for what a review reports."""

from dataclasses import dataclass

from zashiki.search.coaching import ReviewPolicy

LEAST_PLAIN_ERROR = 0.5
"""The least cost, in HP, at which an error that is plain from the rules is reported."""


@dataclass(frozen=True)
class StepLimits:
    """The search steps for each part of the work. Those of a review together bound its time."""

    hint: int
    check: int
    """For each search that checks a candidate mistake."""
    point: int
    """For each point of the curve."""
    round: int
    """For the first pass over each round's decisions. `weather` is for the first pass over its weather."""
    weather: int
    mistakes: int
    """For testing all the candidate mistakes together. `lucks` and `praises` are for all of their kind."""
    lucks: int
    praises: int
    trial: int
    """A mistake's trial that takes fewer is repeated."""


@dataclass(frozen=True)
class Effort:
    steps: StepLimits
    survey_width: int
    """The beam's width in the first pass."""
    rollout_width: int
    """The beam's width in rollouts. In those of a trial, a rival's is 1."""
    solo_width: int
    """The same for the curve of a solo game, where a narrow beam misses more."""
    rollouts: int
    """The most games played out for each point of the curve."""
    repeats: int
    """The most redeals in one trial of a mistake."""
    policy: ReviewPolicy

    @property
    def most_trials(self) -> int:
        """A comparison that is still undecided gets twice the policy's trials."""
        return 2 * self.policy.trials


THOROUGH = Effort(
    StepLimits(
        hint=80_000,
        check=16_000,
        point=260_000,
        round=300_000,
        weather=120_000,
        mistakes=2_100_000,
        lucks=500_000,
        praises=700_000,
        trial=10_000,
    ),
    survey_width=6,
    rollout_width=2,
    solo_width=4,
    rollouts=24,
    repeats=4,
    policy=ReviewPolicy(mistakes=12, lucks=2, trials=16, least_mistake=3, least_luck=4),
)
LIGHT = Effort(
    StepLimits(
        hint=5_000,
        check=4_000,
        point=25_000,
        round=60_000,
        weather=20_000,
        mistakes=400_000,
        lucks=150_000,
        praises=100_000,
        trial=0,
    ),
    survey_width=1,
    rollout_width=1,
    solo_width=1,
    rollouts=2,
    repeats=1,
    policy=ReviewPolicy(mistakes=2, lucks=1, trials=6, least_mistake=5, least_luck=6, praises=1),
)
