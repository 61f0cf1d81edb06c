"""The steps of a planned Province phase, and the real moves that they stand for. Compiled.

A step is one action, demand, goal, favor or expansion, with the hire, splits and joins that it needs left implied.
A worker's junction is settled only by its last action, so plans that differ in nothing else are one plan.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from zashiki.games.ringyo.rules.daimyo import NO_TILE
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.moves import (
    DONE,
    EXPAND,
    HIRE,
    LAND,
    PLACE,
    STUDY,
    move,
    verb_of,
)
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.search.paying import preparation
from zashiki.search.shortlist import Ranked

NONE: Final = -1


@final
class Step(Ranked):
    def __init__(self, value: i64, state: RingyoState, before: "Step | None", move: i64) -> None:
        super().__init__(value)
        self.state = state
        self.before = before
        self.move = move
        self.estimate = value
        """Its value before any penalty for sharing a niche."""
        self.niche: i64 = 0
        self.reveal_bonus: i64 = 0
        """The sum of `Evaluator.reveal_value` over the steps to here."""
        self.worker: i64 = NONE
        """The worker whose turn this step starts, if any."""
        self.areas: i64 = 0
        """Where the current worker has acted."""
        self.junction: i64 = NONE
        """The junction that the worker takes if he does no more."""


def moves_to(root: RingyoState, seat: i64, last: Step, finish: bool) -> vec[i64]:
    """The moves from the root to this step, then `done` if `finish`, cut short after any that reveals something."""
    steps: list[Step] = []
    while last.before is not None:
        steps.insert(0, last)
        last = last.before
    state = root.fork(seat)
    plan = vec[i64]()
    for index in range(len(steps)):
        step = steps[index]
        moves = vec[i64]()
        if step.worker != NONE:
            if not state.seats[seat].unplaced(step.worker):
                moves = append(moves, move(HIRE))
            moves = append(moves, move(PLACE, _junction(steps, index), step.worker))
        if verb_of(step.move) == LAND and state.seats[seat].tile == NO_TILE:
            return append(plan, move(EXPAND))
        shown = _reveal_count(state, seat)
        for code in append(extend(moves, preparation(state, seat, step.move)), step.move):
            state.apply(seat, code)
            plan = append(plan, code)
        if _reveal_count(state, seat) != shown:
            return plan
    return append(plan, move(DONE)) if finish else plan


def _junction(steps: list[Step], first: i64) -> i64:
    """The final junction of the worker whose turn starts at step `first`."""
    junction = steps[first].junction
    for step in steps[first + 1 :]:
        if step.worker != NONE:
            break
        if verb_of(step.move) <= STUDY:
            junction = step.junction
    return junction


def _reveal_count(state: RingyoState, seat: i64) -> i64:
    """A number that rises whenever a card is drawn or turned face up."""
    return state.seats[seat].favors_drawn + state.face_up + min(state.goals_gone + 2, GOALS)
