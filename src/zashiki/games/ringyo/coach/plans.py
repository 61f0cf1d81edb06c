"""The expert's plan from a position, found with a fixed seed."""

from dataclasses import dataclass, replace

from zashiki.base.rng import Rng
from zashiki.core.view import rules_of
from zashiki.games.ringyo.coach.budgets import EqualBudgets
from zashiki.games.ringyo.coach.decisions import Moves, group_moves
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import seen_cards
from zashiki.games.ringyo.rules.moves import CHOOSE, DIPLOMAT, DONE, FORESEE, GIFT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.phases.foresight import card_to_foresee
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import NONE, moves_to
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.budget import Budget


@dataclass(frozen=True)
class Plan:
    moves: Moves
    """Up to the next reveal or the end of the turn."""
    steps: Moves = ()
    """Every action, demand and goal planned for the rest of the round, even past a reveal. For a solo bid, the gift."""
    end: RingyoState | None = None
    """The position after the steps."""
    value: int = 0

    @property
    def first(self) -> Moves:
        """The moves of its first decision."""
        return group_moves(self.moves)[0]


def without_rival_moves(view: RingyoView) -> Position:
    """The position without what rivals have done so far in a simultaneous phase.

    A hint then stays the same while they play on, so a review can always tell that a move was the hint's.
    """
    rules, seat = rules_of(view), view.seat or 0
    deal, moves = rules.redeal(view, Rng(0))
    state: RingyoState = rules.start(deal)
    opening = state.copy()
    for mover, text in moves:
        state.apply(mover, rules.parse(text))
        if state.stage() != opening.stage():
            opening = state.copy()
    if state.simultaneous():
        state.finished = 0
        for rival in set(range(state.players)) - {seat}:
            state.seats[rival] = opening.seats[rival]
    state.reshuffle(seat, Rng(0))
    return Position(view, state, seat)


def expert(position: Position) -> Planner:
    return Planner(position.state, position.seat, skill("expert", position.state.players), Rng("hint"))


def advise(position: Position, budgets: EqualBudgets) -> Plan:
    """The plan whose first decision is the hint."""
    plan = best_plan(position, budgets)
    if position.at_work:
        slot = card_to_foresee(expert(position), Budget(effort=budgets.each // 6))
        if slot != NONE:
            return replace(plan, moves=(move(FORESEE, slot),))
    return plan


def best_plan(position: Position, budgets: EqualBudgets) -> Plan:
    """The best plan that does not foresee."""
    if len(position.daimyo.choices):
        plans = (
            replace(plan_after(position, (code,), budgets), moves=(code,))
            for code in position.state.moves(position.seat)
        )
        return max(plans, key=lambda plan: plan.value)
    if position.state.phase == PROVINCE:
        return plan_after(position, (), budgets)
    return plan_outside_province(position, _decided(position, budgets), budgets)


def plan_outside_province(position: Position, moves: Moves, budgets: EqualBudgets) -> Plan:
    """The plan for moves outside the Province phase, with the steps that they lead to."""
    if verb_of(moves[-1]) in (GIFT, CHOOSE):
        return replace(plan_after(position, moves, budgets), moves=moves)
    if verb_of(moves[-1]) == DIPLOMAT and position.state.players == 1:
        return Plan(moves, _decided(position.after(moves), budgets))
    return Plan(moves)


def _decided(position: Position, budgets: EqualBudgets) -> Moves:
    return tuple(decide(expert(position), budgets.budget()))


def plan_after(position: Position, opening: Moves, budgets: EqualBudgets) -> Plan:
    """The best Province phase that starts with these moves. Values compare between plans from one position."""
    planner = expert(position)
    working = tuple(code for code in opening if verb_of(code) != DONE)
    planner.state = position.after(working).state
    if working != opening:
        return Plan(opening, working, planner.state, planner.evaluator.value(planner.state, WORK_DONE))
    line = planner.best_line(budgets.budget())
    steps, step = [], line.last
    while step.before is not None:
        steps.append(step.move)
        step = step.before
    # If the opening revealed a card, the line depends on a redealt one, so its moves cannot be offered.
    revealed = _cards_seen(planner.state, position.seat) != _cards_seen(position.state, position.seat)
    continuation = () if revealed else tuple(moves_to(planner.state, position.seat, line.last, line.complete))
    return Plan(opening + continuation, (*opening, *reversed(steps)), line.last.state, line.value)


def _cards_seen(state: RingyoState, seat: int) -> list[list[int]]:
    seen = seen_cards.seen(state, seat)
    return [list(deck) for deck in (seen.favors, seen.lands, seen.demands, seen.goals)]
