"""Imagined continuations, in which narrow beams play every seat."""

from collections.abc import Callable
from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.rng import Rng
from zashiki.core.state import NOBODY
from zashiki.games.ringyo.coach.allowance import Allowance
from zashiki.games.ringyo.coach.effort import narrow
from zashiki.games.ringyo.coach.pieces import Moves
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DONE, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DIPLOMATS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.units import UNIT
from zashiki.search.budget import Budget

_PLANNER_STEPS = 40
"""Making a planner takes about as long as this many steps."""


def redealt(state: RingyoState, seat: int, luck: int) -> RingyoState:
    world = state.copy()
    world.reshuffle(seat, Rng(luck))
    return world


def outcome(state: RingyoState, seat: int) -> int:
    """The review's measure, were the game to end now."""
    return state.score(seat) - (scoring.final_target(state) if state.players == 1 else 0)


def horizon_of(state: RingyoState) -> int:
    """The round at which futures are judged. The evaluation does not count diplomats, so a bid is played out."""
    return ROUNDS if state.phase == DIPLOMATS else state.round + 1


def _first_guess(planner: Planner, budget: Budget) -> vec[i64]:
    """With no time at all, bids and gifts go by a guess, which is the same on every machine."""
    instant = Budget(seconds=0.0)
    moves = decide(planner, instant)
    budget.absorb(instant)
    return moves


class Futures:
    """Each method raises `OutOfStepsError` if its allowance runs out."""

    def __init__(self, seat: int, width: int) -> None:
        self.seat = seat
        self.width = width

    def ending(self, world: RingyoState, luck: int, allowance: Allowance) -> int:
        """The outcome, when the world is played to its end. It uses the world up."""
        self._play(world, luck, allowance, lambda: False)
        return outcome(world, self.seat)

    def worth(self, world: RingyoState, luck: int, horizon: int, allowance: Allowance) -> float:
        """Plays on through the seat's Province phase of round `horizon` and judges the position there.

        That takes far less luck into a comparison than playing to the end, which it does from the last round.
        """
        if horizon >= ROUNDS - 1:
            return self.ending(world, luck, allowance)
        self._play(world, luck, allowance, lambda: (world.round, world.phase) == (horizon, PROVINCE))
        return self._planner(world, self.seat, luck).judge.value(world, RESTING) / UNIT

    def gap(
        self, state: RingyoState, played: Moves, better: Moves, horizon: int, allowance: Allowance, rng: Rng
    ) -> float:
        """What `played` is worth beyond `better` in one redeal."""
        luck = rng.next()
        worths = []
        for moves in (played, better):
            world = redealt(state, self.seat, luck)
            for move in moves:
                world.apply(self.seat, move)
            worths.append(self.worth(world, luck, horizon, allowance))
        return worths[0] - worths[1]

    def _play(self, world: RingyoState, luck: int, allowance: Allowance, is_last_phase: Callable[[], bool]) -> None:
        while (mover := world.mover()) != NOBODY:
            allowance.used += _PLANNER_STEPS
            planner = self._planner(world, mover, luck)
            for move in allowance.search(partial(decide if world.phase >= PROVINCE else _first_guess, planner)):
                if mover == self.seat and verb_of(move) == DONE and is_last_phase():
                    return
                world.apply(mover, move)

    def _planner(self, world: RingyoState, mover: int, luck: int) -> Planner:
        """It sees only what its seat would. Its luck goes by the phase, so that two worlds stay in step."""
        rng = Rng(f"{luck}/{world.stage()}/{mover}")
        seen = world.copy()
        seen.reshuffle(mover, rng)
        return Planner(seen, mover, narrow(world.players, self.width if mover == self.seat else 1), rng)
