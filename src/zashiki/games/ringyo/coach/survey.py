"""A first look through a game: the curve, and what may have been a mistake or luck."""

import statistics
from collections.abc import Iterator
from functools import partial

from zashiki.core import bits
from zashiki.core.rng import Rng
from zashiki.games.ringyo.coach import reasons
from zashiki.games.ringyo.coach.effort import Effort, narrow
from zashiki.games.ringyo.coach.futures import PLENTY, Futures, outcome, redealt
from zashiki.games.ringyo.coach.pieces import Decision, Moves, pieces, stretches
from zashiki.games.ringyo.coach.plans import Plan, best_plan, court_plan, plan_after, undisturbed
from zashiki.games.ringyo.decks import ROUNDS
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.moves import CHOOSE, DEMAND, DIPLOMAT, DONE, FORESEE, GIFT, move, verb_of
from zashiki.games.ringyo.rules import RingyoState
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.units import UNIT
from zashiki.games.ringyo.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.view import RingyoView
from zashiki.search.budget import Budget
from zashiki.search.coaching import Case, Point, Replay, Suspicion

_CHOICES = {DIPLOMATS: (DIPLOMAT,), GIFTS: (GIFT, CHOOSE), DEMANDS: (DEMAND, DONE)}
"""By phase, the moves that are judged outside the Province phase."""


class Survey:
    def __init__(self, replay: Replay[RingyoView], effort: Effort) -> None:
        self.replay = replay
        self.seat = replay.seat
        self.effort = effort
        self.futures = Futures(replay.seat, effort.playing)
        self.glimpses = effort.standard.trials // 5
        """The trials behind a suspicion that the evaluation cannot raise alone."""

    def findings(self) -> Iterator[Point | Suspicion]:
        steps = self.replay.steps
        storms = [at for at, step in enumerate(steps) if any(event.kind == "weather" for event in step.events)]
        runs = stretches(self.replay)
        yield Point(0, self._expected(0))
        for start, storm in zip([-1, *storms], [*storms, len(steps)], strict=True):
            for run in runs:
                if start < run[0].at <= storm:
                    yield from self._mistakes(run)
            if storm < len(steps):
                yield from self._around_weather(storm)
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
        endings, rng = [], Rng(f"curve/{at}")
        for _ in range(self.effort.endings):
            luck = rng.next()
            world = redealt(position.state, self.seat, luck)
            if is_last_done:
                world.apply(self.replay.steps[at].seat or 0, move(DONE))
            endings.append(self.futures.ending(world, luck))
        return statistics.fmean(endings)

    def _mistakes(self, run: list[Decision]) -> Iterator[Suspicion]:
        position = self._position(run[0].at)
        if position.state.phase == PROVINCE:
            yield from self._in_province(position, run)
        elif verb_of(run[-1].moves[-1]) in _CHOICES[position.state.phase]:
            yield from self._at_court(run[-1])

    def _in_province(self, position: Position, run: list[Decision]) -> Iterator[Suspicion]:
        """A piece is suspect if the best round to be found after it is worse than the best before it."""
        planner = Planner(position.state, self.seat, narrow(position.state.players, 1), Rng("glance"))

        def promise(state: RingyoState) -> int:
            return planner.line(state, planner.judge, Budget(effort=PLENTY), self.effort.glance).value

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
            yield Suspicion(run[index].at, "mistake", (later - earlier) / UNIT, partial(self._round_case, run[index:]))
            later = earlier

    def _round_case(self, run: list[Decision]) -> Case | None:
        """The run's first piece against the hint's, each followed by the best round that can be found."""
        position, played = undisturbed(self.replay.view(run[0].at)), run[0].moves
        better = best_plan(position, self.effort)
        # A player who follows one hint may be told by the next to go on with the same worker.
        if played[: len(better.piece)] == better.piece:
            return None
        whole = tuple(code for decision in run for code in decision.moves)
        # The player may have seen a better sequel than the search does.
        sequels = [plan_after(position, opening, self.effort) for opening in dict.fromkeys((played, whole))]
        own = max(sequels, key=lambda plan: plan.value)
        if better.value - own.value < UNIT:
            return None
        return self._case(position, played, own, better)

    def _at_court(self, decision: Decision) -> Iterator[Suspicion]:
        position = self._position(decision.at)
        planner = Planner(position.state, self.seat, narrow(position.state.players, 1), Rng("glance"))
        likely = tuple(decide(planner, Budget(effort=PLENTY)))
        if likely[-1] != decision.moves[-1]:
            trial = partial(self.futures.gap, position.state, decision.moves, likely, _horizon(position))
            gaps = [trial(Rng(f"glance/{number}")) for number in range(self.glimpses)]
            # So few trials are noisier than the evaluation's guesses, which they must not crowd out.
            yield Suspicion(decision.at, "mistake", statistics.fmean(gaps) / 2, partial(self._court_case, decision))

    def _court_case(self, decision: Decision) -> Case | None:
        position = undisturbed(self.replay.view(decision.at))
        better = best_plan(position, self.effort)
        if better.moves[-1] == decision.moves[-1]:
            return None
        return self._case(position, decision.moves, court_plan(position, decision.moves, self.effort), better)

    def _case(self, position: Position, played: Moves, own: Plan, better: Plan) -> Case:
        state, rival = Position.of(position.view).state, _as_far_as(own.moves, better.moves)
        trial = partial(self.futures.gap, state, own.moves, rival, _horizon(position))
        reason, shortfall = reasons.for_mistake(position, own, better)
        return Case(trial, reason, position.spell(played), position.spell(better.piece), shortfall)

    def _weather(self, at: int) -> Suspicion:
        """The weather that came, against the weather that might have."""
        before, after = self._position(at), self._position(at + 1)
        last = self.replay.steps[at].seat or 0
        known = before.state.copy()
        known.decks = after.state.decks
        known.seats[self.seat].foreseen = bits.bit(known.parts.weather_per_round) - 1

        def trial(rng: Rng) -> float:
            luck = rng.next()
            came, might = redealt(known, self.seat, luck), redealt(known, self.seat, luck)
            might.decks.weather = redealt(before.state, self.seat, luck).decks.weather
            might.seats[self.seat].foreseen = came.seats[self.seat].foreseen = 0
            for world in (came, might):
                world.apply(last, move(DONE))
            return self.futures.worth(came, luck, _horizon(before)) - self.futures.worth(might, luck, _horizon(before))

        change = statistics.fmean(trial(Rng(f"glance/{number}")) for number in range(2 * self.glimpses))
        reason = reasons.for_weather(before, self.replay.steps[at], change > 0)
        return Suspicion(at + 1, "luck", change, lambda: Case(trial, reason))


def _as_far_as(own: Moves, better: Moves) -> Moves:
    """Where a reveal cuts the player's line short, a weaker beam takes over, so it must on the other line too."""
    if verb_of(own[-1]) == DONE:
        return better
    return tuple(code for piece in pieces(better)[: len(pieces(own))] for code in piece)


def _horizon(position: Position) -> int:
    """The round at which futures are judged. The evaluation does not count diplomats, so a bid is played out."""
    return ROUNDS if position.state.phase == DIPLOMATS else position.state.round + 1
