"""Rollouts: redealt games that narrow beams play on, for every seat."""

from collections.abc import Callable
from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.coach.budgets import SharedBudget
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.effort import narrow_skill
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DONE, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DIPLOMATS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.search.budget import Budget

_PLANNER_STEPS = 40
"""Making a planner takes about as long as this many steps."""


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


def _first_guess(planner: Planner, budget: Budget) -> vec[i64]:
    """A bid or a gift chosen without planning. A budget of no time gives the same answer on every machine."""
    instant = Budget(seconds=0.0)
    moves = decide(planner, instant)
    budget.absorb(instant)
    return moves


class Rollouts:
    """Each method raises `OutOfStepsError` if its budget runs out."""

    def __init__(self, seat: int, width: int) -> None:
        self.seat = seat
        self.width = width

    def ending(self, sample: RingyoState, seed: int, shared: SharedBudget) -> int:
        """Plays the state to the end, in place, and returns the outcome."""
        self._play(sample, seed, shared, lambda: False)
        return outcome(sample, self.seat)

    def worth(self, sample: RingyoState, seed: int, horizon: int, shared: SharedBudget) -> float:
        """Plays on through the seat's Province phase of round `horizon` and judges the position there.

        That is far less noisy than playing to the end. If `horizon` is the last round, it does play to the end.
        """
        if horizon >= ROUNDS - 1:
            return self.ending(sample, seed, shared)
        self._play(sample, seed, shared, lambda: (sample.round, sample.phase) == (horizon, PROVINCE))
        return self._planner(sample, self.seat, seed).evaluator.value(sample, WORK_DONE) / UNIT

    def difference(
        self, state: RingyoState, played: Moves, better: Moves, horizon: int, shared: SharedBudget, rng: Rng
    ) -> float:
        """What `played` is worth beyond `better` in one redeal."""
        seed = rng.next()
        worths = []
        for moves in (played, better):
            sample = redealt(state, self.seat, seed)
            for move in moves:
                sample.apply(self.seat, move)
            worths.append(self.worth(sample, seed, horizon, shared))
        return worths[0] - worths[1]

    def _play(self, sample: RingyoState, seed: int, shared: SharedBudget, is_last_phase: Callable[[], bool]) -> None:
        while (mover := sample.mover()) != NOBODY:
            planner = self._planner(sample, mover, seed)
            shared.used += _PLANNER_STEPS * planner.evaluator.prices.step_cost
            for move in shared.search(partial(decide if sample.phase >= PROVINCE else _first_guess, planner)):
                if mover == self.seat and verb_of(move) == DONE and is_last_phase():
                    return
                sample.apply(mover, move)

    def _planner(self, sample: RingyoState, mover: int, seed: int) -> Planner:
        """A planner that sees only what its seat would. It is seeded by the phase, so that paired rollouts match."""
        rng = Rng(f"{seed}/{sample.stage()}/{mover}")
        seen = sample.copy()
        seen.reshuffle(mover, rng)
        return Planner(seen, mover, narrow_skill(sample.players, self.width if mover == self.seat else 1), rng)
