"""A review's first pass over a game: the curve, and the candidates for mistakes, praise and turns of luck."""

import statistics
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.coach.budgets import OutOfStepsError, SharedBudget, within_budget
from zashiki.games.ringyo.coach.comparisons import Comparisons
from zashiki.games.ringyo.coach.decisions import Decision, decision_runs, moves_of
from zashiki.games.ringyo.coach.effort import LEAST_PLAIN_ERROR, Effort
from zashiki.games.ringyo.coach.evidence import Evidence, doomed
from zashiki.games.ringyo.coach.outlook import outlook
from zashiki.games.ringyo.coach.plain_errors import actions_forfeited, gives_up_actions, target_raised
from zashiki.games.ringyo.coach.reasons.weather import for_weather
from zashiki.games.ringyo.coach.rollouts import Rollouts, horizon_of, redealt
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.pack.deal import arrange
from zashiki.games.ringyo.rules.moves import CHOOSE, DEMAND, DIPLOMAT, DONE, FORESEE, GIFT, PLACE, STUDY, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.levels import narrow_skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Candidate, Comparison, Point, Replay, Skipped

_JUDGED = {DIPLOMATS: (DIPLOMAT,), GIFTS: (GIFT, CHOOSE), DEMANDS: (DEMAND, DONE)}
"""By phase, the moves that are judged outside the Province phase."""


class _Round(NamedTuple):
    """How a way to finish the Province phase turns out."""

    value: float
    doomed: int
    """The areas that a foreseen flood is sure to destroy."""


def _plain_error(at: int, change: float, prepare: Callable[[], Comparison | None]) -> Candidate:
    """It is checked however small it looks, since the first pass is too rough to size it."""
    return Candidate(at, "mistake", min(change, -LEAST_PLAIN_ERROR), prepare, LEAST_PLAIN_ERROR)


def _may_waste_action(position: Position, run: list[Decision], change: float) -> bool:
    """Whether the first decision gives up an action that had a use, or seems to lose by leaving its worker idle."""
    played = run[0].moves
    if not gives_up_actions(position, played):
        return -change >= LEAST_PLAIN_ERROR and bool(actions_forfeited(position, moves_of(run)))
    last = PLACE if verb_of(played[-1]) == DONE else STUDY
    return any(verb_of(code) <= last for code in position.state.moves(position.seat))


class Survey:
    def __init__(self, replay: Replay[RingyoView], effort: Effort) -> None:
        self.replay = replay
        self.seat = replay.seat
        self.effort = effort
        self.rollouts = Rollouts(replay.seat, effort.rollout_width)
        self.comparisons = Comparisons(replay, effort, self.rollouts)
        self.luck_budget = SharedBudget(effort.steps.lucks)
        self.quick_trials = effort.policy.trials // 4
        """How many rollouts find a candidate where the evaluation cannot: bids, gifts, claims and weather."""

    def findings(self) -> Iterator[Point | Candidate | Skipped]:
        steps = self.replay.steps
        weather_steps = [at for at, step in enumerate(steps) if any(event.kind == "weather" for event in step.events)]
        runs = decision_runs(self.replay)
        yield self._point(0)
        for start, end in zip([-1, *weather_steps], [*weather_steps, len(steps)], strict=True):
            shared = SharedBudget(self.effort.steps.round)
            try:
                for run in runs:
                    if start < run[0].at <= end:
                        yield from self._mistakes(run, shared)
            except OutOfStepsError:
                yield Skipped(end)
            if end < len(steps):
                yield self._point(end + 1)
                with suppress(OutOfStepsError):
                    yield self._weather(end)
        if len(steps) - 1 not in weather_steps:
            yield self._point(len(steps))

    def _position(self, at: int) -> Position:
        return Position.of(self.replay.view(at))

    def _planner(self, state: RingyoState) -> Planner:
        return Planner(state, self.seat, narrow_skill(state.players, 1), Rng("glance"))

    def _point(self, at: int) -> Point:
        return outlook(self._position(at), at, self.effort)

    def _mistakes(self, run: list[Decision], shared: SharedBudget) -> Iterator[Candidate]:
        position = self._position(run[0].at)
        if position.state.phase == PROVINCE:
            yield from self._in_province(position, run, shared)
        elif verb_of(run[-1].moves[-1]) in _JUDGED[position.state.phase]:
            yield from self._outside_province(run[-1], shared)

    def _in_province(self, position: Position, run: list[Decision], shared: SharedBudget) -> Iterator[Candidate]:
        """A decision is a candidate if the best round found after it is worse than the best found before it."""
        planner = self._planner(position.state)

        def best_round(state: RingyoState) -> _Round:
            line = shared.search(partial(planner.line, state, planner.evaluator, width=self.effort.survey_width))
            return _Round(line.value / UNIT, doomed(position.state, line.last.state, self.seat))

        # The evaluation puts no price on knowing the weather, so it cannot judge a look at it.
        run = [decision for decision in run if verb_of(decision.moves[-1]) != FORESEE]
        if not run:
            return
        states = [position]
        for decision in run:
            states.append(states[-1].after(code for code in decision.moves if verb_of(code) != DONE))
        end = states[-1].state
        if verb_of(run[-1].moves[-1]) == DONE:
            actual = _Round(planner.evaluator.value(end, WORK_DONE) / UNIT, doomed(position.state, end, self.seat))
        else:
            actual = best_round(end)
        later, found_next, is_flood_unexplained = actual.value, actual.value, bool(actual.doomed)
        for index in reversed(range(len(run))):
            best, rest, at = best_round(states[index].state), run[index:], run[index].at
            change, check = min(later - best.value, 0), partial(self.comparisons.in_province, rest)
            is_safer = bits.count(best.doomed) < bits.count(actual.doomed)
            if is_flood_unexplained and is_safer and best.value - actual.value >= LEAST_PLAIN_ERROR:
                # The last decision at which the flood could be escaped with profit.
                is_flood_unexplained = False
                yield _plain_error(at, actual.value - best.value, partial(self.comparisons.before_flood, rest))
            elif _may_waste_action(states[index], rest, change):
                yield _plain_error(at, change, check)
            else:
                yield Candidate(at, "mistake", change, check)
            if actual.value > best.value:
                # A narrow beam finds nothing as good from here, though it does once this move is made.
                gain = min(found_next, actual.value) - best.value
                yield Candidate(at, "praise", gain, partial(self.comparisons.praised, rest))
            later, found_next = later - change, best.value

    def _outside_province(self, decision: Decision, shared: SharedBudget) -> Iterator[Candidate]:
        position, prepare = self._position(decision.at), partial(self.comparisons.outside_province, decision)
        if rise := target_raised(position, decision.moves):
            yield _plain_error(decision.at, -rise, prepare)
            return
        likely = tuple(shared.search(partial(decide, self._planner(position.state))))
        if likely[-1] != decision.moves[-1]:
            trial = partial(self.rollouts.difference, position.state, (decision.moves, likely), Evidence(), shared)
            gaps = [trial(Rng(f"glance/{number}")) for number in range(self.quick_trials)]
            # Halved, since so few trials are noisy and would crowd out the Province phase's candidates.
            yield Candidate(decision.at, "mistake", statistics.fmean(gaps) / 2, prepare)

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
            return Comparison(test, for_weather(before, self.replay.steps[at], change > 0)) if test else None

        first_pass = SharedBudget(self.effort.steps.weather)
        change = statistics.fmean(trial(first_pass, Rng(f"glance/{number}")) for number in range(2 * self.quick_trials))
        return Candidate(at + 1, "luck", change, prepare)
