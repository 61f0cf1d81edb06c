"""A first look through a game: the curve, and what may have been a mistake or luck."""

import statistics
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.allowance import Allowance, OutOfStepsError, afforded
from zashiki.games.ringyo.coach.cases import Cases
from zashiki.games.ringyo.coach.effort import Effort, narrow
from zashiki.games.ringyo.coach.futures import Futures, horizon_of, outcome, redealt
from zashiki.games.ringyo.coach.pieces import Decision, stretches
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.pack.deal import arrange
from zashiki.games.ringyo.rules.moves import CHOOSE, DEMAND, DIPLOMAT, DONE, FORESEE, GIFT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.units import UNIT
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Candidate, Comparison, Point, Replay, Skipped

_CHOICES = {DIPLOMATS: (DIPLOMAT,), GIFTS: (GIFT, CHOOSE), DEMANDS: (DEMAND, DONE)}
"""By phase, the moves that are judged outside the Province phase."""


class Survey:
    def __init__(self, replay: Replay[RingyoView], effort: Effort) -> None:
        self.replay = replay
        self.seat = replay.seat
        self.effort = effort
        self.futures = Futures(replay.seat, effort.playing)
        self.cases = Cases(replay, effort, self.futures)
        self.lucks = Allowance(effort.steps.lucks)
        self.glimpses = effort.standard.trials // 5
        """The trials behind a suspicion that the evaluation cannot raise alone."""

    def findings(self) -> Iterator[Point | Candidate | Skipped]:
        steps = self.replay.steps
        storms = [at for at, step in enumerate(steps) if any(event.kind == "weather" for event in step.events)]
        runs = stretches(self.replay)
        yield Point(0, self._expected(0))
        for start, storm in zip([-1, *storms], [*storms, len(steps)], strict=True):
            allowance = Allowance(self.effort.steps.round)
            try:
                for run in runs:
                    if start < run[0].at <= storm:
                        yield from self._mistakes(run, allowance)
            except OutOfStepsError:
                yield Skipped(storm)
            if storm < len(steps):
                yield from self._around_weather(storm)
                with suppress(OutOfStepsError):
                    yield self._weather(storm)
        if len(steps) - 1 not in storms:
            yield Point(len(steps), self._expected(len(steps)))

    def _position(self, at: int) -> Position:
        return Position.of(self.replay.view(at))

    def _around_weather(self, at: int) -> list[Point]:
        """The gap between two such estimates is mostly noise, so they are pooled. A confirmed luck parts them again."""
        before, after = self._expected(at, is_last_done=True), self._expected(at + 1)
        if at + 1 < len(self.replay.steps):
            before = after = (before + after) / 2
        return [Point(at + 1, before), Point(at + 1, after)]

    def _expected(self, at: int, is_last_done: bool = False) -> float:
        """With `is_last_done` the next move ends the round, so that nobody improves on one that was over."""
        position = self._position(at)
        if position.view.result:
            return outcome(position.state, self.seat)
        endings, rng, allowance = [], Rng(f"curve/{at}"), Allowance(self.effort.steps.point)
        for _ in range(self.effort.endings):
            luck = rng.next()
            world = redealt(position.state, self.seat, luck)
            if is_last_done:
                world.apply(self.replay.steps[at].seat or 0, move(DONE))
            try:
                endings.append(self.futures.ending(world, luck, allowance))
            except OutOfStepsError:  # If not even one game can be finished, it counts as far as it got.
                return statistics.fmean(endings or [outcome(world, self.seat)])
        return statistics.fmean(endings)

    def _mistakes(self, run: list[Decision], allowance: Allowance) -> Iterator[Candidate]:
        position = self._position(run[0].at)
        if position.state.phase == PROVINCE:
            yield from self._in_province(position, run, allowance)
        elif verb_of(run[-1].moves[-1]) in _CHOICES[position.state.phase]:
            yield from self._at_court(run[-1], allowance)

    def _in_province(self, position: Position, run: list[Decision], allowance: Allowance) -> Iterator[Candidate]:
        """A piece is suspect if the best round to be found after it is worse than the best before it."""
        planner = Planner(position.state, self.seat, narrow(position.state.players, 1), Rng("glance"))

        def promise(state: RingyoState) -> int:
            return allowance.search(lambda budget: planner.line(state, planner.judge, budget, self.effort.glance)).value

        # The evaluation puts no price on knowing the weather, so it cannot judge a look at it.
        run = [decision for decision in run if verb_of(decision.moves[-1]) != FORESEE]
        if not run:
            return
        states = [position]
        for decision in run:
            states.append(states[-1].after(code for code in decision.moves if verb_of(code) != DONE))
        is_over = verb_of(run[-1].moves[-1]) == DONE
        later = planner.judge.value(states[-1].state, RESTING) if is_over else promise(states[-1].state)
        for index in reversed(range(len(run))):
            earlier = max(promise(states[index].state), later)
            yield Candidate(
                run[index].at, "mistake", (later - earlier) / UNIT, partial(self.cases.in_province, run[index:])
            )
            later = earlier

    def _at_court(self, decision: Decision, allowance: Allowance) -> Iterator[Candidate]:
        position = self._position(decision.at)
        planner = Planner(position.state, self.seat, narrow(position.state.players, 1), Rng("glance"))
        likely = tuple(allowance.search(partial(decide, planner)))
        if likely[-1] != decision.moves[-1]:
            trial = partial(self.futures.gap, position.state, decision.moves, likely, horizon_of(position.state))
            gaps = [trial(allowance, Rng(f"glance/{number}")) for number in range(self.glimpses)]
            # So few trials are noisier than the evaluation's guesses, which they must not crowd out.
            yield Candidate(decision.at, "mistake", statistics.fmean(gaps) / 2, partial(self.cases.at_court, decision))

    def _weather(self, at: int) -> Candidate:
        """The weather that came, against the weather that might have."""
        before, after = self._position(at), self._position(at + 1)
        last = self.replay.steps[at].seat or 0
        known = before.state.copy()
        known.decks = after.state.decks
        known.seats[self.seat].foreseen = bits.bit(known.parts.weather_per_round) - 1

        def trial(allowance: Allowance, rng: Rng) -> float:
            luck = rng.next()
            came, might = redealt(known, self.seat, luck), redealt(known, self.seat, luck)
            arrange(might.decks.weather, redealt(before.state, self.seat, luck).decks.weather)
            might.seats[self.seat].foreseen = came.seats[self.seat].foreseen = 0
            for world in (came, might):
                world.apply(last, move(DONE))
            worth = partial(self.futures.worth, luck=luck, horizon=horizon_of(before.state), allowance=allowance)
            return worth(came) - worth(might)

        def prepare() -> Comparison | None:
            test = afforded(trial, self.lucks, self.effort.most_trials)
            return Comparison(test, reasons.for_weather(before, self.replay.steps[at], change > 0)) if test else None

        glance = Allowance(self.effort.steps.weather)
        change = statistics.fmean(trial(glance, Rng(f"glance/{number}")) for number in range(2 * self.glimpses))
        return Candidate(at + 1, "luck", change, prepare)
