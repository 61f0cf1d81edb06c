"""Plans one seat's Province phase, with beams of rising width. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules import seen_cards
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ringyo.strategy.evaluation.network import Networks
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.weather_odds import WeatherOdds
from zashiki.games.ringyo.strategy.evaluation.weights import Weights, WeightTable
from zashiki.games.ringyo.strategy.search.beam import Beam
from zashiki.games.ringyo.strategy.search.finalists import Finalists
from zashiki.games.ringyo.strategy.search.steps import NONE, Step
from zashiki.search.budget import Budget

_WIDENING: Final = 6


@final
class Skill:
    """How well a bot plays."""

    def __init__(
        self,
        fitted: WeightTable,
        widest: i64,
        samples: i64,
        noise: i64 = 0,
        foresees: bool = True,
        networks: Networks | None = None,
        trials: "Skill | None" = None,
    ) -> None:
        self.weights = vec[Weights]([Weights(fitted, round) for round in range(ROUNDS)])
        self.widest = widest
        """The limit on the beam's width."""
        self.samples = samples
        """How many deals of the weather its odds come from."""
        self.noise = noise
        """The most random error in a step's value, in thousandths of an action."""
        self.foresees = foresees
        self.networks = networks
        """With them the beam also prunes. The lower levels do without both, which keeps their strength down."""
        self.trials = trials
        """How every seat plays in the trials that choose among its best plans, if it makes any."""


@final
class Line:
    """A way to play the rest of a Province phase."""

    def __init__(self, last: Step, value: i64, complete: bool) -> None:
        self.last = last
        self.value = value
        """The value of the position in which it ends."""
        self.complete = complete


@final
class Planner:
    def __init__(self, state: RingyoState, seat: i64, skill: Skill, rng: Rng) -> None:
        """The state is a redeal, so nothing read from it can be a real secret."""
        self.state = state
        self.seat = seat
        self.skill = skill
        self.rng = rng
        self.weather = seen_cards.seen(state, seat).weather
        self.evaluator = self.evaluator_given(self.weather, skill.samples)

    def evaluator_given(self, weather: vec[i64], samples: i64) -> Evaluator:
        """An evaluator for a seat that has seen these cards of the weather deck."""
        odds = WeatherOdds(self.state, weather, samples, self.rng)
        prices = RoundPrices(self.state, self.seat, self.skill.weights[self.state.round], odds)
        return Evaluator(self.state, prices, self.skill.networks)

    def line(
        self, state: RingyoState, evaluator: Evaluator, budget: Budget, width: i64, finalists: Finalists | None = None
    ) -> Line:
        beam = Beam(
            evaluator,
            width,
            budget,
            evaluator.prices.worth(self.skill.noise),
            self.rng,
            self.skill.networks is not None,
        )
        beam.finalists = finalists
        last = beam.search(Step(0, state, None, NONE))
        return Line(last, beam.best_value - last.reveal_bonus, beam.complete)

    def best_line(self, budget: Budget, finalists: Finalists | None = None) -> Line:
        """Widens the beam while the budget lasts, with the last pass sized to use what is left."""
        width: i64 = 1
        steps = budget.steps
        best = self.line(self.state, self.evaluator, budget, width, finalists)
        while width < self.skill.widest:
            used = max(budget.used(), 1)
            affordable = width * budget.steps * (1000 - used) // max(used * (budget.steps - steps), 1) * 9 // 10
            if affordable < 2 * width:
                break
            width = min(affordable if affordable < 4 * _WIDENING * width else _WIDENING * width, self.skill.widest)
            steps = budget.steps
            line = self.line(self.state, self.evaluator, budget, width, finalists)
            if line.value + line.last.reveal_bonus > best.value + best.last.reveal_bonus and line.complete:
                best = line
        return best
