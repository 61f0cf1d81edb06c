"""One seat's means of thinking about a position: its evaluator and its beam search. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules import seen_cards
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.beam import Beam
from zashiki.games.ringyo.strategy.evaluation import Evaluator
from zashiki.games.ringyo.strategy.outlook import Outlook
from zashiki.games.ringyo.strategy.sky import Sky
from zashiki.games.ringyo.strategy.steps import Step
from zashiki.games.ringyo.strategy.weights import Anchors, Weights
from zashiki.search.budget import Budget

_WIDENING: Final = 6


@final
class Skill:
    """How well a bot plays."""

    def __init__(self, anchors: Anchors, widest: i64, samples: i64, blur: i64 = 0, foresees: bool = True) -> None:
        self.weights = vec[Weights]([Weights(anchors, round) for round in range(ROUNDS)])
        self.widest = widest
        self.samples = samples
        """Of the weather."""
        self.blur = blur
        """Its misjudgement of a step, in thousandths of an action."""
        self.foresees = foresees


@final
class Line:
    """A way to play the rest of a Province phase."""

    def __init__(self, last: Step, value: i64, complete: bool) -> None:
        self.last = last
        self.value = value
        """Of where it ends."""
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
        self.judge = self.judge_given(self.weather, skill.samples)

    def judge_given(self, weather: vec[i64], samples: i64) -> Evaluator:
        """For a seat that has seen this much of the weather deck."""
        sky = Sky(self.state, weather, samples, self.rng)
        return Evaluator(self.state, Outlook(self.state, self.seat, self.skill.weights[self.state.round], sky))

    def line(self, state: RingyoState, judge: Evaluator, budget: Budget, width: i64) -> Line:
        beam = Beam(judge, width, budget, judge.outlook.worth(self.skill.blur), self.rng)
        last = beam.search(state)
        return Line(last, beam.best_value - last.learnt, beam.complete)

    def best_line(self, budget: Budget) -> Line:
        """Widens the beam while the budget lasts, with the last pass sized to use what is left."""
        width: i64 = 1
        steps = budget.steps
        best = self.line(self.state, self.judge, budget, width)
        while width < self.skill.widest:
            used = max(budget.used(), 1)
            affordable = width * budget.steps * (1000 - used) // max(used * (budget.steps - steps), 1) * 9 // 10
            if affordable < 2 * width:
                break
            width = min(affordable if affordable < 4 * _WIDENING * width else _WIDENING * width, self.skill.widest)
            steps = budget.steps
            line = self.line(self.state, self.judge, budget, width)
            if line.value + line.last.learnt > best.value + best.last.learnt and line.complete:
                best = line
        return best
