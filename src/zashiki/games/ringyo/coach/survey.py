"""A review's first pass over a game: the curve, and the candidates for mistakes and turns of luck."""

import statistics
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.budgets import OutOfStepsError, SharedBudget, within_budget
from zashiki.games.ringyo.coach.comparisons import MistakeComparisons
from zashiki.games.ringyo.coach.decisions import Decision, decision_runs
from zashiki.games.ringyo.coach.effort import Effort, narrow_skill
from zashiki.games.ringyo.coach.rollouts import Rollouts, horizon_of, outcome, redealt
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.pack.deal import arrange
from zashiki.games.ringyo.rules.moves import CHOOSE, DEMAND, DIPLOMAT, DONE, FORESEE, GIFT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Candidate, Comparison, Point, Replay, Skipped

_JUDGED = {DIPLOMATS: (DIPLOMAT,), GIFTS: (GIFT, CHOOSE), DEMANDS: (DEMAND, DONE)}
"""By phase, the moves that are judged outside the Province phase."""


class Survey:
    def __init__(self, replay: Replay[RingyoView], effort: Effort) -> None:
        self.replay = replay
        self.seat = replay.seat
        self.effort = effort
        self.rollouts = Rollouts(replay.seat, effort.rollout_width)
        self.comparisons = MistakeComparisons(replay, effort, self.rollouts)
        self.luck_budget = SharedBudget(effort.steps.lucks)
        self.quick_trials = effort.policy.trials // 5
        """How many rollouts find a candidate where the evaluation cannot: bids, gifts, claims and weather."""

    def findings(self) -> Iterator[Point | Candidate | Skipped]:
        steps = self.replay.steps
        weather_steps = [at for at, step in enumerate(steps) if any(event.kind == "weather" for event in step.events)]
        runs = decision_runs(self.replay)
        yield Point(0, self._expected(0))
        for start, end in zip([-1, *weather_steps], [*weather_steps, len(steps)], strict=True):
            shared = SharedBudget(self.effort.steps.round)
            try:
                for run in runs:
                    if start < run[0].at <= end:
                        yield from self._mistakes(run, shared)
            except OutOfStepsError:
                yield Skipped(end)
            if end < len(steps):
                yield from self._around_weather(end)
                with suppress(OutOfStepsError):
                    yield self._weather(end)
        if len(steps) - 1 not in weather_steps:
            yield Point(len(steps), self._expected(len(steps)))

    def _position(self, at: int) -> Position:
        return Position.of(self.replay.view(at))

    def _planner(self, state: RingyoState) -> Planner:
        return Planner(state, self.seat, narrow_skill(state.players, 1), Rng("glance"))

    def _around_weather(self, at: int) -> list[Point]:
        """The points before and after the weather. They differ mostly by noise, so both get the mean."""
        before, after = self._expected(at, is_last_done=True), self._expected(at + 1)
        if at + 1 < len(self.replay.steps):
            before = after = (before + after) / 2
        return [Point(at + 1, before), Point(at + 1, after)]

    def _expected(self, at: int, is_last_done: bool = False) -> float:
        """The mean outcome of rollouts. `is_last_done` plays the phase's last `done` first, as the game did."""
        position = self._position(at)
        if position.view.result:
            return outcome(position.state, self.seat)
        endings, rng, shared = [], Rng(f"curve/{at}"), SharedBudget(self.effort.steps.point)
        for _ in range(self.effort.rollouts):
            seed = rng.next()
            sample = redealt(position.state, self.seat, seed)
            if is_last_done:
                sample.apply(self.replay.steps[at].seat or 0, move(DONE))
            try:
                endings.append(self.rollouts.ending(sample, seed, shared))
            except OutOfStepsError:  # If not even one game can be finished, it counts as far as it got.
                return statistics.fmean(endings or [outcome(sample, self.seat)])
        return statistics.fmean(endings)

    def _mistakes(self, run: list[Decision], shared: SharedBudget) -> Iterator[Candidate]:
        position = self._position(run[0].at)
        if position.state.phase == PROVINCE:
            yield from self._in_province(position, run, shared)
        elif verb_of(run[-1].moves[-1]) in _JUDGED[position.state.phase]:
            yield from self._outside_province(run[-1], shared)

    def _in_province(self, position: Position, run: list[Decision], shared: SharedBudget) -> Iterator[Candidate]:
        """A decision is a candidate if the best round found after it is worse than the best found before it."""
        planner = self._planner(position.state)

        def best_value(state: RingyoState) -> int:
            return shared.search(partial(planner.line, state, planner.evaluator, width=self.effort.survey_width)).value

        # The evaluation puts no price on knowing the weather, so it cannot judge a look at it.
        run = [decision for decision in run if verb_of(decision.moves[-1]) != FORESEE]
        if not run:
            return
        states = [position]
        for decision in run:
            states.append(states[-1].after(code for code in decision.moves if verb_of(code) != DONE))
        is_over = verb_of(run[-1].moves[-1]) == DONE
        later = planner.evaluator.value(states[-1].state, WORK_DONE) if is_over else best_value(states[-1].state)
        for index in reversed(range(len(run))):
            earlier = max(best_value(states[index].state), later)
            yield Candidate(
                run[index].at, "mistake", (later - earlier) / UNIT, partial(self.comparisons.in_province, run[index:])
            )
            later = earlier

    def _outside_province(self, decision: Decision, shared: SharedBudget) -> Iterator[Candidate]:
        state = self._position(decision.at).state
        likely = tuple(shared.search(partial(decide, self._planner(state))))
        if likely[-1] != decision.moves[-1]:
            trial = partial(self.rollouts.difference, state, decision.moves, likely, horizon_of(state))
            gaps = [trial(shared, Rng(f"glance/{number}")) for number in range(self.quick_trials)]
            # Halved, since so few trials are noisy and would crowd out the Province phase's candidates.
            change = statistics.fmean(gaps) / 2
            yield Candidate(decision.at, "mistake", change, partial(self.comparisons.outside_province, decision))

    def _weather(self, at: int) -> Candidate:
        """Compares the actual weather with other deals of it."""
        before, after = self._position(at), self._position(at + 1)
        last = self.replay.steps[at].seat or 0
        known = before.state.copy()
        known.decks = after.state.decks
        known.seats[self.seat].foreseen = bits.bit(known.parts.weather_per_round) - 1

        def trial(shared: SharedBudget, rng: Rng) -> float:
            seed = rng.next()
            actual, other = redealt(known, self.seat, seed), redealt(known, self.seat, seed)
            arrange(other.decks.weather, redealt(before.state, self.seat, seed).decks.weather)
            other.seats[self.seat].foreseen = actual.seats[self.seat].foreseen = 0
            for sample in (actual, other):
                sample.apply(last, move(DONE))
            worth = partial(self.rollouts.worth, seed=seed, horizon=horizon_of(before.state), shared=shared)
            return worth(actual) - worth(other)

        def prepare() -> Comparison | None:
            test = within_budget(trial, self.luck_budget, self.effort.most_trials)
            return Comparison(test, reasons.for_weather(before, self.replay.steps[at], change > 0)) if test else None

        first_pass = SharedBudget(self.effort.steps.weather)
        change = statistics.fmean(trial(first_pass, Rng(f"glance/{number}")) for number in range(2 * self.quick_trials))
        return Candidate(at + 1, "luck", change, prepare)
