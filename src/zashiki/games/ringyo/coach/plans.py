"""The expert's plan from a position, with the luck of its search fixed."""

from dataclasses import dataclass, replace

from zashiki.base.rng import Rng
from zashiki.core.view import rules_of
from zashiki.games.ringyo.coach.allowance import Searches
from zashiki.games.ringyo.coach.pieces import Moves, pieces
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import seen_cards
from zashiki.games.ringyo.rules.moves import CHOOSE, DIPLOMAT, DONE, FORESEE, GIFT, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import PROVINCE
from zashiki.games.ringyo.strategy.decisions import decide
from zashiki.games.ringyo.strategy.evaluation import RESTING
from zashiki.games.ringyo.strategy.foresight import card_to_foresee
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.planner import Planner
from zashiki.games.ringyo.strategy.steps import NONE, spell_out
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.budget import Budget


@dataclass(frozen=True)
class Plan:
    moves: Moves
    """Up to the next reveal or the end of the turn."""
    steps: Moves = ()
    """From the gift on: every action, demand and goal meant for the rest of the round, past any reveal.
    For a solo bid: the gift that it is meant to fetch."""
    end: RingyoState | None = None
    """Where the steps lead."""
    value: int = 0

    @property
    def piece(self) -> Moves:
        return pieces(self.moves)[0]


def undisturbed(view: RingyoView) -> Position:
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


def advise(position: Position, searches: Searches) -> Plan:
    """The plan that a hint is the first piece of."""
    plan = best_plan(position, searches)
    if position.at_work:
        slot = card_to_foresee(expert(position), Budget(effort=searches.each // 6))
        if slot != NONE:
            return replace(plan, moves=(move(FORESEE, slot),))
    return plan


def best_plan(position: Position, searches: Searches) -> Plan:
    """The best that can be done without a look at the weather."""
    if len(position.daimyo.choices):
        plans = (
            replace(plan_after(position, (code,), searches), moves=(code,))
            for code in position.state.moves(position.seat)
        )
        return max(plans, key=lambda plan: plan.value)
    if position.state.phase == PROVINCE:
        return plan_after(position, (), searches)
    return court_plan(position, _decided(position, searches), searches)


def court_plan(position: Position, moves: Moves, searches: Searches) -> Plan:
    """Moves outside the Province phase, with what they are for."""
    if verb_of(moves[-1]) in (GIFT, CHOOSE):
        return replace(plan_after(position, moves, searches), moves=moves)
    if verb_of(moves[-1]) == DIPLOMAT and position.state.players == 1:
        return Plan(moves, _decided(position.after(moves), searches))
    return Plan(moves)


def _decided(position: Position, searches: Searches) -> Moves:
    return tuple(decide(expert(position), searches.budget()))


def plan_after(position: Position, opening: Moves, searches: Searches) -> Plan:
    """The best Province phase that starts with these moves. Values compare between plans from one position."""
    planner = expert(position)
    working = tuple(code for code in opening if verb_of(code) != DONE)
    planner.state = position.after(working).state
    if working != opening:
        return Plan(opening, working, planner.state, planner.judge.value(planner.state, RESTING))
    line = planner.best_line(searches.budget())
    steps, step = [], line.last
    while step.before is not None:
        steps.append(step.move)
        step = step.before
    # After a reveal the line rests on a card that was made up, so none of it can be played as it stands.
    revealed = _cards_seen(planner.state, position.seat) != _cards_seen(position.state, position.seat)
    sequel = () if revealed else tuple(spell_out(planner.state, position.seat, line.last, line.complete))
    return Plan(opening + sequel, (*opening, *reversed(steps)), line.last.state, line.value)


def _cards_seen(state: RingyoState, seat: int) -> list[list[int]]:
    seen = seen_cards.seen(state, seat)
    return [list(deck) for deck in (seen.favors, seen.lands, seen.demands, seen.goals)]
