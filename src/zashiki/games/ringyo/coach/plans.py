"""The expert's plan from a position, found with a fixed seed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.games.ringyo.coach.budgets import EqualBudgets
from zashiki.games.ringyo.coach.decisions import Moves, group_moves
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.moves import DIPLOMAT, DONE, GIFT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.levels import narrow_skill, skill
from zashiki.games.ringyo.strategy.phases.edo import gift_values
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import moves_to


class RunnerUp(NamedTuple):
    move: int
    behind: float
    """In HP."""


@dataclass(frozen=True)
class Plan:
    moves: Moves
    """Up to the next reveal or the end of the turn. A solo bid is followed by its gift."""
    steps: Moves = ()
    """Every action, demand and goal planned for the rest of the Province phase, even past a reveal."""
    end: RingyoState | None = None
    """The position after the steps."""
    value: int = 0
    runner_up: RunnerUp | None = None
    """The next best gift or reward, where the plan is to take one."""

    @property
    def first(self) -> Moves:
        """The moves of its first decision."""
        return group_moves(self.moves)[0]


def expert(position: Position) -> Planner:
    return Planner(position.state, position.seat, skill("expert", position.state.players), Rng("hint"))


def best_plan(position: Position, budgets: EqualBudgets) -> Plan:
    """The best plan that does not foresee."""
    state, legal = position.state, position.state.moves(position.seat)
    if len(position.daimyo.choices):
        plans = {code: replace(plan_after(position, (code,), budgets), moves=(code,)) for code in legal}
        return _best_of(plans)
    if state.phase == PROVINCE or position.daimyo.must_answer():
        plan = plan_after(position, (), budgets)
        return plan if state.phase == PROVINCE else Plan(plan.moves[:1])
    if state.phase == GIFTS:
        gifts = {slot: move(GIFT, state.gift(slot)) for slot in range(state.gifts_on_offer)}
        slots = [slot for slot, code in gifts.items() if code in legal]
        values = gift_values(expert(position), sum(map(bits.bit, slots)), budgets.budget())
        return _best_of({gifts[slot]: Plan((gifts[slot],), value=values[slot]) for slot in slots})
    return with_gift(position, tuple(decide(expert(position), budgets.budget())), budgets)


def _best_of(plans: dict[int, Plan]) -> Plan:
    best, *others = sorted(plans.values(), key=lambda plan: -plan.value)
    if not others:
        return best
    return replace(best, runner_up=RunnerUp(others[0].moves[0], (best.value - others[0].value) / UNIT))


def with_gift(position: Position, moves: Moves, budgets: EqualBudgets) -> Plan:
    """The moves as a plan, which after a solo bid goes on to take the best gift in reach."""
    if verb_of(moves[-1]) == DIPLOMAT and position.state.players == 1:
        return Plan(moves + best_plan(position.after(moves), budgets).moves)
    return Plan(moves)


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
    revealed = cards_seen(planner.state, position.seat) != cards_seen(position.state, position.seat)
    continuation = () if revealed else tuple(moves_to(planner.state, position.seat, line.last, line.complete))
    return Plan(opening + continuation, (*opening, *reversed(steps)), line.last.state, line.value)


def narrow_plan(position: Position, width: int, budgets: EqualBudgets) -> Plan:
    """What a beam of this width would do in the Province phase."""
    planner = Planner(position.state, position.seat, narrow_skill(position.state.players, width), Rng("glance"))
    line = planner.line(position.state, planner.evaluator, budgets.budget(), width)
    return Plan(tuple(moves_to(position.state, position.seat, line.last, True)))


def revalued(position: Position, plan: Plan) -> Plan:
    """A plan made earlier in the phase, with a value that compares with those of plans from this position."""
    assert plan.end is not None
    return replace(plan, value=expert(position).evaluator.value(plan.end, WORK_DONE))


def cards_seen(state: RingyoState, seat: int) -> tuple[int, ...]:
    """Numbers of which one changes whenever the seat's own move shows it a card."""
    daimyo = state.seats[seat]
    return daimyo.favors_drawn, daimyo.lands_drawn, daimyo.foreseen, state.face_up, min(state.goals_gone + 2, GOALS)


def steps_after(moves: Moves, steps: Moves) -> Moves:
    """The steps that remain after these moves. Placements, hires, splits and joins are not steps."""
    for code in moves:
        if steps[:1] == (code,):
            steps = steps[1:]
    return steps


def is_playable(position: Position, moves: Moves) -> bool:
    state = position.state.copy()
    for code in moves:
        if code not in state.moves(position.seat):
            return False
        state.apply(position.seat, code)
    return True
