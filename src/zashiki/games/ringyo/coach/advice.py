"""Which plan a hint comes from.

Two searches a move apart often prefer different rounds of nearly equal value. So the plan is made where the seat last
learned something, and is kept for as long as the seat's moves since then fit it. After a decision that does not, a new
one is made and kept in the same way.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from zashiki.base.rng import Rng
from zashiki.core.view import rules_of
from zashiki.games.ringyo.coach.budgets import EqualBudgets
from zashiki.games.ringyo.coach.decisions import Moves, group_moves
from zashiki.games.ringyo.coach.plans import Plan, best_plan, cards_seen, expert, is_playable, steps_after
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import FORESEE, HIRE, JOIN, PLACE, SPLIT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import PROVINCE
from zashiki.games.ringyo.strategy.phases.foresight import card_to_foresee
from zashiki.games.ringyo.strategy.search.steps import NONE
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.budget import Budget

_MOST_PLANS = 10
"""A seat that leaves the plan more often than this gets one made afresh, which bounds the time on a vast pack."""
_REPLAN_DIVISOR = 4
"""A turn's later plans get fewer steps: less is left to plan, and a hint has to make all of them again."""
_FORESIGHT_DIVISOR = 5


class Turn(NamedTuple):
    """A seat's position, without what rivals have done so far in a simultaneous phase.

    A hint then stays the same while they play on, so a review can always tell that a move was the hint's.
    """

    start: Position
    """Where the Province phase began or the seat last saw a card. In other phases, the position itself."""
    played: Moves

    @property
    def position(self) -> Position:
        return self.start.after(self.played)


def turn_of(view: RingyoView) -> Turn:
    rules, seat = rules_of(view), view.seat or 0
    deal, moves = rules.redeal(view, Rng(0))
    state: RingyoState = rules.start(deal)
    opening, start = state.copy(), state.copy()
    played: list[int] = []
    for mover, text in moves:
        seen, code = cards_seen(state, seat), rules.parse(text)
        state.apply(mover, code)
        if state.stage() != opening.stage():
            opening, start, played = state.copy(), state.copy(), []
        elif state.phase != PROVINCE or cards_seen(state, seat) != seen:
            start, played = state.copy(), []
        elif mover == seat:
            played.append(code)
    if start.simultaneous():
        start.finished = 0
        for rival in set(range(start.players)) - {seat}:
            start.seats[rival] = opening.seats[rival]
    start.reshuffle(seat, Rng(0))
    return Turn(Position(view, start, seat), tuple(played))


class Adviser:
    """Advises one seat in one game. It keeps its plans, which a review asks for again and again."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.cost = 0
        self._plans: dict[tuple[object, ...], Plan] = {}

    def hint(self, turn: Turn) -> Plan:
        """The plan whose first decision is the hint. Foreseeing is advised only in place of starting a new plan."""
        position = turn.position
        plan, is_new = self._followed(turn)
        if is_new and position.at_work:
            slot = card_to_foresee(expert(position), Budget(effort=self.steps // _FORESIGHT_DIVISOR))
            if slot != NONE:
                return Plan((move(FORESEE, slot),))
        return plan

    def plan(self, turn: Turn) -> Plan:
        """The hint's plan, foresight aside. Its `value` may be from an earlier position."""
        return self._followed(turn)[0]

    def _followed(self, turn: Turn) -> tuple[Plan, bool]:
        """The plan, and whether it was made for this very position."""
        plan, made, at, is_new = self._made(turn, 0), 1, 0, True
        for decision in group_moves(turn.played):
            rest: Plan | None = plan
            for piece in _pieces(decision):
                at += len(piece)
                rest = rest and _rest(rest, piece, turn.start.after(turn.played[:at]))
            if rest is None and made == _MOST_PLANS:
                return self._made(turn, len(turn.played)), True
            is_new = rest is None
            made += is_new
            plan = rest or self._made(turn, at)
        return plan, is_new

    def _made(self, turn: Turn, at: int) -> Plan:
        state, played = turn.start.state, turn.played[:at]
        budgets = EqualBudgets(self.steps // _REPLAN_DIVISOR if at else self.steps)
        if state.phase != PROVINCE:
            plan = best_plan(turn.start, budgets)
        else:
            key = state.round, cards_seen(state, turn.start.seat), played
            plan = self._plans[key] = self._plans.get(key) or best_plan(turn.start.after(played), budgets)
        self.cost += budgets.cost
        return plan


def _pieces(moves: Moves) -> Iterator[Moves]:
    """Each step with the placement, hire, splits and joins before it, and then any of those that are left over."""
    piece: Moves = ()
    for code in moves:
        piece += (code,)
        if verb_of(code) not in (PLACE, HIRE, SPLIT, JOIN):
            yield piece
            piece = ()
    if piece:
        yield piece


def _rest(plan: Plan, piece: Moves, after: Position) -> Plan | None:
    """What is left of the plan if the piece kept to it, if need be from another junction or with other splits."""
    expected = next(_pieces(plan.moves))
    if plan.moves[: len(piece)] == piece:
        rest = plan.moves[len(piece) :]
    elif piece[-1] == expected[-1] and is_playable(after, plan.moves[len(expected) :]):
        rest = plan.moves[len(expected) :]
    else:
        return None
    return replace(plan, moves=rest, steps=steps_after(piece, plan.steps), runner_up=None) if rest else None
