"""Rollouts: redealt games that narrow beams play on, for every seat."""

from collections.abc import Callable, Iterable
from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.coach.budgets import SharedBudget
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.evidence import Evidence, Trace
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DONE, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DIPLOMATS, OVER, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.levels import narrow_skill
from zashiki.games.ringyo.strategy.phases.next_round import PLANNER_STEPS
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.search.budget import Budget

Apply = Callable[[int, int], None]
"""Plays a seat's move."""

_LAST_ROUND_WIDENING = 4
"""In the last round a step is quickest, and a narrow beam misses most. A width of 1 is for speed, so it stays."""


def redealt(state: RingyoState, seat: int, seed: int) -> RingyoState:
    sample = state.copy()
    sample.reshuffle(seat, Rng(seed))
    return sample


def outcome(state: RingyoState, seat: int) -> int:
    """The review's measure, were the game to end now."""
    return state.score(seat) - (scoring.final_target(state) if state.players == 1 else 0)


def horizon_of(state: RingyoState) -> int:
    """The round at which a rollout stops. The evaluation ignores diplomats, so after a bid the whole game is played."""
    return ROUNDS if state.phase == DIPLOMATS else state.round + 1


def _last_round(horizon: int) -> int:
    return horizon if horizon < ROUNDS - 1 else ROUNDS


def _first_guess(planner: Planner, budget: Budget) -> vec[i64]:
    """A bid or a gift chosen without planning. A budget of no time gives the same answer on every machine."""
    instant = Budget(seconds=0.0)
    moves = decide(planner, instant)
    budget.absorb(instant)
    return moves


class Rollouts:
    """Each method raises `OutOfStepsError` if its budget runs out."""

    def __init__(self, seat: int, width: int, rival_width: int = 1) -> None:
        self.seat = seat
        self.width = width
        self.rival_width = rival_width

    def play_out(self, sample: RingyoState, seed: int, shared: SharedBudget) -> None:
        """Plays the state to the end, in place."""
        self._play(sample, sample.apply, seed, ROUNDS, shared)

    def worth(
        self, sample: RingyoState, seed: int, horizon: int, shared: SharedBudget, apply: Apply | None = None
    ) -> float:
        """Plays on through the seat's Province phase of round `horizon` and judges the position there.

        That is far less noisy than playing to the end. If `horizon` is the last round, it does play to the end.
        """
        self._play(sample, apply or sample.apply, seed, _last_round(horizon), shared)
        if sample.phase == OVER:
            return outcome(sample, self.seat)
        return self._planner(sample, self.seat, seed).evaluator.value(sample, WORK_DONE) / UNIT

    def difference(
        self, state: RingyoState, lines: tuple[Moves, Moves], evidence: Evidence, shared: SharedBudget, rng: Rng
    ) -> float:
        """What the first line is worth beyond the second in one redeal, which is added to the evidence."""
        seed = rng.next()
        played, better = (Trace(redealt(state, self.seat, seed), self.seat, state.round) for _ in lines)
        worths = []
        for trace, moves in zip((played, better), lines, strict=True):
            for move in moves:
                trace.apply(self.seat, move)
            worths.append(self.worth(trace.state, seed, horizon_of(state), shared, trace.apply))
        evidence.pairs.append((played, better))
        return worths[0] - worths[1]

    def real_trace(self, state: RingyoState, moves: Iterable[tuple[int, int]]) -> Trace:
        """What the game's own moves did, as far as a rollout from this state would go."""
        trace, last_round = Trace(state.copy(), self.seat, state.round), _last_round(horizon_of(state))
        for mover, move in moves:
            if self._ends_rollout(trace.state, mover, move, last_round):
                break
            trace.apply(mover, move)
        return trace

    def _play(self, sample: RingyoState, apply: Apply, seed: int, last_round: int, shared: SharedBudget) -> None:
        """Stops before the seat's `done` in the Province phase of `last_round`, or at the end of the game."""
        while (mover := sample.mover()) != NOBODY:
            planner = self._planner(sample, mover, seed)
            shared.used += PLANNER_STEPS * planner.evaluator.prices.step_cost
            for move in shared.search(partial(decide if sample.phase >= PROVINCE else _first_guess, planner)):
                if self._ends_rollout(sample, mover, move, last_round):
                    return
                apply(mover, move)

    def _ends_rollout(self, state: RingyoState, mover: int, move: int, last_round: int) -> bool:
        return (mover, state.round, state.phase, verb_of(move)) == (self.seat, last_round, PROVINCE, DONE)

    def _planner(self, sample: RingyoState, mover: int, seed: int) -> Planner:
        """A planner that sees only what its seat would. It is seeded by the phase, so that paired rollouts match."""
        rng = Rng(f"{seed}/{sample.stage()}/{mover}")
        seen = sample.copy()
        seen.reshuffle(mover, rng)
        width = self.width if mover == self.seat else self.rival_width
        width *= _LAST_ROUND_WIDENING if sample.round == ROUNDS - 1 and width > 1 else 1
        return Planner(seen, mover, narrow_skill(sample.players, width), rng)
